package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;

/**
 * One moment of a game, with all that a writer needs.
 *
 * @param start the position before the first move
 * @param rule what the game is played by
 * @param first the player to move at the start
 * @param moves the moves, in the order played
 * @param state where the game stands
 */
public record GameRecord(
    Board start, RuleDescriptor rule, Mark first, List<Cell> moves, GameState state) {
  boolean isDeclaredOver() {
    return Result.of(state).filter(Result.DECLARED::contains).isPresent();
  }

  boolean startsEmpty() {
    return start.emptyCells().size() == start.rows() * start.cols();
  }
}
