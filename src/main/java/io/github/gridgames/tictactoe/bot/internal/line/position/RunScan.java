package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * One pass over the runs of a board that is still in play, for the cells that would complete a
 * line.
 */
public final class RunScan {
  /** Of equally long runs, the one along the earlier of these directions is preferred. */
  private static final int[] DIRECTIONS = {0, 3, 1, 2};

  private static final int TWO_SINGLES_JOINED = 3;

  private final LineRule rule;
  private final int ownSide;
  private final PaddedGrid grid;
  private final byte[] cells;
  private final BitSet ownCompletions = new BitSet();
  private final BitSet otherCompletions = new BitSet();
  private int longestExtension = -1;
  private int longest;

  public RunScan(LineRule rule, Board board, Mark turn) {
    this.rule = rule;
    ownSide = Position.sideOf(turn);
    grid = new PaddedGrid(board.rows(), board.cols(), 1);
    cells = grid.stonesOf(board);
    for (int index = grid.first(); index <= grid.last(); index++) {
      if (cells[index] == Stones.X || cells[index] == Stones.O) {
        for (int direction : DIRECTIONS) {
          measureRunFrom(index, grid.step(direction));
        }
      } else if (cells[index] == Stones.EMPTY && rule.k() == 1) {
        // Any mark is a line of one, and so none is on a board that is still in play.
        ownCompletions.set(index);
      }
    }
  }

  /** The cells where the side that waits would complete a line. */
  public List<Cell> otherCompletions() {
    List<Cell> found = new ArrayList<>();
    for (int at = otherCompletions.nextSetBit(0);
        at >= 0;
        at = otherCompletions.nextSetBit(at + 1)) {
      found.add(grid.cellAt(at));
    }
    return found;
  }

  public boolean canCompleteOwnLine() {
    return !ownCompletions.isEmpty();
  }

  public boolean completesOwnLine(Cell cell) {
    return ownCompletions.get(grid.indexOf(cell));
  }

  /** The empty cell that would make the longest run of either side. */
  public Optional<Cell> longestExtension() {
    return longestExtension < 0 ? Optional.empty() : Optional.of(grid.cellAt(longestExtension));
  }

  private void measureRunFrom(int first, int step) {
    byte stone = cells[first];
    // A lone mark matters only where a gap joins it to another run. If that run is longer, it finds
    // the gap itself. If not, the two make three: no line, and no longer than what is known.
    boolean skipSingles = rule.k() > TWO_SINGLES_JOINED && longest >= TWO_SINGLES_JOINED;
    if ((skipSingles && cells[first + step] != stone) || cells[first - step] == stone) {
      return;
    }
    int length = 1 + runBeyond(first, step, stone);
    extendInto(first - step, -step, length, stone);
    extendInto(first + length * step, step, length, stone);
  }

  private void extendInto(int index, int step, int length, byte stone) {
    if (cells[index] != Stones.EMPTY) {
      return;
    }
    int joined = length + 1 + runBeyond(index, step, stone);
    int side = stone - Stones.X;
    if (rule.isLine(joined, side)) {
      (side == ownSide ? ownCompletions : otherCompletions).set(index);
    }
    if (joined > longest && joined <= rule.k()) {
      longest = joined;
      longestExtension = index;
    }
  }

  private int runBeyond(int index, int step, byte stone) {
    int length = 0;
    while (cells[index + (length + 1) * step] == stone) {
      length++;
    }
    return length;
  }
}
