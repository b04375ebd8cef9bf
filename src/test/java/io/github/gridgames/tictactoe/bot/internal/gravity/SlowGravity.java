package io.github.gridgames.tictactoe.bot.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The obvious twin: plain minimax over boards, with the rules as the only judge. */
final class SlowGravity {
  private final KInARow rules;
  private final Map<Board, Integer> known = new HashMap<>();

  /** For the positions of one game, in which a board tells whose turn it is. */
  SlowGravity(int k) {
    rules = new KInARow(k);
  }

  static List<Cell> moves(Board board) {
    return IntStream.range(0, board.cols())
        .filter(col -> board.markAt(new Cell(0, col)).isEmpty())
        .mapToObj(col -> Gravity.drop(board, col))
        .toList();
  }

  /** 0 for a draw; else one more than the cells left empty at the end, negative for a loss. */
  int value(Board board, Mark turn) {
    Integer value = known.get(board);
    if (value == null) {
      value = moves(board).stream().mapToInt(move -> valueOf(board, turn, move)).max().orElse(0);
      known.put(board, value);
    }
    return value;
  }

  int valueOf(Board board, Mark turn, Cell move) {
    return wins(board, turn, move)
        ? board.emptyCells().size()
        : -value(board.place(move, turn), turn.opponent());
  }

  boolean wins(Board board, Mark turn, Cell move) {
    return rules.winnerAfter(board.place(move, turn), move).isPresent();
  }

  static double points(int value) {
    return (Integer.signum(value) + 1) / 2.0;
  }

  /** Checks that the line is legal, and that a proved one ends as it says. */
  void assertPlaysOut(Board start, Mark first, Analysis analysis) {
    Board board = start;
    Mark turn = first;
    double points = 0.5;
    for (Cell move : analysis.line()) {
      assertThat(points).as("the result before %s", move).isEqualTo(0.5);
      assertThat(move).isEqualTo(Gravity.drop(board, move.col()));
      points = !wins(board, turn, move) ? 0.5 : turn == first ? 1 : 0;
      board = board.place(move, turn);
      turn = turn.opponent();
    }
    if (analysis.proved()) {
      assertThat(points).isEqualTo(analysis.score());
    }
  }
}
