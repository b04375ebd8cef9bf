package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.JsonKey;

/**
 * What the player sees in one cell. Immutable.
 *
 * @param kind how the cell looks
 * @param adjacentMines the number on an open cell, and 0 on any other
 */
@SuppressWarnings("exports") // The annotations are for Jackson; users need not have it.
public record Tile(@JsonKey Tile.Kind kind, @JsonKey int adjacentMines) {
  /** How a cell looks. */
  public enum Kind {
    /** Covered. */
    HIDDEN,
    /** Covered, with a flag. After a win every mine is, unless it was hit. */
    FLAGGED,
    /** Revealed and safe. */
    OPEN,
    /** After a loss, a mine that was not hit. */
    MINE,
    /** A mine that was hit, whether or not that ended the game. */
    EXPLODED,
    /** After a loss, a flag on a safe cell. */
    WRONG_FLAG
  }

  /**
   * Creates a tile.
   *
   * @param kind how the cell looks
   * @param adjacentMines the number on an open cell, and 0 on any other
   * @throws IllegalArgumentException if the kind cannot show that number
   */
  public Tile {
    requireNonNull(kind, "kind");
    if (adjacentMines < 0 || (adjacentMines > 0 && kind != Kind.OPEN)) {
      throw new IllegalArgumentException(
          "A tile that is " + kind + " cannot show " + adjacentMines + " adjacent mines");
    }
  }
}
