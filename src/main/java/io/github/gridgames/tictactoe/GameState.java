package io.github.gridgames.tictactoe;

import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import java.util.Optional;

/**
 * One moment of a game. Immutable, and made by the library alone, so it is always one that the
 * rules allow.
 *
 * <p>Two states are equal if they are of one class and agree in board and last move; in progress,
 * also in the turn and in their rules' {@code equals}; after the end, in ending, winner and line.
 */
public sealed interface GameState permits InProgress, Won, Draw {
  /** {@return the board at this moment} */
  Board board();

  /** {@return the last mark played, or empty if none has been since the start} */
  Optional<Cell> lastMove();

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
}
