package io.github.gridgames.tictactoe;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.JsonMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One moment of a game. Immutable, and made by the library alone, so it is always one that the
 * rules allow.
 *
 * <p>Two states are equal if they are of one class and agree in board and last move; in progress,
 * also in the turn, in their rules' {@code equals}, and under a {@link Variant} in the start and
 * all moves; after the end, in ending, winner and line.
 */
public sealed interface GameState permits InProgress, Won, Draw {
  /** {@return the board at this moment} */
  Board board();

  /** {@return the last cell played, or empty if none has been since the start} */
  Optional<Cell> lastMove();

  /**
   * Lists what was played. The list is shared, not copied, and its last few are the quickest to
   * read.
   *
   * @return the moves since {@link #start()}, in the order played, without passes
   */
  List<Cell> moves();

  /** {@return the state before the first move} */
  GameState start();

  /** {@return the rules that the game was created with} */
  WinStrategy rules();

  /**
   * Plays for whoever has the turn. No {@link Game} changes, so this suits looking ahead.
   *
   * @param cell where
   * @return the next state
   * @throws GameOver if this state is the end
   * @throws OutOfBounds if the cell is off the board
   * @throws CellOccupied if it holds a mark
   * @throws ForbiddenMove if the rules do not allow it
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  GameState play(Cell cell);

  /**
   * Gives the state as plain values, for JSON. Jackson calls this by itself.
   *
   * @return the {@code status}, which is {@code IN_PROGRESS}, {@code WON} or {@code DRAW}, and
   *     those of {@code turn}, {@code winner}, {@code ending}, {@code line}, {@code lastMove},
   *     {@code board} and {@link Variant#details details} that the state has
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  default Map<String, Object> toMap() {
    JsonMap map = new JsonMap();
    if (this instanceof InProgress state) {
      map.put("status", "IN_PROGRESS").put("turn", state.turn());
    } else if (this instanceof Won won) {
      map.put("status", "WON").put("winner", won.winner());
      map.put("ending", won.ending()).put("line", won.line());
    } else if (this instanceof Draw draw) {
      map.put("status", "DRAW").put("ending", draw.ending());
    }
    map.put("lastMove", lastMove()).put("board", board().toMap());
    Map<String, Object> details = CheckedRules.of(rules()).details(this);
    return (details.isEmpty() ? map : map.put("details", details)).build();
  }
}
