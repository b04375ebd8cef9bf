package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import java.nio.ByteBuffer;
import java.util.BitSet;

/** The Minesweeper Board Format: width, height, a 16-bit count, then x and y for each mine. */
final class Mbf {
  private static final int HEADER_BYTES = 4;
  private static final int MAX_SIDE = 255;

  private Mbf() {}

  static byte[] write(Layout layout) {
    Grid grid = layout.grid();
    grid.checkRectangle("MBF");
    if (grid.rows() > MAX_SIDE || grid.cols() > MAX_SIDE) {
      throw new IllegalArgumentException(
          "MBF holds up to " + MAX_SIDE + " cells a side, not a " + grid);
    }
    ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + 2 * layout.mines().size());
    out.put((byte) grid.cols()).put((byte) grid.rows()).putShort((short) layout.mines().size());
    for (Cell mine : layout.mines()) {
      out.put((byte) mine.col()).put((byte) mine.row());
    }
    return out.array();
  }

  static Layout read(byte[] bytes) {
    if (bytes.length < HEADER_BYTES) {
      throw new IllegalArgumentException(
          "MBF has a header of " + HEADER_BYTES + " bytes, but there are only " + bytes.length);
    }
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int cols = Byte.toUnsignedInt(in.get());
    Grid grid = Grid.rectangle(Byte.toUnsignedInt(in.get()), cols);
    int mineCount = Short.toUnsignedInt(in.getShort());
    if (in.remaining() != 2 * mineCount) {
      throw new IllegalArgumentException(
          String.format(
              "MBF with %s mines has %s bytes, not %s",
              mineCount, HEADER_BYTES + 2 * mineCount, bytes.length));
    }
    BitSet mines = new BitSet(grid.area());
    while (in.hasRemaining()) {
      int offset = in.position();
      int col = Byte.toUnsignedInt(in.get());
      Cell mine = new Cell(Byte.toUnsignedInt(in.get()), col);
      if (!grid.contains(mine) || mines.get(grid.indexOf(mine))) {
        String fault = grid.contains(mine) ? "is listed twice" : "is off the " + grid;
        throw new IllegalArgumentException("The mine " + mine + " at byte " + offset + " " + fault);
      }
      mines.set(grid.indexOf(mine));
    }
    return new Layout(grid, mines, Layout.NO_START);
  }
}
