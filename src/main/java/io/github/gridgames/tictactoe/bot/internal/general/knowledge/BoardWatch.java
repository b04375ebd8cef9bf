package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import io.github.gridgames.tictactoe.internal.board.Stones;

/** Follows a board from one look to the next, however its marks came or went. Not thread-safe. */
public abstract class BoardWatch {
  /** For each side, the cells that held its marks at the last look. */
  private final long[][] shown;

  private PackedMarks last = PackedMarks.empty(1, 1);

  protected BoardWatch(int cells) {
    shown = new long[2][(cells + Long.SIZE - 1) / Long.SIZE];
  }

  /** Adds a side's mark, or with a sign of -1 takes it away. */
  protected abstract void change(int move, int side, int sign);

  /** Passes on each difference from the board that it was shown last. */
  @SuppressWarnings("ReferenceEquality") // Comparing the marks is the work that this saves.
  public final void show(Board board) {
    PackedMarks marks = ((CellMask) board.emptyCells()).board();
    int word = marks == last ? marks.words() : marks.skipShared(last, 0);
    for (; word < marks.words(); word = marks.skipShared(last, word + 1)) {
      long ofX = marks.word(word, Stones.X);
      long ofO = marks.word(word, Stones.O);
      if (ofX != shown[0][word] || ofO != shown[1][word]) {
        changeAll(word, shown[0][word] & ~ofX, 0, -1);
        changeAll(word, shown[1][word] & ~ofO, 1, -1);
        changeAll(word, ofX & ~shown[0][word], 0, 1);
        changeAll(word, ofO & ~shown[1][word], 1, 1);
        shown[0][word] = ofX;
        shown[1][word] = ofO;
      }
    }
    last = marks;
  }

  /** Adds a mark that no board has, or takes it away again. */
  public final void flip(int move, int side) {
    change(move, side, holds(move, side) ? -1 : 1);
    shown[side][move / Long.SIZE] ^= 1L << move;
  }

  final boolean holds(int move, int side) {
    return (shown[side][move / Long.SIZE] >>> move & 1) != 0;
  }

  private void changeAll(int word, long cells, int side, int sign) {
    for (long left = cells; left != 0; left &= left - 1) {
      change(word * Long.SIZE + Long.numberOfTrailingZeros(left), side, sign);
    }
  }
}
