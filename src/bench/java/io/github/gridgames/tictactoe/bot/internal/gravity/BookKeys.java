package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.gravity.OpeningBook.GRID;

import java.util.stream.LongStream;

/** Walks Connect Four's positions by their keys in the {@link OpeningBook}. */
final class BookKeys {
  private static final BitLines LINES = BitLines.of(OpeningBook.K, GRID);

  private BookKeys() {}

  /** The games that go on with so many marks, as rising keys. */
  static long[] withMarks(int marks) {
    return marks == 0
        ? new long[] {0}
        : LongStream.of(withMarks(marks - 1))
            .flatMap(BookKeys::after)
            .sorted()
            .distinct()
            .toArray();
  }

  /** The games that go on after one more move. */
  static LongStream after(long key) {
    BitPosition position = positionOf(key);
    LongStream.Builder next = LongStream.builder();
    long moves = GRID.playable(position.taken()) & ~LINES.completing(position.mover());
    for (; moves != 0; moves &= moves - 1) {
      next.add(OpeningBook.keyOf(position.waiter(), position.mover() | Long.lowestOneBit(moves)));
    }
    return next.build();
  }

  static boolean winsInOne(long key) {
    BitPosition position = positionOf(key);
    return (GRID.playable(position.taken()) & LINES.completing(position.mover())) != 0;
  }

  static int marksOf(long key) {
    return Long.bitCount(positionOf(key).taken());
  }

  /** Reads a key's digits from the last, which is the top of the last column. */
  static BitPosition positionOf(long key) {
    long[] marks = new long[3];
    long rest = key;
    for (int col = GRID.cols - 1; col >= 0; col--, rest /= 3) {
      int height = 0;
      for (long digits = rest; digits % 3 != 0; digits /= 3) {
        height++;
      }
      for (; height > 0; height--, rest /= 3) {
        marks[(int) (rest % 3)] |= 1L << (col * GRID.stride + height - 1);
      }
    }
    return new BitPosition(marks[1], marks[2]);
  }
}
