package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.internal.Links;
import io.github.gridgames.minesweeper.internal.Tiling;
import io.github.gridgames.minesweeper.internal.Topology;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The bytes inside a version 1 share code, as docs/minesweeper-formats.md specifies them. */
final class PackedLayout {
  /** A shape's number is its place here; the next number stands for custom links. */
  private static final List<Tiling> TILINGS = List.of(Tiling.RECTANGLE, Tiling.TORUS, Tiling.HEX);

  private static final int BITMAP = 0;
  private static final int BITS_PER_BYTE = 7;
  private static final int MORE = 0x80;
  private static final int MAX_NUMBER_BYTES = 4;

  private PackedLayout() {}

  static byte[] pack(Layout layout) {
    Grid grid = layout.grid();
    IntList out = new IntList();
    putNumber(
        out, grid.topology() instanceof Tiling tiling ? TILINGS.indexOf(tiling) : TILINGS.size());
    putNumber(out, grid.rows());
    putNumber(out, grid.cols());
    if (grid.topology() instanceof Links links) {
      links.forEachRun((offsets, cells) -> putRun(out, offsets, cells));
    }
    putCells(out, grid.holes(), grid.area());
    putCells(out, layout.mineBits(), grid.area());
    putNumber(out, layout.startIndex() + 1);
    byte[] bytes = new byte[out.size()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) out.get(i);
    }
    return bytes;
  }

  /** Refuses bytes that hold no layout with {@link IllegalArgumentException}. */
  static Layout unpack(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      Grid grid = takeGrid(in);
      BitSet mines = takeCells(in, grid.area());
      int start = takeNumber(in, grid.area()) - 1;
      if (mines.intersects(grid.holes()) || (start != Layout.NO_START && grid.isHole(start))) {
        throw new IllegalArgumentException("A mine or the start is in a hole");
      }
      if (in.hasRemaining()) {
        throw new IllegalArgumentException("It goes on after the start");
      }
      return new Layout(grid, mines, start);
    } catch (BufferUnderflowException cutShort) {
      throw new IllegalArgumentException("It ends too soon", cutShort);
    }
  }

  private static Grid takeGrid(ByteBuffer in) {
    int tiling = takeNumber(in, TILINGS.size());
    int rows = takeNumber(in, Topology.MAX_CELLS);
    int cols = takeNumber(in, Topology.MAX_CELLS);
    Grid.checkSize(rows, cols);
    Topology topology = tiling < TILINGS.size() ? TILINGS.get(tiling) : takeLinks(in, rows, cols);
    return new Grid(rows, cols, topology, takeCells(in, rows * cols));
  }

  private static void putRun(IntList out, int[] offsets, int cells) {
    putNumber(out, cells);
    putNumber(out, offsets.length);
    for (int offset : offsets) {
      putNumber(out, offset < 0 ? -2 * offset - 1 : 2 * offset);
    }
  }

  private static Links takeLinks(ByteBuffer in, int rows, int cols) {
    Links links = new Links(rows, cols);
    while (!links.isComplete()) {
      int cells = takeNumber(in, Topology.MAX_CELLS);
      int[] offsets = new int[takeNumber(in, Links.MAX_NEIGHBORS)];
      for (int i = 0; i < offsets.length; i++) {
        int folded = takeNumber(in, 2 * Topology.MAX_CELLS);
        offsets[i] = folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
      }
      links.addRun(cells, offsets);
    }
    return links;
  }

  /** Writes the gaps between the cells, or one bit a cell if that is shorter. */
  private static void putCells(IntList out, BitSet cells, int area) {
    int before = out.size();
    putNumber(out, cells.cardinality() + 1);
    int previous = -1;
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      putNumber(out, cell - previous - 1);
      previous = cell;
    }
    if (out.size() - before > 1 + bitmapBytes(area)) {
      out.truncate(before);
      putNumber(out, BITMAP);
      for (byte bits : Arrays.copyOf(cells.toByteArray(), bitmapBytes(area))) {
        out.add(bits);
      }
    }
  }

  private static BitSet takeCells(ByteBuffer in, int area) {
    int head = takeNumber(in, area + 1);
    if (head == BITMAP) {
      byte[] bitmap = new byte[bitmapBytes(area)];
      in.get(bitmap);
      BitSet cells = BitSet.valueOf(bitmap);
      if (cells.length() > area) {
        throw new IllegalArgumentException("It marks a cell off the grid");
      }
      return cells;
    }
    BitSet cells = new BitSet();
    for (int left = head - 1, cell = -1; left > 0; left--) {
      cell += 1 + takeNumber(in, area - cell - 2);
      cells.set(cell);
    }
    return cells;
  }

  private static int bitmapBytes(int area) {
    return (area + Byte.SIZE - 1) / Byte.SIZE;
  }

  private static void putNumber(IntList out, int number) {
    int rest = number;
    for (; rest >= MORE; rest >>>= BITS_PER_BYTE) {
      out.add(rest | MORE);
    }
    out.add(rest);
  }

  private static int takeNumber(ByteBuffer in, int max) {
    int number = 0;
    for (int i = 0; i < MAX_NUMBER_BYTES; i++) {
      int next = in.get();
      number |= (next & (MORE - 1)) << (i * BITS_PER_BYTE);
      if ((next & MORE) == 0 && number <= max) {
        return number;
      }
      if (number > max) {
        break;
      }
    }
    throw new IllegalArgumentException(
        "It has a number past the limit of " + max + " for its place");
  }
}
