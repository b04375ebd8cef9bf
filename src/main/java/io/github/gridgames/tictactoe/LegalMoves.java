package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.tictactoe.internal.RenjuFouls;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the moves of a game's board, asking the rules about as few cells as it can. Under gravity
 * such a board has no floating mark.
 */
final class LegalMoves {
  private LegalMoves() {}

  static boolean exist(Board board, RuleDescriptor rule, Mark turn) {
    if (rule.coreAllowsEveryCell()) {
      return !board.isFull();
    }
    if (rule.gravity()) {
      for (int col = 0; col < board.cols(); col++) {
        int row = board.marks().landingRow(col);
        if (row >= 0 && rule.core().allows(board, new Cell(row, col), turn)) {
          return true;
        }
      }
      return false;
    }
    for (Cell cell : board.emptyCells()) {
      if (rule.core().allows(board, cell, turn)) {
        return true;
      }
    }
    return false;
  }

  static List<Cell> of(Board board, RuleDescriptor rule, Mark turn) {
    List<Cell> candidates = rule.gravity() ? landingCells(board) : board.emptyCells();
    if (rule.coreAllowsEveryCell()) {
      return candidates;
    }
    return CellList.of(
        candidates.stream()
            .filter(cell -> rule.core().allows(board, cell, turn))
            .mapToInt(board.marks()::indexOf)
            .toArray(),
        board.cols());
  }

  /** The cause, for a move that the rules have refused. */
  static String whyNot(Board board, RuleDescriptor rule, Cell cell) {
    if (rule.gravity() && !Gravity.isSupported(board, cell)) {
      return "the mark would fall to " + Gravity.drop(board, cell.col());
    }
    if (rule.kind() != RuleDescriptor.Kind.RENJU) {
      return "the rules do not allow it";
    }
    return switch (RenjuFouls.shapeAt(board.marks(), cell.row(), cell.col())) {
      case OVERLINE -> "it makes an overline";
      case DOUBLE_FOUR -> "it makes a double four";
      default -> "it makes a double three";
    };
  }

  private static List<Cell> landingCells(Board board) {
    int[] landings = new int[board.cols()];
    int count = 0;
    for (int col = 0; col < board.cols(); col++) {
      int row = board.marks().landingRow(col);
      if (row >= 0) {
        landings[count++] = row * board.cols() + col;
      }
    }
    Arrays.sort(landings, 0, count);
    return CellList.of(Arrays.copyOf(landings, count), board.cols());
  }
}
