package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.shape.Tiling;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** The Minesweeper Board Format: width, height, a 16-bit count, then x and y for each mine. */
public final class Mbf {
  private static final int HEADER_BYTES = 4;
  private static final int MAX_SIDE = 255;

  private Mbf() {}

  public static byte[] write(Minefield layout) {
    Shape shape = layout.shape();
    if (shape.rows() > MAX_SIDE || shape.cols() > MAX_SIDE || !shape.isRectangle()) {
      throw new IllegalArgumentException(
          "MBF holds plain rectangles of up to " + MAX_SIDE + " cells a side, not a " + shape);
    }
    ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + 2 * layout.mineCount());
    out.put((byte) shape.cols()).put((byte) shape.rows()).putShort((short) layout.mineCount());
    for (Cell mine : layout.mines()) {
      out.put((byte) mine.col()).put((byte) mine.row());
    }
    return out.array();
  }

  public static Minefield read(byte[] bytes) {
    if (bytes.length < HEADER_BYTES) {
      throw new IllegalArgumentException(
          "MBF has a header of " + HEADER_BYTES + " bytes, but there are only " + bytes.length);
    }
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int cols = Byte.toUnsignedInt(in.get());
    Shape shape = Shape.of(Tiling.RECTANGLE, Byte.toUnsignedInt(in.get()), cols);
    int mineCount = Short.toUnsignedInt(in.getShort());
    if (in.remaining() != 2 * mineCount) {
      throw new IllegalArgumentException(
          String.format(
              "MBF with %s mines has %s bytes, not %s",
              mineCount, HEADER_BYTES + 2 * mineCount, bytes.length));
    }
    BitSet mines = new BitSet(shape.area());
    while (in.hasRemaining()) {
      int offset = in.position();
      int col = Byte.toUnsignedInt(in.get());
      Cell mine = new Cell(Byte.toUnsignedInt(in.get()), col);
      if (!shape.contains(mine) || mines.get(shape.indexOf(mine))) {
        String fault = shape.contains(mine) ? "is listed twice" : "is off the " + shape;
        throw new IllegalArgumentException("The mine " + mine + " at byte " + offset + " " + fault);
      }
      mines.set(shape.indexOf(mine));
    }
    return new Minefield(shape, mines, Minefield.NO_START);
  }
}
