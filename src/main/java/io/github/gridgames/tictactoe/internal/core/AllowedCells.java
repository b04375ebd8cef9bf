package io.github.gridgames.tictactoe.internal.core;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * The cells that a rule allows. It asks when it is first read, and {@link #isEmpty()} stops at the
 * first yes, which is all that one move needs to know of the next.
 */
public final class AllowedCells extends AbstractList<Cell> implements RandomAccess {
  /** A prime above any count of cells, so that its multiples reach each cell once. */
  private static final int STRIDE = 1_000_003;

  private final Variant rules;
  private final InProgress state;

  /** Immutable, so threads may race to publish it. */
  private @Nullable CellMask found;

  public AllowedCells(Variant rules, InProgress state) {
    this.rules = rules;
    this.state = state;
  }

  /** The cells that the rule must be asked about. */
  public CellMask candidates() {
    CellMask empty = (CellMask) state.board().emptyCells();
    return PlainVariant.needsState(rules) ? empty.board().cellsHolding(PackedMarks.ANY) : empty;
  }

  @Override
  public boolean isEmpty() {
    CellMask candidates = candidates();
    int cells = state.board().rows() * state.board().cols();
    int stride = STRIDE % cells;
    // Forbidden cells come in patches, which a scattered order soon leaves.
    for (int tried = 0, index = 0; tried < cells; tried++) {
      index += index + stride < cells ? stride : stride - cells;
      if (candidates.has(index) && rules.allows(state, candidates.board().cellAt(index))) {
        return false;
      }
    }
    return true;
  }

  public CellMask listed() {
    CellMask known = found;
    if (known == null) {
      known = candidates().filter(cell -> rules.allows(state, cell));
      found = known;
    }
    return known;
  }

  @Override
  public int size() {
    return listed().size();
  }

  @Override
  public Cell get(int position) {
    return listed().get(position);
  }
}
