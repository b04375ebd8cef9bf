package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.Arrays;

/**
 * A board for searching, which keeps each empty cell's {@link Shapes} for both sides up to date as
 * moves are played and undone. Side 0 moves first. Cells are indexes into a board with a wall
 * around it, so that walking a line needs no bounds check. Not thread-safe.
 */
final class Position {
  static final int DIRECTIONS = 4;

  private static final byte EMPTY = 0;
  private static final byte TAKEN = 1;
  private static final byte WALL = 2;
  private static final int CODE_BITS = DIRECTIONS * Shapes.BITS;
  private static final int CODE_MASK = (1 << CODE_BITS) - 1;
  private static final int CELLS_PER_STEP = 16;

  private final Frame frame;
  private final int reach;
  private final Shapes shapes;
  private final int livelyCarry;
  private final Weights weights;
  private final Tally tally;
  private final byte[] cells;

  /** For each cell and direction, the marks within reach, as {@link Shapes} reads them. */
  private final long[] lines;

  /** For each empty cell, side 0's four shapes, and side 1's above them; 0 for any other. */
  private final int[] codes;

  /** Pairs of a cell and its former codes, for undoing. */
  private final IntList changes = new IntList(256);

  private final IntList moves = new IntList();
  private final IntList changesBefore = new IntList();
  private int emptyCount;
  private long key;

  /** Setting up takes time in proportion to the board, which is spent from the meter. */
  Position(LineRule rule, Board board, Mark turn, Weights weights, Meter meter) {
    this.weights = weights;
    reach = rule.reach();
    frame = new Frame(board.rows(), board.cols(), Math.max(1, reach));
    meter.spend(frame.size() / CELLS_PER_STEP);
    shapes = new Shapes(rule);
    livelyCarry = 0x11111111 * (8 - shapes.weakestWithCompany());
    tally = new Tally(weights, frame.size());
    cells = new byte[frame.size()];
    lines = new long[frame.size() * DIRECTIONS];
    codes = new int[frame.size()];
    Arrays.fill(cells, WALL);
    for (int row = 0; row < board.rows(); row++) {
      Arrays.fill(cells, frame.indexOf(row, 0), frame.indexOf(row, board.cols()), EMPTY);
    }
    addMarks(board, turn, 0, meter);
    addMarks(board, turn.opponent(), 1, meter);
    for (int row = 0; row < board.rows(); row++) {
      meter.spend(board.cols() / CELLS_PER_STEP);
      for (int col = 0; col < board.cols(); col++) {
        classify(row, col);
      }
    }
    emptyCount = board.emptyCells().size();
  }

  private void addMarks(Board board, Mark mark, int side, Meter meter) {
    for (Cell cell : board.cellsOf(mark)) {
      meter.spend(cell.col() % 4 == 0 ? 1 : 0);
      cells[frame.indexOf(cell.row(), cell.col())] = TAKEN;
      toggleLines(frame.indexOf(cell.row(), cell.col()), side);
    }
  }

