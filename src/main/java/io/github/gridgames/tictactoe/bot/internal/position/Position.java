package io.github.gridgames.tictactoe.bot.internal.position;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.RenjuFouls;
import io.github.gridgames.tictactoe.internal.Stones;
import java.util.Arrays;

/**
 * A board for searching, which keeps each empty cell's {@link Shapes} for both sides up to date as
 * moves are played and undone. Cells are indexes into a board with a wall around it, so that
 * walking a line needs no bounds check. Not thread-safe.
 */
public final class Position {
  public static final int DIRECTIONS = 4;

  /** The sides. */
  public static final int X = 0;

  public static final int O = 1;

  private static final byte EMPTY = Stones.EMPTY;
  private static final byte WALL = Stones.OFF_BOARD;
  private static final int PASS = -1;
  private static final int BYTES_PER_CELL = 40;
  private static final int CODE_BITS = DIRECTIONS * Shapes.BITS;
  private static final int CODE_MASK = (1 << CODE_BITS) - 1;
  private static final int CELLS_PER_STEP = 16;

  private final LineRule rule;
  private final int firstSide;
  private final PaddedGrid grid;
  private final int reach;
  private final Shapes shapes;
  private final int nearPlayCarry;
  private final Evaluation evaluation;
  private final ThreatCounts threats;
  private final byte[] threatsOfX;
  private final CellBits nearPlay;

  /** What each cell holds, as {@link Stones} has it. */
  private final byte[] cells;

  /** For each cell and direction, the marks within reach, as {@link Shapes} reads them. */
  private final long[] lines;

  /** For each empty cell, X's four shapes, and O's above them; 0 for any other. */
  private final int[] codes;

  /** Pairs of a cell and its former codes, for undoing. */
  private final IntList changes = new IntList(256);

  private final IntList moves = new IntList();
  private final IntList changesBefore = new IntList();
  private int emptyCount;
  private long key;

  /** Setting up takes time in proportion to the board, which is spent from the meter. */
  public Position(Shapes shapes, Board board, Mark turn, Evaluation evaluation, Meter meter) {
    this.evaluation = evaluation;
    this.shapes = shapes;
    rule = shapes.rule();
    firstSide = sideOf(turn);
    key = Zobrist.ofTurn(firstSide);
    reach = rule.reach();
    grid = gridOf(rule, board);
    meter.spend(grid.size() / CELLS_PER_STEP);
    threatsOfX = rule.renju() ? Fouls.threatTable() : Threats.table();
    nearPlay = new CellBits(grid.size());
    nearPlayCarry = 0x11111111 * (8 - shapes.weakestWithCompany());
    threats = new ThreatCounts(grid.size());
    cells = new byte[grid.size()];
    lines = new long[grid.size() * DIRECTIONS];
    codes = new int[grid.size()];
    Arrays.fill(cells, WALL);
    for (int row = 0; row < board.rows(); row++) {
      Arrays.fill(cells, grid.indexOf(row, 0), grid.indexOf(row, board.cols()), EMPTY);
    }
    addMarks(board, Mark.X, meter);
    addMarks(board, Mark.O, meter);
    for (int row = 0; row < board.rows(); row++) {
      meter.spend(board.cols() / CELLS_PER_STEP);
      for (int col = 0; col < board.cols(); col++) {
        classify(row, col);
      }
    }
    emptyCount = board.emptyCells().size();
  }

  /** About the memory that a position on the board takes. */
  public static long bytes(LineRule rule, Board board) {
    return (long) gridOf(rule, board).size() * BYTES_PER_CELL;
  }

  public static int sideOf(Mark mark) {
    return mark == Mark.X ? X : O;
  }

  private static PaddedGrid gridOf(LineRule rule, Board board) {
    return new PaddedGrid(board.rows(), board.cols(), Math.max(1, rule.reach()));
  }

  private void addMarks(Board board, Mark mark, Meter meter) {
    int side = sideOf(mark);
    for (Cell cell : board.cellsOf(mark)) {
      meter.spend(cell.col() % 4 == 0 ? 1 : 0);
      int index = grid.indexOf(cell);
      cells[index] = (byte) (Stones.X + side);
      key ^= Zobrist.ofMark(index, side);
      toggleLines(index, side);
    }
  }

