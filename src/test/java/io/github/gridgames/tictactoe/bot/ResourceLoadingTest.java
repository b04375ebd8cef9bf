package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class ResourceLoadingTest {
  /** Plays games that need no resource, and then twice one that needs the network. */
  public static final class Rows implements IntConsumer {
    @Override
    public void accept(int stage) {
      for (int k : stage == 0 ? List.of(3, 4) : List.of(5, 5)) {
        new Minimax(new KInARow(k), Budget.ofSteps(200)).choose(new Board(k * (k - 2)), Mark.X);
      }
    }
  }

  /** The same for the opening book. */
  public static final class Columns implements IntConsumer {
    @Override
    public void accept(int stage) {
      WinStrategy four = new Gravity(new KInARow(4));
      Minimax bot = new Minimax(four, Budget.ofSteps(200));
      Level.HARD.bot(four).choose(new Board(6, 7), Mark.X);
      bot.choose(stage == 0 ? new Board(7, 6) : new Board(6, 7), Mark.X);
      bot.choose(stage == 0 ? new Board(6, 8) : new Board(6, 7), Mark.X);
    }
  }

  @Test
  void onlyFiveInARowReadsTheNetworkAndOnlyOnce() throws Exception {
    assertReadsOnlyInTheSecondStage(Rows.class, ".weights");
  }

  @Test
  void onlyTheStrongestBotsAtConnectFourReadTheBookAndOnlyOnce() throws Exception {
    assertReadsOnlyInTheSecondStage(Columns.class, ".book");
  }

  private static void assertReadsOnlyInTheSecondStage(Class<?> games, String ending)
      throws Exception {
    List<String> read = new ArrayList<>();
    URL[] classes = {homeOf(Minimax.class), homeOf(games)};
    try (URLClassLoader fresh =
        new URLClassLoader(classes, ClassLoader.getPlatformClassLoader()) {
          @Override
          public URL findResource(String name) {
            read.add(name);
            return super.findResource(name);
          }
        }) {
      IntConsumer play =
          (IntConsumer) fresh.loadClass(games.getName()).getConstructor().newInstance();
      play.accept(0);
      assertThat(read).isEmpty();
      play.accept(1);
      assertThat(read).singleElement().asString().endsWith(ending);
    }
  }

  private static URL homeOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  @Test
  void aMissingResourceIsNamedOnEveryCall() throws Exception {
    URL[] classes = {homeOf(Minimax.class), homeOf(Rows.class)};
    try (URLClassLoader trimmed =
        new URLClassLoader(classes, ClassLoader.getPlatformClassLoader()) {
          @Override
          public URL findResource(String name) {
            return null;
          }
        }) {
      for (Class<?> games : List.of(Rows.class, Columns.class, Rows.class, Columns.class)) {
        IntConsumer play =
            (IntConsumer) trimmed.loadClass(games.getName()).getConstructor().newInstance();
        assertThatIllegalStateException()
            .isThrownBy(() -> play.accept(1))
            .withMessageContaining(
                games == Rows.class ? "five-in-a-row.weights" : "connect-four.book");
      }
    }
  }
}
