package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.internal.board.RenjuFouls;
import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;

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

  /** A position's key is the exclusive or of its marks' keys, and of this if O is to move. */
  private static final long TURN_KEY = SplitMix.hash(-2);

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

  /** Under gravity, the lowest empty cell of each column. */
  private final CellBits landings;

  /** What the moves did to the codes: each change is a cell, its old codes and its new ones. */
  private int[] changes = {};

  private int changesEnd;

  /** Where each move's changes begin. */
  private final IntList starts = new IntList();

  private final IntList moves = new IntList();
  private int emptyCount;
  private long key;

  /** Setting up takes time in proportion to the board, which is spent from the meter. */
  public Position(
      Shapes shapes, Board board, Mark turn, Evaluation.Factory evaluations, Meter meter) {
    this.shapes = shapes;
    rule = shapes.rule();
    firstSide = sideOf(turn);
    key = firstSide == X ? 0 : TURN_KEY;
    reach = rule.reach();
    grid = gridOf(rule, board);
    meter.spend(grid.size() / CELLS_PER_STEP);
    touched = new CellBits(grid.size());
    landings = new CellBits(grid.size());
    threats = new ThreatCounts(rule, grid.size());
    cells = grid.stonesOf(board);
    codes = new int[grid.size()];
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        meter.spend(cell.col() % MARKS_PER_STEP == 0 ? 1 : 0);
        key ^= keyOf(grid.indexOf(cell), sideOf(mark));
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

  private static long keyOf(int cell, int side) {
    return SplitMix.hash(2L * cell + side);
  }

  private void classify(int cell) {
    if (isEmpty(cell)) {
      int both = 0;
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        int ofX = (int) lines.stretch(cell, direction, X, reach);
        int ofO = (int) lines.stretch(cell, direction, O, reach);
        both |= spread(shapes.of(ofX, ofO), direction);
      }
      codes[cell] = both;
      threats.replace(cell, 0, both);
      if (Shapes.atLeast(both, shapes.weakestNearPlay()) != 0) {
        touched.add(cell);
      }
      if (rule.gravity() && isSupported(cell)) {
        landings.add(cell);
      }
    }
  }

  public void play(int cell) {
    int side = side();
    moves.add(cell);
    emptyCount--;
    cells[cell] = (byte) (Stones.X + side);
    starts.add(changesEnd);
    int mostEnd = changesEnd + 3 * (DIRECTIONS * 2 * reach + 1);
    changes = mostEnd > changes.length ? Arrays.copyOf(changes, 2 * mostEnd) : changes;
    flipCodes(cell, codes[cell]);
    toggle(cell, side);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      reshapeLine(cell, direction);
    }
  }

  /** Adds or removes a mark. */
  private void toggle(int cell, int side) {
    key ^= keyOf(cell, side) ^ TURN_KEY;
    lines.toggle(cell, side);
    if (rule.gravity()) {
      landings.toggle(cell, 1);
      landings.toggle(cell - grid.down(), isEmpty(cell - grid.down()) ? 1 : 0);
    }
  }

  private void reshapeLine(int cell, int direction) {
    ShapeChanges known = shapes.changes();
    int step = grid.step(direction);
    int at =
        known.find(
            lines.stretch(cell, direction, X, 2 * reach),
            lines.stretch(cell, direction, O, 2 * reach));
    for (int word = 0; word < known.words; word++) {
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
    starts.add(changesEnd);
    key ^= TURN_KEY;
  }

  public void undo() {
    int cell = moves.removeLast();
    int start = starts.removeLast();
    for (int i = start; i < changesEnd; i += 3) {
      codes[changes[i]] = changes[i + 1];
      threats.replace(changes[i], changes[i + 2], changes[i + 1]);
    }
    changesEnd = start;
    evaluation.backTo(ply());
    if (cell == PASS) {
      key ^= TURN_KEY;
      return;
    }
    toggle(cell, side());
    cells[cell] = Stones.EMPTY;
    emptyCount++;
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
    changes[changesEnd] = cell;
    changes[changesEnd + 1] = before;
    changes[changesEnd + 2] = before ^ flips;
    changesEnd += 3;
    threats.replace(cell, before, before ^ flips);
  }

  /** What the move so many after the root adds to a {@link CellSum}. */
  int gainAt(int ply, IntBinaryOperator worth) {
    int end = ply + 1 < starts.size() ? starts.get(ply + 1) : changesEnd;
    int gain = 0;
    for (int i = starts.get(ply); i < end; i += 3) {
      gain += worth.applyAsInt(changes[i], changes[i + 2]);
      gain -= worth.applyAsInt(changes[i], changes[i + 1]);
    }
    return gain;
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
    return key ^ keyOf(move, side()) ^ TURN_KEY;
  }

  public int emptyCount() {
    return emptyCount;
  }

  public boolean isEmpty(int cell) {
    return cells[cell] == Stones.EMPTY;
  }

  public boolean holds(int cell, int side) {
    return cells[cell] == Stones.X + side;
  }

  int codes(int cell) {
    return codes[cell];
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

  /** Under gravity the cell may still be out of reach. */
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

  /** Under gravity, the first cell from {@code from} on where a mark can land; or -1. */
  public int nextLanding(int from) {
    return landings.next(from);
  }

  /** Whether a mark would stay in the cell, and not fall further. */
  private boolean isSupported(int cell) {
    return !rule.gravity() || !isEmpty(cell + grid.down());
  }

  /** Whether a side may play in an empty cell. */
  public boolean allows(int cell, int side) {
    int foul = rule.hasFouls(side) ? Fouls.of(code(cell, side)) : Fouls.LEGAL;
    return foul == Fouls.DOUBTFUL
        ? !isFoul(cell, read -> {})
        : foul == Fouls.LEGAL && isSupported(cell);
  }

  /** Whether Black is not sure to be allowed an empty cell, by its four lines alone. */
  public boolean mayBeFoul(int cell) {
    return rule.renju() && Fouls.of(code(cell, X)) != Fouls.LEGAL;
  }

  /** Judges a black stone by the rules, and tells of each cell that they read. */
  public boolean isFoul(int cell, IntConsumer reader) {
    Cell point = grid.cellAt(cell);
    Stones stones =
        (row, col) -> {
          reader.accept(grid.indexOf(row, col));
          return cells[grid.indexOf(row, col)];
        };
    return RenjuFouls.isFoul(stones, point.row(), point.col());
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

  /** In how many cells a side could complete a line now. */
  public int fives(int side) {
    int count = threats.count(side, Threats.FIVE);
    if (rule.gravity() && count > 0) {
      for (int at = threats.nextFour(side, 0); at >= 0; at = threats.nextFour(side, at + 1)) {
        count -= isSupported(at) ? 0 : 1;
      }
    }
    return count;
  }

  /** The first of a side's {@link #fives}, of which there must be one. */
  public int firstFive(int side) {
    int cell = threats.nextFour(side, 0);
    while (threat(cell, side) != Threats.FIVE || !isSupported(cell)) {
      cell = threats.nextFour(side, cell + 1);
    }
    return cell;
  }
}
