package io.github.gridgames.tictactoe;

import com.google.errorprone.annotations.CheckReturnValue;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import java.util.Optional;

/**
 * One moment of a game. Immutable, and made by the library alone, so it is always one that the
 * rules allow. Two states are equal when they show the same and would play on the same.
 */
public sealed interface GameState permits InProgress, Won, Draw {
  /** {@return the board at this moment} */
  Board board();

  /** {@return the move that led here, or empty at the start of a game} */
  Optional<Cell> lastMove();

  /**
   * Plays for whoever has the turn. No {@link Game} changes, so this suits looking ahead.
   *
   * @param cell where
   * @return the next state
   * @throws GameOver if this state is the end
   * @throws OutOfBounds if the cell is off the board
   * @throws CellOccupied if it holds a mark
   */
  @CheckReturnValue
  @SuppressWarnings("exports") // The annotation is for tools; users need not have it.
  GameState play(Cell cell);
}
