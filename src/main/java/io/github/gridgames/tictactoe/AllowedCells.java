package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import io.github.gridgames.tictactoe.internal.board.Stones;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import java.util.AbstractList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a rule allows. It asks when it is first read, and {@link #isEmpty()} stops at the
 * first yes, which is all that one move needs to know of the next.
 */
final class AllowedCells extends AbstractList<Cell> implements Predicate<Cell> {
  /** A prime above any count of cells, so that its multiples reach each cell once. */
  private static final int STRIDE = 1_000_003;

  private final Variant rules;
  private final InProgress state;

  /** Immutable, so threads may race to publish it. */
  private @Nullable CellMask listed;

  AllowedCells(Variant rules, InProgress state) {
    this.rules = rules;
    this.state = state;
  }

  @Override
  public boolean test(Cell cell) {
    return rules.allows(state, cell);
  }

  @Override
  public boolean isEmpty() {
    PackedMarks board = state.board().marks();
    CellMask candidates = candidates();
    int cells = board.rows() * board.cols();
    int stride = STRIDE % cells;
    // Forbidden cells come in patches, which a scattered order soon leaves.
    for (int tried = 0, index = 0; tried < cells; tried++) {
      index += index + stride < cells ? stride : stride - cells;
      if (candidates.has(index) && test(board.cellAt(index))) {
        return false;
      }
    }
    return true;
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
  CellMask listed() {
    CellMask known = listed;
    if (known == null) {
      known = candidates().filter(this);
      listed = known;
    }
    return known;
  }

  private CellMask candidates() {
    int code = PlainVariant.needsState(rules) ? PackedMarks.ANY : Stones.EMPTY;
    return state.board().marks().cellsHolding(code);
  }
}
