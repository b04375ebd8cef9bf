package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Layout;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The mines of a game ID as bytes, highest bit first. The mask keeps a player from reading them at
 * a glance: each half is added to a SHA-1 stream that the other half seeds.
 */
final class MaskedBitmap {
  private MaskedBitmap() {}

  static byte[] of(Layout layout) {
    int cols = layout.grid().cols();
    int area = layout.grid().rows() * cols;
    byte[] bytes = new byte[(area + Byte.SIZE - 1) / Byte.SIZE];
    for (Cell mine : layout.mines()) {
      int index = mine.row() * cols + mine.col();
      bytes[index / Byte.SIZE] |= (byte) bit(index);
    }
    int half = bytes.length / 2;
    addStream(bytes, 0, half, Arrays.copyOfRange(bytes, half, bytes.length));
    maskSecondHalf(bytes, area);
    return bytes;
  }

  static void unmask(byte[] bytes, int area) {
    int half = bytes.length / 2;
    maskSecondHalf(bytes, area);
    addStream(bytes, 0, half, Arrays.copyOfRange(bytes, half, bytes.length));
  }

  /** The mines of a bitmap that has no mask. */
  static BitSet mines(byte[] bytes, int area) {
    BitSet mines = new BitSet(area);
    for (int index = 0; index < area; index++) {
      if ((bytes[index / Byte.SIZE] & bit(index)) != 0) {
        mines.set(index);
      }
    }
    return mines;
  }

  private static int bit(int index) {
    return 0x80 >>> (index % Byte.SIZE);
  }

  private static void maskSecondHalf(byte[] bytes, int area) {
    int half = bytes.length / 2;
    addStream(bytes, half, bytes.length, Arrays.copyOf(bytes, half));
    int spareBits = Byte.SIZE * bytes.length - area;
    bytes[bytes.length - 1] &= (byte) (0xFF << spareBits);
  }

  private static void addStream(byte[] bytes, int from, int to, byte[] seed) {
    try {
      MessageDigest seeded = MessageDigest.getInstance("SHA-1");
      seeded.update(seed);
      for (int at = from, counter = 0; at < to; counter++) {
        // Hashing the seed anew for each block would take minutes on the largest board.
        MessageDigest block = (MessageDigest) seeded.clone();
        byte[] stream = block.digest(Integer.toString(counter).getBytes(StandardCharsets.US_ASCII));
        for (int i = 0; i < stream.length && at < to; i++) {
          bytes[at++] ^= stream[i];
        }
      }
    } catch (NoSuchAlgorithmException | CloneNotSupportedException missing) {
      throw new IllegalStateException("This platform lacks the SHA-1 that game IDs need", missing);
    }
  }
}