  private void classify(int row, int col) {
    int cell = grid.indexOf(row, col);
    if (isEmpty(cell)) {
      int both = 0;
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        long walls = grid.wallsAround(row, col, direction, reach);
        lines[cell * DIRECTIONS + direction] |= walls | (walls << Shapes.SIDE_SHIFT);
        both = withLine(both, direction, lines[cell * DIRECTIONS + direction]);
      }
      setCodes(cell, both);
    }
  }

  public void play(int cell) {
    int side = side();
    moves.add(cell);
    changesBefore.add(changes.size());
    key ^= Zobrist.ofMove(cell, side);
    emptyCount--;
    cells[cell] = (byte) (Stones.X + side);
    change(cell, 0);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int step = grid.step(direction);
      // Seen from the first cell of the walk, the move is at the far end, in the highest bit.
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

  /** Hands the turn over with no move, which only a proof may do. */
  public void pass() {
    moves.add(PASS);
    key ^= Zobrist.ofPass();
  }

  public void undo() {
    int cell = moves.removeLast();
    if (cell == PASS) {
      key ^= Zobrist.ofPass();
      return;
    }
    for (int keep = changesBefore.removeLast(); changes.size() > keep; ) {
      int both = changes.removeLast();
      setCodes(changes.removeLast(), both);
    }
    toggleLines(cell, side());
    cells[cell] = EMPTY;
    emptyCount++;
    key ^= Zobrist.ofMove(cell, side());
  }

  /** A taken cell's lines may go stale: all later moves are undone before it is empty again. */
  private void toggleLines(int cell, int side) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int step = grid.step(direction);
      long bit = 1L << (side * Shapes.SIDE_SHIFT + 2 * reach);
      for (int i = -reach, other = cell - reach * step;
          i <= reach;
          i++, other += step, bit >>>= 1) {
        lines[other * DIRECTIONS + direction] ^= cells[other] == EMPTY ? bit : 0;
      }
    }
  }

  /** A cell's codes, with both sides' shapes in one direction replaced by those of the line. */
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
    threats.replace(cell, X, threatsOfX[old & CODE_MASK], threatsOfX[both & CODE_MASK]);
    threats.replace(cell, O, Threats.of(old >>> CODE_BITS), Threats.of(both >>> CODE_BITS));
    evaluation.replace(X, old & CODE_MASK, both & CODE_MASK);
    evaluation.replace(O, old >>> CODE_BITS, both >>> CODE_BITS);
    if (hasCompany(old) != hasCompany(both)) {
      nearPlay.toggle(cell);
    }
  }

  public LineRule rule() {
    return rule;
  }

  public PaddedGrid grid() {
    return grid;
  }

  public ThreatCounts threats() {
    return threats;
  }

  public int reach() {
    return reach;
  }

  /** The side to move. */
  public int side() {
    return (firstSide + moves.size()) & 1;
  }

  /** The moves played since the root. */
  public int ply() {
    return moves.size();
  }

  public long key() {
    return key;
  }

  public int emptyCount() {
    return emptyCount;
  }

  /** Whether the board has no mark. */
  public boolean isBlank() {
    return emptyCount == grid.cellCount();
  }

  public boolean isEmpty(int cell) {
    return cells[cell] == EMPTY;
  }

  /** A side's four shapes in a cell. */
  public int code(int cell, int side) {
    return (codes[cell] >>> (side * CODE_BITS)) & CODE_MASK;
  }

  public int shape(int cell, int side, int direction) {
    return (code(cell, side) >>> (direction * Shapes.BITS)) & Shapes.MASK;
  }

  public int threat(int cell, int side) {
    return side == X ? threatsOfX[code(cell, X)] : Threats.of(code(cell, O));
  }

  /** Whether a mark here would join, or block, a line that has a mark in it and room to win. */
  public boolean isNearPlay(int cell) {
    return hasCompany(codes[cell]);
  }

  /** The first cell from {@code from} on that {@link #isNearPlay}, or -1. */
  public int nextNearPlay(int from) {
    return nearPlay.next(from);
  }

  /** The marks of one side on the four lines through an empty cell, as far as they can matter. */
  public int marksInReach(int cell, int side) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      long line = lines[cell * DIRECTIONS + direction];
      long own = line >>> (side * Shapes.SIDE_SHIFT);
      long other = line >>> ((1 - side) * Shapes.SIDE_SHIFT);
      count += Long.bitCount(own & ~other & ((1L << Shapes.SIDE_SHIFT) - 1));
    }
    return count;
  }

  /** Whether a side may play in an empty cell. */
  public boolean allows(int cell, int side) {
    int foul = rule.hasFouls(side) ? Fouls.of(code(cell, side)) : Fouls.LEGAL;
    if (foul != Fouls.DOUBTFUL) {
      return foul == Fouls.LEGAL;
    }
    Cell point = grid.cellAt(cell);
    return !RenjuFouls.isFoul(
        (row, col) -> cells[grid.indexOf(row, col)], point.row(), point.col());
  }

  private boolean hasCompany(int both) {
    // Tests all eight 4-bit shapes at once. One from 8 up has its top bit set already; the carry
    // is what takes the weakest shape with company, and so every stronger one, up to 8.
    return ((((both & 0x77777777) + nearPlayCarry) | both) & 0x88888888) != 0;
  }

  /** The prospects of the side to move, on the scale of {@link Scores}. */
  public int estimate() {
    return evaluation.estimate(side(), threats);
  }

  /** How much the side to move wants the cell, in hundredths of a natural logarithm of the odds. */
  public int urgency(int cell) {
    return evaluation.urgency(code(cell, side()), code(cell, 1 - side()));
  }

  /** The first cell in which a side has the threat, which must be a four or more, and be there. */
  public int find(int side, int threat) {
    int cell = threats.nextFour(side, 0);
    while (threat(cell, side) != threat) {
      cell = threats.nextFour(side, cell + 1);
    }
    return cell;
  }
}
