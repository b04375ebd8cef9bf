package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The bots' slow twin: every move, to the end, with no pruning. */
final class PlainMinimax {
  private static final int WIN = 1_000;

  private final WinStrategy rules;
  private final Map<List<Object>, Integer> known = new HashMap<>();

  PlainMinimax(WinStrategy rules) {
    this.rules = rules;
  }

  /** For the side to move; a faster win and a slower loss score higher. */
  int score(Board board, Mark turn) {
    Integer score = known.get(List.of(board, turn));
    if (score == null) {
      int left = board.emptyCells().size();
      Optional<Mark> winner = rules.winner(board);
      score =
          winner.isPresent()
              ? (winner.get() == turn ? 1 : -1) * (WIN + left)
              : moves(board, turn).stream()
                  .mapToInt(cell -> scoreAfter(board, turn, cell))
                  .max()
                  .orElseGet(() -> mustPass(board, turn) ? -score(board, turn.opponent()) : 0);
      known.put(List.of(board, turn), score);
    }
    return score;
  }

  /** For a side without a move. */
  private boolean mustPass(Board board, Mark turn) {
    return RuleDescriptor.of(rules).core() instanceof Renju && turn == Mark.X && !board.isFull();
  }

  /** Who moves once the other side has. */
  Mark after(Mark mover, Board board) {
    Mark next = mover.opponent();
    return moves(board, next).isEmpty() && mustPass(board, next) ? mover : next;
  }

  List<Cell> moves(Board board, Mark turn) {
    return board.emptyCells().stream().filter(cell -> rules.allows(board, cell, turn)).toList();
  }

  int scoreAfter(Board board, Mark turn, Cell cell) {
    return -score(board.place(cell, turn), turn.opponent());
  }

  /** The moves of perfect play from this one on; 1 for a draw. */
  int length(Board board, Mark turn, Cell cell) {
    int score = scoreAfter(board, turn, cell);
    return score == 0 ? 1 : board.emptyCells().size() - (Math.abs(score) - WIN);
  }

  static Outcome outcomeOf(int score) {
    return score > 0 ? Outcome.WIN : score < 0 ? Outcome.LOSS : Outcome.DRAW;
  }
}
