package io.github.gridgames.tictactoe;

import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.JsonMap;
import java.util.Map;

/** A move by the player who must wait. */
public final class NotYourTurn extends IllegalMove {
  private static final long serialVersionUID = 1L;

  /** The player at fault. */
  private final Mark player;

  NotYourTurn(Mark player) {
    super("It is " + player.opponent() + "'s turn, not " + player + "'s");
    this.player = player;
  }

  /** {@return the player who tried to move} */
  public Mark player() {
    return player;
  }

  /** {@return the player who has the turn} */
  public Mark turn() {
    return player.opponent();
  }

  @Override
  public Map<String, Object> toMap() {
    return new JsonMap(super.toMap())
        .put("error", "NotYourTurn")
        .put("player", player)
        .put("turn", turn())
        .build();
  }
}
