package io.github.gridgames.tictactoe.internal.board;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.IntList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Works on 64 cells at once, by shifting their bits a step across the board. That beats walking
 * from cell to cell, where every branch is a coin flip to the processor.
 */
public final class Shifts {
  /** By a board's width, the cells of its first column in its first word. */
  private static final long[] FIRST_COLUMN = new long[PackedMarks.MAX_SIDE + 1];

  static {
    for (int cols = 1; cols <= PackedMarks.MAX_SIDE; cols++) {
      for (int index = 0; index < Long.SIZE; index += cols) {
        FIRST_COLUMN[cols] |= 1L << index;
      }
    }
  }

  private Shifts() {}

  /** The empty cells that are on the last row, or on top of a mark. */
  public static CellMask landings(PackedMarks board) {
    long[] words = new long[board.words()];
    for (int word = 0; word < words.length; word++) {
      long emptyBelow = board.matchesFrom(word * Long.SIZE + board.cols(), Stones.EMPTY);
      words[word] = board.matches(word, Stones.EMPTY) & ~emptyBelow;
    }
    return CellMask.of(board, words);
  }

  /** The empty cells in some of the blocks that divide a board. */
  public static CellMask emptyIn(PackedMarks board, List<Cell> blocks, int height, int width) {
    long[] words = new long[board.words()];
    int span = (height - 1) * board.cols() + width;
    long shape = FIRST_COLUMN[board.cols()] * (-1L >>> -width) & -1L >>> -span;
    for (Cell block : blocks) {
      // Checked as a cell first, the block cannot overflow.
      board.indexOf(block);
      Cell topLeft = new Cell(block.row() * height, block.col() * width);
      int corner = board.cornerOf(topLeft, height, width);
      words[corner / Long.SIZE] |= shape << corner;
      words[(corner + span - 1) / Long.SIZE] |= shape >>> 1 >>> ~corner;
    }
    if (span > Long.SIZE) {
      // The shape did not fit a word.
      Set<Cell> chosen = new HashSet<>(blocks);
      CellMask empty = board.cellsHolding(Stones.EMPTY);
      return empty.filter(
          cell -> chosen.contains(new Cell(cell.row() / height, cell.col() / width)));
    }
    for (int word = 0; word < words.length; word++) {
      words[word] &= board.matches(word, Stones.EMPTY);
    }
    return CellMask.of(board, words);
  }

  /** The cells one step from a cell. The steps are those of an adjacency. */
  public static List<Cell> neighbors(PackedMarks board, Cell cell, List<Cell> steps) {
    int index = board.indexOf(cell);
    if (board.isOneWord()) {
      long around = spread(1L << index, board, 0, steps.size());
      return CellMask.of(board, around & board.matches(0, PackedMarks.ANY));
    }
    IntList around = new IntList(steps.size());
    for (Cell step : steps) {
      if (board.contains(cell.row() + step.row(), cell.col() + step.col())) {
        around.add(index + step.row() * board.cols() + step.col());
      }
    }
    return CellList.of(around.toArray(), board.cols());
  }

  /** The cell, and all cells with its code that steps over such cells reach. */
  public static CellMask group(PackedMarks board, int index, List<Cell> steps) {
    int code = board.get(index);
    if (board.isOneWord()) {
      return CellMask.of(board, flood(1L << index, board, 0, code, steps.size()));
    }
    long[] group = new long[board.words()];
    int word = index / Long.SIZE;
    group[word] = 1L << index;
    // It floods one word at a time, and goes back to the first word into which that spills.
    for (int last = word; word <= last; ) {
      long cells = flood(group[word], board, word, code, steps.size());
      group[word] = cells;
      int next = word + 1;
      for (int i = 0; i < steps.size() && cells != 0; i++) {
        Cell step = steps.get(i);
        long moving = cells & canStep(board, word, step.col());
        int offset = step.row() * board.cols() + step.col();
        int target = word + (offset >> 6);
        if (join(group, target, moving << offset, board, code)) {
          next = Math.min(next, target);
          last = Math.max(last, target);
        }
        if (join(group, target + 1, moving >>> 1 >>> ~offset, board, code)) {
          next = Math.min(next, target + 1);
          last = Math.max(last, target + 1);
        }
      }
      word = next;
    }
    return CellMask.of(board, group);
  }

  /** Adds those of a word's cells that hold the code, and says whether any was new. */
  private static boolean join(long[] group, int word, long cells, PackedMarks board, int code) {
    if (word < 0 || word >= group.length) {
      return false;
    }
    long added = cells & board.matches(word, code) & ~group[word];
    group[word] |= added;
    return added != 0;
  }

  private static long flood(long seeds, PackedMarks board, int word, int code, int directions) {
    long like = board.matches(word, code);
    long cells = seeds;
    for (long added = seeds; added != 0; cells |= added) {
      added = spread(added, board, word, directions) & like & ~cells;
    }
    return cells;
  }

  /**
   * Where one step leads within a word. Four directions are the sides, six add the rising diagonal,
   * and eight the falling one.
   */
  private static long spread(long cells, PackedMarks board, int word, int directions) {
    long left = (cells & canStep(board, word, -1)) >>> 1;
    long right = (cells & canStep(board, word, 1)) << 1;
    long up = cells | (directions > 4 ? right : 0) | (directions > 6 ? left : 0);
    long down = cells | (directions > 4 ? left : 0) | (directions > 6 ? right : 0);
    int cols = board.cols();
    return left | right | (cols < Long.SIZE ? up >>> cols | down << cols : 0);
  }

  /** The cells of a word that have a column to that side: -1 is left, 1 right and 0 neither. */
  private static long canStep(PackedMarks board, int word, int side) {
    int cols = board.cols();
    int edge = side < 0 ? 0 : cols - 1;
    int first = word == 0 ? edge : Math.floorMod(edge - word * Long.SIZE, cols);
    return side == 0 || first >= Long.SIZE ? -1 : ~(FIRST_COLUMN[cols] << first);
  }

  /**
   * Whether a cell may be the end of three in a row, as each cell of a run of four is. It ignores
   * the edges, so only a no is certain.
   */
  static boolean mayEndThree(PackedMarks board, int index, int code) {
    long ahead = board.matchesFrom(index, code);
    long behind = Long.reverse(board.matchesFrom(index - (Long.SIZE - 1), code));
    long threes = 0;
    for (Cell direction : Runs.DIRECTIONS) {
      int stride = direction.row() * board.cols() + direction.col();
      threes |= (ahead & ahead >>> stride) >>> stride | (behind & behind >>> stride) >>> stride;
    }
    // On a wide board, two steps lead out of the word.
    return (threes & 1) != 0 || 2 * (board.cols() + 1) >= Long.SIZE;
  }

  /** Whether a code has a run that is at least so long, on a board of one word. */
  static boolean hasRun(PackedMarks board, int code, int length) {
    long cells = board.word(0, code);
    int cols = board.cols();
    long canGoLeft = cells & ~FIRST_COLUMN[cols];
    long canGoRight = cells & ~(FIRST_COLUMN[cols] << (cols - 1));
    // Each holds the cells from which a run of the length so far leads that way.
    long right = cells;
    long down = cells;
    long downRight = cells;
    long downLeft = cells;
    for (int step = 1; step < length; step++) {
      right = canGoRight & (right >>> 1);
      down = cells & (down >>> cols);
      downRight = canGoRight & (downRight >>> (cols + 1));
      downLeft = canGoLeft & (downLeft >>> (cols - 1));
    }
    return (right | down | downRight | downLeft) != 0;
  }
}
