package io.github.gridgames.tictactoe.bot;

/** How a game ends for one side when both play perfectly. */
public enum Outcome {
  /** That side wins, whatever the other does. */
  WIN,
  /** Neither side can force a win. */
  DRAW,
  /** That side loses, whatever it does. */
  LOSS
}
