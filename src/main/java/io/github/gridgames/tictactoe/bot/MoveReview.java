package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.JsonKey;
import io.github.gridgames.tictactoe.Mark;

/**
 * One move of a game, beside the best that {@link Minimax#review} found in its place. Immutable.
 *
 * @param player who made the move
 * @param move what was played
 * @param score the points that the player could expect after it, from 0 for a loss to 1 for a win
 * @param best the best move for that player, which may be the same one
 */
public record MoveReview(
    @JsonKey Mark player, @JsonKey Cell move, @JsonKey double score, @JsonKey Analysis best) {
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
