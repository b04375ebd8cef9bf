package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.Zobrist;
import io.github.gridgames.tictactoe.internal.board.RenjuFouls;
import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.BitSet;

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

  /** In place of a move's cell. */
  public static final int PASS = -1;

  private static final int BYTES_PER_CELL = 24;
  private static final int CODE_BITS = DIRECTIONS * Shapes.BITS;
  private static final int CODE_MASK = (1 << CODE_BITS) - 1;
  private static final int CELLS_PER_STEP = 16;
  private static final int MARKS_PER_STEP = 4;

  private final LineRule rule;
  private final int firstSide;
  private final PaddedGrid grid;
  private final int reach;
  private final Shapes shapes;
  private final Evaluation evaluation;
  private final ThreatCounts threats;
  private final CellLines lines;

  /** What each cell holds, as {@link Stones} has it. */
  private final byte[] cells;

  /** For each empty cell, X's four shapes, and O's above them; 0 for any other. */
  private final int[] codes;

  /**
   * The cells that were near play at the root or whose codes have changed since, even by a move
   * that was undone. Keeping the exact set would slow every move, so this one is sifted when asked.
   */
  private final CellBits touched;

  private final CodeChanges changes = new CodeChanges();
  private final IntList moves = new IntList();
  private int emptyCount;
  private long key;

  /** Setting up takes time in proportion to the board, which is spent from the meter. */
  public Position(
      Shapes shapes, Board board, Mark turn, Evaluation.Factory evaluations, Meter meter) {
    this.shapes = shapes;
    rule = shapes.rule();
    firstSide = sideOf(turn);
    key = Zobrist.ofTurn(firstSide);
    reach = rule.reach();
    grid = gridOf(rule, board);
    meter.spend(grid.size() / CELLS_PER_STEP);
    touched = new CellBits(grid.size());
    threats = new ThreatCounts(rule, grid.size());
    cells = grid.stonesOf(board);
    codes = new int[grid.size()];
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        meter.spend(cell.col() % MARKS_PER_STEP == 0 ? 1 : 0);
        key ^= Zobrist.ofMark(grid.indexOf(cell), sideOf(mark));
      }
    }
    lines = new CellLines(grid, reach, cells);
    for (int row = 0; row < board.rows(); row++) {
      meter.spend(board.cols() / CELLS_PER_STEP);
      for (int col = 0; col < board.cols(); col++) {
        classify(grid.indexOf(row, col));
      }
    }
    emptyCount = board.emptyCells().size();
    evaluation = evaluations.evaluationOf(this);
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

  private void classify(int cell) {
    if (isEmpty(cell)) {
      int both = 0;
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        both |= spread(shapes.of(lines.lineAt(cell, direction)), direction);
      }
      codes[cell] = both;
      threats.replace(cell, 0, both);
      if (Shapes.atLeast(both, shapes.weakestNearPlay()) != 0) {
        touched.add(cell);
      }
    }
  }

  public void play(int cell) {
    int side = side();
    moves.add(cell);
    key ^= Zobrist.ofMove(cell, side);
    emptyCount--;
    cells[cell] = (byte) (Stones.X + side);
    changes.beginMove(DIRECTIONS * 2 * reach + 1);
    flipCodes(cell, codes[cell]);
    lines.toggle(cell, side);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      reshapeLine(cell, direction);
    }
  }

  private void reshapeLine(int cell, int direction) {
    ShapeChanges known = shapes.changes();
    int step = grid.step(direction);
    int at =
        known.find(
            lines.stretch(cell, direction, X, 2 * reach),
            lines.stretch(cell, direction, O, 2 * reach));
    for (int word = 0; word < known.words(); word++) {
      for (long left = known.word(at + word); left != 0; ) {
        int shift = Long.numberOfTrailingZeros(left) & -Byte.SIZE;
        long flips = left & (0xFFL << shift);
        left ^= flips;
        int other = cell + known.distanceOf(word * Long.BYTES + (shift >>> 3)) * step;
        flipCodes(other, spread((int) (flips >>> shift), direction));
      }
    }
  }

  /** Hands the turn over with no move. */
  public void pass() {
    moves.add(PASS);
    changes.beginMove(0);
    key ^= Zobrist.ofPass();
  }

  public void undo() {
    int cell = moves.removeLast();
    for (int i = changes.startOf(ply()), end = changes.startOf(ply() + 1); i < end; i++) {
      codes[changes.cell(i)] = changes.before(i);
      threats.replace(changes.cell(i), changes.after(i), changes.before(i));
    }
    changes.dropMove();
    evaluation.backTo(ply());
    if (cell == PASS) {
      key ^= Zobrist.ofPass();
      return;
    }
    int side = side();
    lines.toggle(cell, side);
    cells[cell] = Stones.EMPTY;
    emptyCount++;
    key ^= Zobrist.ofMove(cell, side);
  }

  /** Moves X's and O's shape along one direction to their bits in a cell's codes. */
  private static int spread(int pair, int direction) {
    return ((pair & Shapes.MASK) | ((pair >>> Shapes.BITS) << CODE_BITS))
        << (direction * Shapes.BITS);
  }

  private void flipCodes(int cell, int flips) {
    int before = codes[cell];
    codes[cell] = before ^ flips;
    touched.add(cell);
    changes.add(cell, before, before ^ flips);
    threats.replace(cell, before, before ^ flips);
  }

  public CodeChanges changes() {
    return changes;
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

  /** The cell of the move so many after the root. */
  public int move(int ply) {
    return moves.get(ply);
  }

  public long key() {
    return key;
  }

  public long keyAfter(int move) {
    return key ^ Zobrist.ofMove(move, side());
  }

  public int emptyCount() {
    return emptyCount;
  }

  /** Whether the board has no mark. */
  public boolean isBlank() {
    return emptyCount == grid.rows() * grid.cols();
  }

  public boolean isEmpty(int cell) {
    return cells[cell] == Stones.EMPTY;
  }

  public boolean holds(int cell, int side) {
    return cells[cell] == Stones.X + side;
  }

  /** A side's four shapes in a cell. */
  public int code(int cell, int side) {
    return codeOf(codes[cell], side);
  }

  /** A side's part of both sides' codes. */
  public static int codeOf(int codes, int side) {
    return (codes >>> (side * CODE_BITS)) & CODE_MASK;
  }

  public int shape(int cell, int side, int direction) {
    return Shapes.at(code(cell, side), direction);
  }

  public int threat(int cell, int side) {
    return threats.threatOf(codes[cell], side);
  }

  /**
   * Refills the list with the cells near play, in order: those where a mark would join, or block, a
   * line that has a mark in it and room to win.
   */
  public IntList listNearPlay(IntList list) {
    touched.sift(codes, shapes.weakestNearPlay(), -1, list);
    return list;
  }

  /**
   * Refills the list with the cells where a side makes at least a shape, from two to open three.
   */
  public void listMaking(int side, int shape, IntList list) {
    touched.sift(codes, shape, CODE_MASK << (side * CODE_BITS), list);
  }

  /** The marks of one side on the four lines through an empty cell, as far as they can matter. */
  public int marksInReach(int cell, int side) {
    return lines.marksInReach(cell, side);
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

  /** Whether Black is not sure to be allowed an empty cell, by its four lines alone. */
  public boolean mayBeFoul(int cell) {
    return rule.renju() && Fouls.of(code(cell, X)) != Fouls.LEGAL;
  }

  /** Adds the cell, and all those that are read in judging a black stone there. */
  public void addCellsThatDecideFoul(int cell, BitSet read) {
    Cell point = grid.cellAt(cell);
    read.set(cell);
    RenjuFouls.isFoul(
        (row, col) -> {
          read.set(grid.indexOf(row, col));
          return cells[grid.indexOf(row, col)];
        },
        point.row(),
        point.col());
  }

  /** Whether two cells are within reach of each other on a line. */
  public boolean isInLine(int cell, int other) {
    int gap = Math.abs(cell - other);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      int step = grid.step(direction);
      if (gap <= step * reach && gap % step == 0) {
        return true;
      }
    }
    return false;
  }

  /** The prospects of the side to move, on the scale of {@link Scores}. */
  public int estimate() {
    return evaluation.estimate();
  }

  /**
   * How likely the cell is to be the best move, in hundredths of a natural logarithm of the odds.
   */
  public int urgency(int cell) {
    return evaluation.urgency(cell);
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
