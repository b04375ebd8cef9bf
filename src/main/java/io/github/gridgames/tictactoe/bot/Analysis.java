package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.JsonKey;
import java.util.List;

/**
 * A move, how play is expected to go on from it, and what that is worth. Immutable.
 *
 * @param line both sides' moves in the order of play, the chosen one first; for a proved win or
 *     loss, to the end of the game
 * @param score the points that the side to move can expect, from 0 for a loss to 1 for a win
 * @param proved whether the score is certain against any play, and so exactly 0, 0.5 or 1
 */
public record Analysis(@JsonKey List<Cell> line, @JsonKey double score, @JsonKey boolean proved) {
  /**
   * Creates the value.
   *
   * @param line both sides' moves, at least one
   * @param score from 0 to 1
   * @param proved whether the score is certain
   * @throws IllegalArgumentException if the line is empty, the score is out of range, or a proved
   *     score is not 0, 0.5 or 1
   */
  public Analysis {
    line = List.copyOf(line);
    if (line.isEmpty()) {
      throw new IllegalArgumentException("An analysis needs a move, but its line is empty");
    }
    checkScore(score);
    if (proved && score != 0 && score != 0.5 && score != 1) {
      throw new IllegalArgumentException("A proved score must be 0, 0.5 or 1, but is " + score);
    }
  }

  static void checkScore(double score) {
    if (!(score >= 0 && score <= 1)) {
      throw new IllegalArgumentException("A score must be from 0 to 1, but is " + score);
    }
  }

  /** {@return the move that is analyzed, which is the first of the line} */
  public Cell move() {
    return line.get(0);
  }
}
