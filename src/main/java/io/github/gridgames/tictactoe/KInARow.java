package io.github.gridgames.tictactoe;

import io.github.gridgames.tictactoe.internal.board.Runs;

/**
 * A row, column or diagonal of k or more wins: freestyle gomoku is {@code new KInARow(5)}.
 * Immutable.
 *
 * @param k the length of a winning line
 */
public record KInARow(int k) implements LineStrategy {
  /**
   * Creates the rule.
   *
   * @param k the length of a winning line
   * @throws IllegalArgumentException if k is below 1
   */
  public KInARow {
    Runs.checkLength(k);
  }
}