  private void classify(int row, int col) {
    int cell = frame.indexOf(row, col);
    if (isEmpty(cell)) {
      int both = 0;
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        long walls = frame.wallsAround(row, col, direction, reach);
        lines[cell * DIRECTIONS + direction] |= walls | (walls << Shapes.SIDE_SHIFT);
        both = withLine(both, direction, lines[cell * DIRECTIONS + direction]);
      }
      setCodes(cell, both);
    }
  }

  void play(int cell) {
    int side = side();
    moves.add(cell);
    changesBefore.add(changes.size());
    key ^= keyOf(cell, side);
    emptyCount--;
    cells[cell] = TAKEN;
    change(cell, 0);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int step = frame.step(direction);
      long bit = 1L << (side * Shapes.SIDE_SHIFT + 2 * reach);
      for (int i = -reach, other = cell - reach * step;
          i <= reach;
          i++, other += step, bit >>>= 1) {
        if (cells[other] == EMPTY) {
          long line = lines[other * DIRECTIONS + direction] ^ bit;
          lines[other * DIRECTIONS + direction] = line;
          int both = withLine(codes[other], direction, line);
          if (both != codes[other]) {
            change(other, both);
          }
        }
      }
    }
  }

  void undo() {
    int cell = moves.removeLast();
    for (int keep = changesBefore.removeLast(); changes.size() > keep; ) {
      int both = changes.removeLast();
      setCodes(changes.removeLast(), both);
    }
    toggleLines(cell, side());
    cells[cell] = EMPTY;
    emptyCount++;
    key ^= keyOf(cell, side());
  }

  /** A taken cell's lines may go stale: all later moves are undone before it is empty again. */
  private void toggleLines(int cell, int side) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int step = frame.step(direction);
      long bit = 1L << (side * Shapes.SIDE_SHIFT + 2 * reach);
      for (int i = -reach, other = cell - reach * step;
          i <= reach;
          i++, other += step, bit >>>= 1) {
        lines[other * DIRECTIONS + direction] ^= cells[other] == EMPTY ? bit : 0;
      }
    }
  }

  private int withLine(int both, int direction, long line) {
    int pair = shapes.of(line);
    int spread = (pair & Shapes.MASK) | ((pair >>> Shapes.BITS) << CODE_BITS);
    int shift = direction * Shapes.BITS;
    return (both & ~((Shapes.MASK | (Shapes.MASK << CODE_BITS)) << shift)) | (spread << shift);
  }

  private void change(int cell, int both) {
    changes.add(cell);
    changes.add(codes[cell]);
    setCodes(cell, both);
  }

  private void setCodes(int cell, int both) {
    int old = codes[cell];
    codes[cell] = both;
    tally.replace(cell, 0, old & CODE_MASK, both & CODE_MASK);
    tally.replace(cell, 1, old >>> CODE_BITS, both >>> CODE_BITS);
  }

  private static long keyOf(int cell, int side) {
    return SplitMix.hash(2L * cell + side);
  }

  Frame frame() {
    return frame;
  }

  Tally tally() {
    return tally;
  }

  int reach() {
    return reach;
  }

  /** The side to move. */
  int side() {
    return moves.size() & 1;
  }

  /** The moves played since the root. */
  int ply() {
    return moves.size();
  }

  long key() {
    return key;
  }

  int emptyCount() {
    return emptyCount;
  }

  /** Whether the board has no mark. */
  boolean isBlank() {
    return emptyCount == frame.cellCount();
  }

  boolean isEmpty(int cell) {
    return cells[cell] == EMPTY;
  }

  /** A side's four shapes in a cell. */
  int code(int cell, int side) {
    return (codes[cell] >>> (side * CODE_BITS)) & CODE_MASK;
  }

  int shape(int cell, int side, int direction) {
    return (code(cell, side) >>> (direction * Shapes.BITS)) & Shapes.MASK;
  }

  int threat(int cell, int side) {
    return weights.threat(code(cell, side));
  }

  /** Whether a mark here would join, or block, a line that has a mark in it and room to win. */
  boolean isLively(int cell) {
    // Adding to each shape at once carries the lively ones into their top bit.
    int both = codes[cell];
    return ((((both & 0x77777777) + livelyCarry) | both) & 0x88888888) != 0;
  }

  /** How much the side to move wants the cell, in hundredths of a natural logarithm of the odds. */
  int urgency(int cell) {
    return weights.urgency(code(cell, side()), code(cell, 1 - side()));
  }

  /** The first cell in which a side has the threat, which must be a four or more, and be there. */
  int find(int side, int threat) {
    int cell = tally.nextFour(side, 0);
    while (threat(cell, side) != threat) {
      cell = tally.nextFour(side, cell + 1);
    }
    return cell;
  }
}
