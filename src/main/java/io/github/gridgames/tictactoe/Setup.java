package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.PackedMarks;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.Runs;

/** Where a game begins. Creating one refuses what cannot be under the built-in rules. */
record Setup(Board board, RuleDescriptor rule, Mark turn) {
  Setup {
    requireNonNull(board, "start");
    requireNonNull(turn, "turn");
    if (rule.gravity()) {
      checkNothingFloats(board);
    }
    rule.runs().ifPresent(runs -> checkPlayable(board.marks(), runs, turn));
  }

  /** The player to move, if X went first and nobody passed. */
  static Mark turnByCounts(Board board) {
    int crosses = requireNonNull(board, "start").cellsOf(Mark.X).size();
    int noughts = board.cellsOf(Mark.O).size();
    if (crosses != noughts && crosses != noughts + 1) {
      throw new IllegalArgumentException(
          "The board has "
              + crosses
              + " X and "
              + noughts
              + " O, which cannot be if X went first; pass the turn to allow any counts");
    }
    return crosses == noughts ? Mark.X : Mark.O;
  }

  GameState state() {
    return InProgress.judged(board, rule, rule.rules().winner(board), turn, null);
  }

  private static void checkNothingFloats(Board board) {
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        if (!Gravity.isSupported(board, cell)) {
          throw new IllegalArgumentException(
              "The " + mark + " at " + cell + " floats above an empty cell, but marks fall");
        }
      }
    }
  }

  private static void checkPlayable(PackedMarks board, Runs runs, Mark turn) {
    if (runs.shortest() > Math.max(board.rows(), board.cols())) {
      throw new IllegalArgumentException(
          "A line of "
              + runs.shortest()
              + " does not fit a "
              + board.rows()
              + "x"
              + board.cols()
              + " board");
    }
    if (!runs.cellsOf(board, turn).isEmpty()) {
      throw new IllegalArgumentException(
          runs.cellsOf(board, turn.opponent()).isEmpty()
              ? turn + " has a line, so the game was over before " + turn.opponent() + " moved last"
              : "Both X and O have a line, but the first line ends the game");
    }
  }
}
