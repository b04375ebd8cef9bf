package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.function.IntPredicate;

/** A face for each index of a shape, in which a hole is hidden. */
public final class Picture {
  private final Shape shape;
  private final short[] faces;

  /** Keeps the array. */
  public Picture(Shape shape, short[] faces) {
    this.shape = shape;
    this.faces = faces;
  }

  public Shape shape() {
    return shape;
  }

  /** The array itself. */
  public short[] faces() {
    return faces;
  }

  /**
   * How far a game that looks like this has come. With every mine exploded and no flag, a loss has
   * nothing more to show, so only the caller can know that a life is left.
   */
  public MinesweeperState state(int mineCount, boolean lifeLeft) {
    if (count(face -> face == Faces.MINE || face == Faces.WRONG_FLAG) > 0) {
      return MinesweeperState.LOST;
    }
    int open = count(face -> face >= 0);
    if (open + mineCount == shape.cellCount()) {
      return MinesweeperState.WON;
    }
    int exploded = count(face -> face == Faces.EXPLODED);
    if (open + exploded == 0) {
      return MinesweeperState.NOT_STARTED;
    }
    boolean allHit =
        exploded == mineCount && exploded > 0 && count(face -> face == Faces.FLAGGED) == 0;
    return allHit && !lifeLeft ? MinesweeperState.LOST : MinesweeperState.IN_PROGRESS;
  }

  private int count(IntPredicate test) {
    int count = 0;
    for (short face : faces) {
      count += test.test(face) ? 1 : 0;
    }
    return count;
  }
}
