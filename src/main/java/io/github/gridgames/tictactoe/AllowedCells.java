package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a rule allows. It asks when it is first read, and {@link #isEmpty()} stops at the
 * first yes, which is all that one move needs to know of the next.
 */
final class AllowedCells extends AbstractList<Cell> {
  /** A prime above any count of cells, so that its multiples reach each cell once. */
  private static final int STRIDE = 1_000_003;

  private final Board board;
  private final Predicate<Cell> rule;

  /** Immutable, so threads may race to publish it. */
  private @Nullable List<Cell> listed;

  AllowedCells(Board board, Predicate<Cell> rule) {
    this.board = board;
    this.rule = rule;
  }

  @Override
  public boolean isEmpty() {
    // Forbidden cells come in patches, which a scattered order soon leaves.
    List<Cell> empty = board.emptyCells();
    for (long i = 1; i <= empty.size(); i++) {
      if (rule.test(empty.get((int) (i * STRIDE % empty.size())))) {
        return false;
      }
    }
    return listed().isEmpty();
  }

  @Override
  public int size() {
    return listed().size();
  }

  @Override
  public Cell get(int position) {
    return listed().get(position);
  }

  /** The same cells, with the rule asked about all of them. */
  List<Cell> listed() {
    List<Cell> known = listed;
    if (known == null) {
      int[] indexes = new int[board.rows() * board.cols()];
      int count = 0;
      for (int row = 0; row < board.rows(); row++) {
        for (int col = 0; col < board.cols(); col++) {
          if (rule.test(new Cell(row, col))) {
            indexes[count++] = row * board.cols() + col;
          }
        }
      }
      known = CellList.of(Arrays.copyOf(indexes, count), board.cols());
      listed = known;
    }
    return known;
  }
}
