package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.JsonKey;
import java.util.List;

/**
 * A move for a learner, and why it is good. Immutable.
 *
 * @param move where to play
 * @param reason the first that is known to be true of it
 * @param focus the cells to light up
 * @param explanation one sentence in English, which names cells as {@code (row,col)}
 */
public record MoveHint(
    @JsonKey Cell move,
    @JsonKey MoveHint.Reason reason,
    @JsonKey List<Cell> focus,
    @JsonKey String explanation) {
  /** Why a move is good. */
  public enum Reason {
    /** It wins on this turn. The focus is the winning line. */
    WINS,
    /** It stops a win on the opponent's turn. The focus is the line that was threatened. */
    BLOCKS,
    /** It wins by leaving two ways to win, which are the focus. */
    FORKS,
    /** It is proved to win, by a longer way. The focus is the player's moves along one such way. */
    FORCES_WIN,
    /** Another likely move, which is the focus, is proved to lose. */
    AVOIDS_LOSS,
    /** The search likes it best. The focus is the move. */
    BEST
  }

  /**
   * Creates the value.
   *
   * @param move where to play
   * @param reason why
   * @param focus the cells to light up
   * @param explanation the reason in words
   */
  public MoveHint {
    requireNonNull(move, "move");
    requireNonNull(reason, "reason");
    focus = List.copyOf(focus);
    requireNonNull(explanation, "explanation");
  }
}
