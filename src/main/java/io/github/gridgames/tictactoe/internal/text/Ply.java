package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Mark;
import org.jspecify.annotations.Nullable;

/**
 * One player's move or pass.
 *
 * @param player who moves
 * @param cell where, or null for a pass
 */
record Ply(Mark player, @Nullable Cell cell) {
  boolean isPass() {
    return cell == null;
  }
}
