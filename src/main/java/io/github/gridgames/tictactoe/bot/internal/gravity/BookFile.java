package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.tictactoe.bot.internal.contract.Resource;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.zip.GZIPInputStream;

/**
 * Holds the {@link OpeningBook} of the jar, so that other games never load it.
 *
 * <p>Unzipped, the file begins with the number of positions and the length of their keys, in four
 * bytes each. Then come the values, a byte each, and then the keys, each as the gap from the one
 * before. A gap has seven bits to a byte, the lowest first, and the eighth says that more follow.
 */
final class BookFile implements Resource.Parser<OpeningBook> {
  static final String NAME = "connect-four.book";
  static final int GAP_BITS = 7;
  static final int MORE = 1 << GAP_BITS;
  static final Resource<OpeningBook> BOOK = new Resource<>(NAME, new BookFile());

  private BookFile() {}

  @Override
  public OpeningBook parse(DataInputStream file) throws IOException {
    try (DataInputStream in = new DataInputStream(new GZIPInputStream(file))) {
      byte[] values = new byte[in.readInt()];
      byte[] gaps = new byte[in.readInt()];
      in.readFully(values);
      in.readFully(gaps);
      return new OpeningBook(keysOf(gaps, values.length), values);
    }
  }

  private static long[] keysOf(byte[] gaps, int count) {
    long[] keys = new long[count];
    long key = 0;
    for (int i = 0, at = 0; i < count; i++) {
      for (int part = MORE, shift = 0; (part & MORE) != 0; shift += GAP_BITS) {
        part = gaps[at++];
        key += (long) (part & (MORE - 1)) << shift;
      }
      keys[i] = key;
    }
    return keys;
  }
}
