package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * One pass over the runs of a board that is still in play, for the cells that would complete a
 * line.
 */
public final class RunScan {
  private static final byte EMPTY = 0;
  private static final byte OWN = 1;
  private static final byte OTHER = 2;
  private static final byte WALL = 3;
  private static final int TWO_SINGLES_JOINED = 3;

  private final LineRule rule;
  private final int ownSide;
  private final int stride;
  private final byte[] cells;
  private final BitSet ownCompletions = new BitSet();
  private final BitSet otherCompletions = new BitSet();
  private int longestExtension = -1;
  private int longest;

  public RunScan(LineRule rule, Board board, Mark turn) {
    this.rule = rule;
    ownSide = Position.sideOf(turn);
    stride = board.cols() + 1;
    cells = new byte[(board.rows() + 2) * stride + 1];
    Arrays.fill(cells, WALL);
    for (int row = 0; row < board.rows(); row++) {
      Arrays.fill(cells, indexOf(row, 0), indexOf(row, board.cols()), EMPTY);
    }
    for (Cell cell : board.cellsOf(turn)) {
      cells[indexOf(cell.row(), cell.col())] = OWN;
    }
    for (Cell cell : board.cellsOf(turn.opponent())) {
      cells[indexOf(cell.row(), cell.col())] = OTHER;
    }
    for (int index = stride; index < cells.length - stride; index++) {
      if (cells[index] == OWN || cells[index] == OTHER) {
        measureRunFrom(index, 1);
        measureRunFrom(index, stride - 1);
        measureRunFrom(index, stride);
        measureRunFrom(index, stride + 1);
      } else if (cells[index] == EMPTY && rule.k() == 1) {
        // Any mark is a line of one, and so none is on a board that is still in play.
        ownCompletions.set(index);
      }
    }
  }

  /** The cells where the side that waits would complete a line. */
  public List<Cell> otherCompletions() {
    return cellsOf(otherCompletions);
  }

  public boolean canCompleteOwnLine() {
    return !ownCompletions.isEmpty();
  }

  public boolean completesOwnLine(Cell cell) {
    return ownCompletions.get(indexOf(cell.row(), cell.col()));
  }

  /** The empty cell that would make the longest run of either side. */
  public Optional<Cell> longestExtension() {
    return longestExtension < 0 ? Optional.empty() : Optional.of(cellAt(longestExtension));
  }

  private void measureRunFrom(int first, int step) {
    byte side = cells[first];
    // A lone mark matters only where a gap joins it to another run. If that run is longer, it finds
    // the gap itself. If not, the two make three: no line, and no longer than what is known.
    boolean skipSingles = rule.k() > TWO_SINGLES_JOINED && longest >= TWO_SINGLES_JOINED;
    if ((skipSingles && cells[first + step] != side) || cells[first - step] == side) {
      return;
    }
    int length = 1 + runBeyond(first, step, side);
    extendInto(first - step, -step, length, side);
    extendInto(first + length * step, step, length, side);
  }

  private void extendInto(int index, int step, int length, byte side) {
    if (cells[index] != EMPTY) {
      return;
    }
    int joined = length + 1 + runBeyond(index, step, side);
    if (isLine(joined, side)) {
      (side == OWN ? ownCompletions : otherCompletions).set(index);
    }
    if (joined > longest && joined <= rule.k()) {
      longest = joined;
      longestExtension = index;
    }
  }

  private boolean isLine(int length, byte side) {
    return rule.isLine(length, side == OWN ? ownSide : 1 - ownSide);
  }

  private int runBeyond(int index, int step, byte side) {
    int length = 0;
    while (cells[index + (length + 1) * step] == side) {
      length++;
    }
    return length;
  }

  private int indexOf(int row, int col) {
    return (row + 1) * stride + col + 1;
  }

  private List<Cell> cellsOf(BitSet indexes) {
    List<Cell> found = new ArrayList<>();
    for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
      found.add(cellAt(index));
    }
    return found;
  }

  private Cell cellAt(int index) {
    return new Cell(index / stride - 1, index % stride - 1);
  }
}
