package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.board.RenjuFouls;

/**
 * Five in a row under the RIF rules, usually on 15x15. X is Black, wins with exactly five, and may
 * not make an overline, a double four or a double three, unless the same move makes five. O wins
 * with five or more, and may play anywhere. A foul is refused, not played; opening protocols are
 * the caller's. Immutable.
 *
 * <p>When every cell left is a foul, Black passes by itself: O is then to move again.
 *
 * <p>Whether a three is real depends on whether its next move is a foul, and so on. That is
 * followed 64 stones deep and through 4,096 double threes; past either, the move counts as a foul.
 */
public record Renju() implements LineStrategy {
  /** Returns 5. */
  @Override
  public int k() {
    return 5;
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    board.marks().indexOf(cell);
    return requireNonNull(mark, "mark") == Mark.O
        || !RenjuFouls.isFoul(board.marks(), cell.row(), cell.col());
  }

  @Override
  public String whyForbidden(Board board, Cell cell, Mark mark) {
    if (allows(board, cell, mark)) {
      return "";
    }
    return switch (RenjuFouls.shapeAt(board.marks(), cell.row(), cell.col())) {
      case OVERLINE -> "it makes an overline";
      case DOUBLE_FOUR -> "it makes a double four";
      default -> "it makes a double three";
    };
  }

  /** Returns true. */
  @Override
  public boolean passesWhenStuck() {
    return true;
  }
}
