package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.function.IntPredicate;

/**
 * What a player sees, without the mine count.
 *
 * @param shape the grid
 * @param faces one for each index, and {@link Faces#HIDDEN} for a hole; shared, not copied
 */
@SuppressWarnings("ArrayRecordComponent") // No picture is compared or hashed.
public record Picture(Shape shape, short[] faces) {
  /**
   * How far a game that looks like this has come. With every mine exploded and no flag, a lost game
   * looks like one with a life left, so the caller must say which it is.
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
