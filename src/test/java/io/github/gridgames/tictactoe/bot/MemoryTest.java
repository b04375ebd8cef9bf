package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.project.SmallHeap;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
  /** Searches that would fill any heap, if nothing held them back. */
  static final class Greedy {
    private Greedy() {}

    public static void main(String[] args) {
      WinStrategy five = new KInARow(5);
      Board crowded = new Board(256);
      for (int i = 0; i < 256 * 256; i += 7) {
        crowded = crowded.place(new Cell(i / 256, i % 256), Mark.values()[i % 2]);
      }
      for (Budget budget :
          List.of(Budget.ofSteps(300_000), Budget.ofSteps(20_000).withMemory(65_536))) {
        for (WinStrategy rules : List.of(five, new Misere(five))) {
          for (Board board : List.of(new Board(8), crowded)) {
            System.out.println(board.markAt(new Minimax(rules, budget).choose(board, Mark.X)));
          }
        }
      }
      for (WinStrategy rules : List.of(five, new Misere(five))) {
        try {
          System.out.println(
              new Solver(rules, Budget.of(Duration.ofMillis(700))).outcome(new Board(8), Mark.X));
        } catch (BudgetExceeded exceeded) {
          System.out.println("exceeded");
        }
      }
    }
  }

  /** More bots than the heap could hold if each kept its tables. */
  static final class Crowded {
    private Crowded() {}

    public static void main(String[] args) {
      Game game = new Game(new Board(7, 8), new Gravity(new KInARow(4)));
      List<MoveStrategy> bots = new ArrayList<>();
      for (int i = 0; i < 8; i++) {
        bots.add(new Minimax(game.rules(), Budget.ofSteps(400_000)).forOneGame());
        game.play(game.turn(), bots.get(i));
      }
      game.play(game.turn(), bots.get(0));
      System.out.println(game.moves().size());
    }
  }

  @Test
  @Tag("slow")
  void theTablesOfIdleBotsYieldToThoseOfABusyOne() throws IOException, InterruptedException {
    assertThat(SmallHeap.run(32, Crowded.class)).containsExactly("9");
  }

  @Test
  @Tag("slow")
  void everyCallAnswersOrGivesUpInASmallHeap() throws IOException, InterruptedException {
    assertThat(SmallHeap.run(32, Greedy.class))
        .hasSize(10)
        .containsOnly("Optional.empty", "exceeded");
  }

  @ParameterizedTest
  @CsvSource({"4, 5, 4, false, DRAW", "3, 3, 3, true, DRAW", "6, 5, 4, false, WIN"})
  void aTinyTableForgetsButDoesNotErr(int rows, int cols, int k, boolean misere, Outcome value) {
    WinStrategy rules = misere ? new Misere(new KInARow(k)) : new KInARow(k);
    assertThat(
            new Solver(rules, Endgames.AMPLE.withMemory(65_536))
                .outcome(new Board(rows, cols), Mark.X))
        .isEqualTo(value);
  }

  @Test
  void aBoardTooLargeForTheMemoryIsRefusedByName() {
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(
            () ->
                new Solver(new KInARow(4), Endgames.AMPLE.withMemory(100_000))
                    .outcome(new Board(256), Mark.X))
        .withMessageContaining("100000 bytes");
  }
}
