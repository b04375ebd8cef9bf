package io.github.gridgames.tictactoe.bot.internal.line.position;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;

class RunScanTest {
  @Seeded
  void seesEveryCellThatCompletesALineEvenForAStarvedBot(
      @ForAll long seed, @ForAll boolean exact, @ForAll @IntRange(min = 2, max = 6) int k) {
    Random random = new Random(seed);
    WinStrategy rules = exact ? new ExactlyKInARow(k) : new KInARow(k);
    Board board = withoutALine(rules, random);
    List<Cell> own = Endgames.completions(board, rules, Mark.X);
    List<Cell> other = Endgames.completions(board, rules, Mark.O);

    RunScan runs = new RunScan(new LineRule(k, exact, false, false), board, Mark.X);
    assertThat(board.emptyCells().stream().filter(runs.ownCompletions()::contains)).isEqualTo(own);
    assertThat(runs.otherCompletions()).containsExactlyInAnyOrderElementsOf(other);

    for (Budget starved : List.of(Budget.ofSteps(1), Budget.of(Duration.ofNanos(1)))) {
      assertThat(new Minimax(rules, starved).choose(board, Mark.X))
          .isIn(own.isEmpty() ? (other.isEmpty() ? board.emptyCells() : other) : own);
      assertThat(new Minimax(new Misere(rules), starved).choose(board, Mark.X))
          .matches(move -> !own.contains(move) || own.equals(board.emptyCells()));
    }
  }

  private static Board withoutALine(WinStrategy rules, Random random) {
    Board board = new Board(7, 8);
    for (int tries = random.nextInt(50); tries > 0; tries--) {
      Cell cell = board.emptyCells().get(random.nextInt(board.emptyCells().size()));
      Board next = board.place(cell, random.nextBoolean() ? Mark.X : Mark.O);
      board = rules.winnerAfter(next, cell).isEmpty() ? next : board;
    }
    return board;
  }
}
