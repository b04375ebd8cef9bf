package io.github.gridgames.tictactoe.bot.internal.line.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Gomoku;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.Positions;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;

@PropertyDefaults(tries = 60, maxDiscardRatio = 50)
class VcfSearchTest {
  @Seeded
  void findsAChainWhereverTryingEveryFourDoes(@ForAll long seed) {
    Optional<Board> filled = Endgames.fill(new Board(8), Gomoku.RULES, 42, new Random(seed));
    Assume.that(filled.isPresent());
    Board board = filled.get();
    Meter meter = new Meter(Endgames.AMPLE);
    Workspace workspace = Positions.workspace(Gomoku.RULES, board);
    Position position = workspace.setUp(board, Mark.X, meter);
    Assume.that(Tactics.verdict(position) == Tactics.UNDECIDED);

    VcfSearch vcf = new VcfSearch(position, workspace, meter);
    boolean found = vcf.shortest() != VcfSearch.NO_WIN;
    // It may find more, as it also ends a chain in a fork of threes.
    assertThat(found || !winsByFours(board)).as("a chain on%n%s%n", board).isTrue();
    if (found) {
      Cell first = position.grid().cellAt(workspace.winningMove(position));
      assertThat(Endgames.completions(board.place(first, Mark.X), Gomoku.RULES, Mark.X))
          .isNotEmpty();
      assertThat(
              new Solver(Gomoku.RULES, Endgames.AMPLE).outcome(board.place(first, Mark.X), Mark.O))
          .isEqualTo(Outcome.LOSS);
    }
  }

  /** O has an open three, so only fours will do; and X has many that lead nowhere. */
  @Test
  void minimaxProvesAChainOfOverAHundredPlies() {
    Board board = draw(new Board(116), new Cell(114, 2), 0, "OOO");
    for (int i = 0; i < 12; i++) {
      board = draw(board, new Cell(0, 20 + 8 * i), 0, "OXXX..O");
    }
    board = draw(board, new Cell(2, 2), 0, "X");
    // A staircase of fours, each of which needs the corner that the one before has taken.
    for (int step = 0; step < 54; step++) {
      Cell corner = new Cell(2 + 4 * (step / 2), 2 + 4 * ((step + 1) / 2));
      Cell before = new Cell(corner.row() - step % 2, corner.col() - 1 + step % 2);
      board = draw(board, before, step % 2, step < 53 ? "O.XX..O" : "O.XXX.O");
      board =
          step % 2 == 0 ? board.place(new Cell(corner.row() + 1, corner.col() + 3), Mark.O) : board;
    }

    Analysis best = new Minimax(Gomoku.RULES, Budget.ofSteps(20_000)).analyze(board, Mark.X);

    assertThat(best.proved()).isTrue();
    assertThat(best.score()).isEqualTo(1);
    assertThat(best.line()).hasSizeGreaterThan(100);
  }

  /** Draws marks down the board, or with 0 across it. */
  private static Board draw(Board board, Cell from, int down, String marks) {
    Board drawn = board;
    for (int i = 0; i < marks.length(); i++) {
      Cell cell = new Cell(from.row() + i * down, from.col() + i * (1 - down));
      String mark = marks.substring(i, i + 1);
      drawn = mark.equals(".") ? drawn : drawn.place(cell, Mark.valueOf(mark));
    }
    return drawn;
  }

  private static boolean winsByFours(Board board) {
    for (Cell move : board.emptyCells()) {
      Board next = board.place(move, Mark.X);
      List<Cell> threats = Endgames.completions(next, Gomoku.RULES, Mark.X);
      if (!threats.isEmpty()
          && Endgames.completions(next, Gomoku.RULES, Mark.O).isEmpty()
          && (threats.size() > 1 || winsByFours(next.place(threats.get(0), Mark.O)))) {
        return true;
      }
    }
    return false;
  }
}
