package io.github.gridgames.internal;

import io.github.gridgames.GameOver;

/** The refusals after an end, which the rules and the searches word alike. */
public final class GameOvers {
  private GameOvers() {}

  public static GameOver wonBy(Enum<?> winner) {
    return new GameOver(winner + " won");
  }

  public static GameOver drawn() {
    return new GameOver("it is a draw");
  }

  /** For a game of one player. */
  public static GameOver wonOrLost(boolean won) {
    return new GameOver(won ? "it was won" : "it was lost");
  }
}
