package io.github.gridgames;

import io.github.gridgames.internal.JsonMap;
import java.util.Map;

/** A move was played, or asked for, after the end of the game. */
public final class GameOver extends IllegalMove {
  private static final long serialVersionUID = 1L;

  /** How the game ended. */
  private final String result;

  /**
   * Creates the refusal.
   *
   * @param result how the game ended, such as {@code X won}
   */
  public GameOver(String result) {
    super("The game is over: " + result);
    this.result = result;
  }

  /** {@return how the game ended, in words for a player} */
  public String result() {
    return result;
  }

  @Override
  public Map<String, Object> toMap() {
    return new JsonMap(super.toMap()).put("error", "GameOver").put("result", result).build();
  }
}
