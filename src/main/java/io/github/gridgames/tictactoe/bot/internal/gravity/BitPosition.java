package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;

/**
 * The marks of both sides on a {@link BitGrid}, and the moves that are to be considered.
 *
 * @param mover the marks of the side to move
 * @param waiter the marks of the other side
 * @param moves some or all of the playable cells
 */
record BitPosition(long mover, long waiter, long moves) {
  static BitPosition of(BitGrid grid, Board board, Mark turn) {
    long mover = grid.bitsOf(board.cellsOf(turn));
    long waiter = grid.bitsOf(board.cellsOf(turn.opponent()));
    return new BitPosition(mover, waiter, grid.playable(mover | waiter));
  }

  long taken() {
    return mover | waiter;
  }

  BitPosition only(long cells) {
    return new BitPosition(mover, waiter, moves & cells);
  }

  BitPosition after(long move, BitGrid grid) {
    return new BitPosition(waiter, mover | move, grid.playable(taken() | move));
  }
}
