package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.JsonMap;
import java.util.Map;

/** A move that the rules do not allow, such as a foul in renju. */
public final class ForbiddenMove extends IllegalMove {
  private static final long serialVersionUID = 1L;

  /** The player at fault. */
  private final Mark player;

  /** The cell at fault. */
  private final Cell cell;

  /** The cause in words. */
  private final String reason;

  ForbiddenMove(Mark player, Cell cell, String reason) {
    super(player + " may not play " + cell + ": " + reason);
    this.player = player;
    this.cell = cell;
    this.reason = reason;
  }

  /** {@return the player who tried to move} */
  public Mark player() {
    return player;
  }

  /** {@return the cell at fault} */
  public Cell cell() {
    return cell;
  }

  /** {@return the cause in words for a player, such as {@code it makes a double three}} */
  public String reason() {
    return reason;
  }

  @Override
  public Map<String, Object> toMap() {
    return new JsonMap(super.toMap())
        .put("error", "ForbiddenMove")
        .put("player", player)
        .put("cell", cell)
        .put("reason", reason)
        .build();
  }
}
