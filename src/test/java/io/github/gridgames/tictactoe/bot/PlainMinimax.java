package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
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
                  .orElse(0);
      known.put(List.of(board, turn), score);
    }
    return score;
  }

  List<Cell> moves(Board board, Mark turn) {
    return board.emptyCells().stream().filter(cell -> rules.allows(board, cell, turn)).toList();
  }

  int scoreAfter(Board board, Mark turn, Cell cell) {
    return -score(board.place(cell, turn), turn.opponent());
  }

  static Outcome outcomeOf(int score) {
    return score > 0 ? Outcome.WIN : score < 0 ? Outcome.LOSS : Outcome.DRAW;
  }
}
