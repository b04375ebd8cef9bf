package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A board with at most 64 empty cells, as {@link MakerBreakerSearch} sees it: each empty cell is a
 * bit, and each stretch of k cells that a side can still fill is the set of bits that it lacks.
 * Immutable.
 */
final class OpenWindows {
  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

  private final int k;
  private final Board board;
  private final List<Cell> empty;

  OpenWindows(int k, Board board) {
    this.k = k;
    this.board = board;
    empty = List.copyOf(board.emptyCells());
  }

  /** A window without an empty cell would be a line, so all of them pass through one. */
  long[] of(Mark mark) {
    LongStream.Builder windows = LongStream.builder();
    for (Cell cell : empty) {
      for (int[] direction : DIRECTIONS) {
        int behind = openCells(cell, -1, direction, mark);
        long[] line = new long[behind + 1 + openCells(cell, 1, direction, mark)];
        Arrays.setAll(line, i -> bitOf(step(cell, i - behind, direction)));
        // Bits differ from cell to cell, so toggling one adds it to the window or takes it out.
        long window = 0;
        for (int i = 0; i < line.length; i++) {
          window ^= line[i] ^ (i >= k ? line[i - k] : 0);
          if (i >= k - 1) {
            windows.add(window);
          }
        }
      }
    }
    return windows.build().distinct().toArray();
  }

  /** Each turn or reflection that leaves the board as it is, as where it takes each bit. */
  List<int[]> symmetries() {
    List<int[]> symmetries = new ArrayList<>();
    for (Symmetry symmetry : Symmetry.of(board)) {
      int[] images = new int[empty.size()];
      Arrays.setAll(images, bit -> empty.indexOf(symmetry.apply(empty.get(bit), board)));
      symmetries.add(images);
    }
    return symmetries;
  }

  /** The cells, up to k - 1, that follow one way without the edge or the other mark. */
  private int openCells(Cell from, int way, int[] direction, Mark mark) {
    int count = 0;
    while (count < k - 1 && isOpen(step(from, way * (count + 1), direction), mark)) {
      count++;
    }
    return count;
  }

  private long bitOf(Cell cell) {
    return board.markAt(cell).isEmpty() ? 1L << empty.indexOf(cell) : 0;
  }

  private boolean isOpen(Cell cell, Mark mark) {
    return board.contains(cell) && board.markAt(cell).orElse(mark) == mark;
  }

  private static Cell step(Cell from, int count, int[] direction) {
    return new Cell(from.row() + count * direction[0], from.col() + count * direction[1]);
  }
}
