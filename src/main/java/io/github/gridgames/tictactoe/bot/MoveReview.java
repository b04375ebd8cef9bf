package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Mark;

/**
 * One move of a game, beside the best that {@link Minimax#review} found in its place. Immutable.
 *
 * @param player who made the move
 * @param move what was played
 * @param score the points that the player could expect after it, from 0 for a loss to 1 for a win
 * @param best the best move for that player, which may be the same one
 */
@SuppressWarnings("exports") // The annotation is for Jackson on Android; users need not have it.
public record MoveReview(
    @JsonProperty Mark player,
    @JsonProperty Cell move,
    @JsonProperty double score,
    @JsonProperty Analysis best) {
  /**
   * Creates the value.
   *
   * @param player who made the move
   * @param move what was played
   * @param score from 0 to 1
   * @param best the best move for that player
   * @throws IllegalArgumentException if the score is out of range
   */
  public MoveReview {
    requireNonNull(player, "player");
    requireNonNull(move, "move");
    requireNonNull(best, "best");
    Analysis.checkScore(score);
  }

  /** {@return the points that the move gave away, from 0 to 1} */
  public double cost() {
    return Math.max(0, best.score() - score);
  }
}
