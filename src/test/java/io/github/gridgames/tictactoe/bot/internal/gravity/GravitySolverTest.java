package io.github.gridgames.tictactoe.bot.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Solver;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PropertyDefaults(tries = 200)
class GravitySolverTest {
  private static final Budget AMPLE = Budget.ofSteps(5_000_000);

  private static Solver solver(Puzzle puzzle, Budget budget) {
    return new Solver(puzzle.rules(), budget);
  }

  @Seeded
  void agreesWithPlainMinimaxOnTheOutcomeAndOnEveryMoveOfBestPlay(@ForAll long seed) {
    Puzzle puzzle = Puzzle.small(seed);
    SlowGravity twin = new SlowGravity(puzzle.k());
    int value = twin.value(puzzle.board(), puzzle.turn());

    assertThat(solver(puzzle, AMPLE).outcome(puzzle.board(), puzzle.turn()))
        .isEqualTo(value > 0 ? Outcome.WIN : value < 0 ? Outcome.LOSS : Outcome.DRAW);
    Analysis best = solver(puzzle, AMPLE).bestPlay(puzzle.board(), puzzle.turn());
    assertThat(best.proved()).isTrue();
    twin.assertPlaysOut(puzzle.board(), puzzle.turn(), best);
    for (Cell move : best.line()) {
      assertThat(twin.valueOf(puzzle.board(), puzzle.turn(), move)).isEqualTo(value);
      puzzle = puzzle.after(move);
      value = -value;
    }
  }

  /** As published by John Tromp. */
  @ParameterizedTest
  @CsvSource({"4, 4, 0.5, 1", "4, 5, 0.5, 1", "4, 6, 0, 24", "5, 5, 0.5, 1", "6, 4, 0.5, 1"})
  void solvesEmptyBoardsInTheLeastMemory(int rows, int cols, double score, int moves) {
    Puzzle empty = new Puzzle(4, new Board(rows, cols), Mark.X);

    Analysis best = solver(empty, AMPLE.withMemory(65_536)).bestPlay(empty.board(), Mark.X);

    assertThat(best.score()).isEqualTo(score);
    assertThat(best.line()).hasSize(moves);
  }

  @Test
  void findsAQuickWinOnAnOpenBoardInFewSteps() {
    Puzzle puzzle = Puzzle.connectFour("2233");

    Analysis best = solver(puzzle, Budget.ofSteps(200)).bestPlay(puzzle.board(), Mark.X);

    assertThat(best.move()).isEqualTo(new Cell(5, 3));
    assertThat(best.line()).hasSize(3);
  }

  @Test
  void throwsRatherThanGuess() {
    Puzzle empty = new Puzzle(4, new Board(7, 7), Mark.X);

    assertThatThrownBy(() -> solver(empty, Budget.ofSteps(1_000)).outcome(empty.board(), Mark.X))
        .isInstanceOf(BudgetExceeded.class);
  }

  @Test
  void takesEveryBoardOfUpTo32CellsAndDeclinesThoseTooLargeForItsBits() {
    for (int rows = 1; rows <= 32; rows++) {
      assertThat(GravityLoop.canSolve(new Board(rows, 32 / rows))).isTrue();
    }
    assertThat(GravityLoop.canSolve(new Board(7, 8))).isTrue();
    assertThat(GravityLoop.canSolve(new Board(8, 8))).isFalse();
  }
}
