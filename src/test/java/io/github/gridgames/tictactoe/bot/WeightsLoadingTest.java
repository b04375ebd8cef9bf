package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class WeightsLoadingTest {
  /** Asks for a first move at k in a row. */
  public static final class FirstMove implements IntConsumer {
    @Override
    public void accept(int k) {
      new Minimax(new KInARow(k), Budget.ofSteps(200)).choose(new Board(k * (k - 2)), Mark.X);
    }
  }

  @Test
  void onlyFiveInARowReadsTheNetworkAndOnlyOnce() throws Exception {
    List<String> read = new ArrayList<>();
    URL[] classes = {homeOf(Minimax.class), homeOf(FirstMove.class)};
    try (URLClassLoader fresh =
        new URLClassLoader(classes, ClassLoader.getPlatformClassLoader()) {
          @Override
          public URL findResource(String name) {
            read.add(name);
            return super.findResource(name);
          }
        }) {
      IntConsumer firstMove =
          (IntConsumer) fresh.loadClass(FirstMove.class.getName()).getConstructor().newInstance();
      firstMove.accept(3);
      firstMove.accept(4);
      assertThat(read).isEmpty();
      firstMove.accept(5);
      firstMove.accept(5);
      assertThat(read).singleElement().asString().endsWith(".weights");
    }
  }

  private static URL homeOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}
