package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.JsonMap;
import java.util.Map;

/** A bot's move that came too late: another command landed while it thought, and that stands. */
public final class StaleMove extends IllegalMove {
  private static final long serialVersionUID = 1L;

  /** The bot's side. */
  private final Mark player;

  /** The bot's choice. */
  private final Cell cell;

  StaleMove(Mark player, Cell cell) {
    super("The game changed while " + player + " was choosing " + cell);
    this.player = player;
    this.cell = cell;
  }

  /** {@return the side that the bot played} */
  public Mark player() {
    return player;
  }

  /** {@return the move that was not played} */
  public Cell cell() {
    return cell;
  }

  @Override
  public Map<String, Object> toMap() {
    return new JsonMap(super.toMap())
        .put("error", "StaleMove")
        .put("player", player)
        .put("cell", cell)
        .build();
  }
}
