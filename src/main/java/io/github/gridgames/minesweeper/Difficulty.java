package io.github.gridgames.minesweeper;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.gridgames.internal.JsonKey;

/**
 * The size of a rectangular game. Immutable.
 *
 * @param rows the height
 * @param cols the width
 * @param mineCount how many mines are hidden
 */
@SuppressWarnings("exports") // The annotations are for Jackson; users need not have it.
public record Difficulty(
    @JsonKey.Rows int rows, @JsonKey.Cols int cols, @JsonKey.MineCount int mineCount) {
  /** 9x9 with 10 mines. */
  public static final Difficulty BEGINNER = new Difficulty(9, 9, 10);

  /** 16x16 with 40 mines. */
  public static final Difficulty INTERMEDIATE = new Difficulty(16, 16, 40);

  /** 16 rows and 30 columns with 99 mines. */
  public static final Difficulty EXPERT = new Difficulty(16, 30, 99);

  /**
   * Creates a custom size.
   *
   * @param rows the height
   * @param cols the width
   * @param mineCount how many mines are hidden
   * @throws IllegalArgumentException unless there are 1 to 4,194,304 cells, and fewer mines
   */
  @JsonCreator
  public Difficulty {
    Grid.rectangle(rows, cols).checkMineCount(mineCount);
  }
}
