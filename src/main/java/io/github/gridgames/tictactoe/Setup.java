package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import io.github.gridgames.tictactoe.internal.board.Runs;
import java.util.Iterator;
import java.util.Optional;

/** Where a game begins. It refuses what cannot be under the built-in rules. */
final class Setup {
  private Setup() {}

  static GameState start(Board board, Rulebook rulebook, Mark turn) {
    requireNonNull(board, "start");
    requireNonNull(turn, "turn");
    if (rulebook.hasGravity()) {
      checkNothingFloats(board);
    }
    rulebook.runs().ifPresent(runs -> checkPlayable(board.marks(), runs, turn));
    try {
      Optional<Mark> winner = Answers.fromRules(rulebook.rules().winner(board));
      return winner.isPresent()
          ? Won.playedOut(board, rulebook, winner.get(), null)
          : new InProgress(rulebook, board, turn).unlessStuck();
    } catch (IllegalMove slip) {
      throw Answers.slipOfRules(slip);
    }
  }

  /**
   * The player to move, if X went first, nobody passed and no mark was lifted. Turns need not
   * alternate, so the marks are put down again in the turns that the rules give.
   */
  static Mark turnByCounts(Board board, Rulebook rulebook) {
    Iterator<Cell> crosses = requireNonNull(board, "start").cellsOf(Mark.X).iterator();
    Iterator<Cell> noughts = board.cellsOf(Mark.O).iterator();
    InProgress state = new InProgress(rulebook, new Board(board.rows(), board.cols()), Mark.X);
    while (crosses.hasNext() || noughts.hasNext()) {
      Iterator<Cell> own = state.turn() == Mark.X ? crosses : noughts;
      if (!own.hasNext()) {
        throw new IllegalArgumentException(
            "The board has "
                + board.cellsOf(Mark.X).size()
                + " X and "
                + board.cellsOf(Mark.O).size()
                + " O, which cannot be if X went first; pass the turn to allow any counts");
      }
      Cell cell = own.next();
      Board after = state.board().place(cell, state.turn());
      try {
        state = state.at(after, rulebook.turnAfter(state, cell, after), state.played().then(cell));
      } catch (IllegalMove slip) {
        throw Answers.slipOfRules(slip);
      }
    }
    return state.turn();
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
    if (runs.exist(board, turn.code())) {
      throw new IllegalArgumentException(
          runs.exist(board, turn.opponent().code())
              ? "Both X and O have a line, but the first line ends the game"
              : turn
                  + " has a line, so the game was over before "
                  + turn.opponent()
                  + " moved last");
    }
  }
}
