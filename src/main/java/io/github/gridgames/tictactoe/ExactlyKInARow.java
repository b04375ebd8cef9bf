package io.github.gridgames.tictactoe;

import io.github.gridgames.tictactoe.internal.board.Runs;

/**
 * A row, column or diagonal of exactly k wins, and a longer one does not: standard gomoku is {@code
 * new ExactlyKInARow(5)}. Immutable.
 *
 * @param k the length of a winning line
 */
public record ExactlyKInARow(int k) implements LineStrategy {
  /**
   * Creates the rule.
   *
   * @param k the length of a winning line
   * @throws IllegalArgumentException if k is below 1
   */
  public ExactlyKInARow {
    Runs.checkLength(k);
  }
}
