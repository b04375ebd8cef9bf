package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.JsonKey;

/**
 * One thing that a player did to a cell, and when. Immutable.
 *
 * @param kind what
 * @param cell where
 * @param millis the time by the app's own clock, which should be 0 when the player first sees the
 *     board
 */
@SuppressWarnings("exports") // The annotations are for Jackson; users need not have it.
public record Click(
    @JsonKey.Kind Click.Kind kind, @JsonKey.ClickedCell Cell cell, @JsonKey.Millis long millis) {
  /** What a click asks for. */
  public enum Kind {
    /** As {@link MinesweeperGame#reveal}. */
    REVEAL,
    /** As {@link MinesweeperGame#chord}. */
    CHORD,
    /** As {@link MinesweeperGame#toggleFlag}. */
    FLAG
  }

  /**
   * Creates a click.
   *
   * @param kind what
   * @param cell where
   * @param millis the time by the app's own clock, which should be 0 when the player first sees the
   *     board
   * @throws IllegalArgumentException if the time is negative
   */
  @JsonCreator
  public Click {
    requireNonNull(kind, "kind");
    requireNonNull(cell, "cell");
    if (millis < 0) {
      throw new IllegalArgumentException("A click's time cannot be negative, but is " + millis);
    }
  }
}
