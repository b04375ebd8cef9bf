package io.github.gridgames.tictactoe.internal.core;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.ReadOnlyList;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import org.jspecify.annotations.Nullable;

/** Cells that are found when they are first read, as most states are never asked for them. */
public abstract class DeferredCells extends ReadOnlyList<Cell> {
  /** Immutable, so threads may race to publish it. */
  private @Nullable CellMask found;

  protected abstract CellMask find();

  public final CellMask listed() {
    CellMask known = found;
    if (known == null) {
      known = find();
      found = known;
    }
    return known;
  }

  @Override
  public final int size() {
    return listed().size();
  }

  @Override
  public final Cell get(int position) {
    return listed().get(position);
  }
}
