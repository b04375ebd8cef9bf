package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;

/**
 * The marks of both sides on a {@link BitGrid}.
 *
 * @param mover the marks of the side to move
 * @param waiter the marks of the other side
 */
record BitPosition(long mover, long waiter) {
  static BitPosition of(BitGrid grid, Board board, Mark turn) {
    return new BitPosition(
        grid.bitsOf(board.cellsOf(turn)), grid.bitsOf(board.cellsOf(turn.opponent())));
  }

  long taken() {
    return mover | waiter;
  }
}
