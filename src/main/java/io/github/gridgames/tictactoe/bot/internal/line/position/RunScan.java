package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.board.Stones;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** One pass over a board that is still in play, for the cells that would complete a line. */
public final class RunScan {
  private final LineRule rule;
  private final int ownSide;
  private final PaddedGrid grid;
  private final byte[] cells;
  private final Set<Cell> ownCompletions = new LinkedHashSet<>();
  private final Set<Cell> otherCompletions = new LinkedHashSet<>();
  private int longestExtension = -1;
  private int longest = 1;

  public RunScan(LineRule rule, Board board, Mark turn) {
    this.rule = rule;
    ownSide = Position.sideOf(turn);
    grid = new PaddedGrid(board.rows(), board.cols(), 1);
    cells = grid.stonesOf(board);
    for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
      int step = grid.step(direction);
      for (int cell = grid.first(), last = grid.last(); cell <= last; cell++) {
        boolean alone = cells[cell - step] == Stones.EMPTY && cells[cell + step] == Stones.EMPTY;
        if (cells[cell] == Stones.EMPTY && (!alone || rule.k() == 1)) {
          measure(cell, step, ownSide, ownCompletions);
          measure(cell, step, 1 - ownSide, otherCompletions);
        }
      }
    }
  }

  /** The cells where the side that waits would complete a line. */
  public Set<Cell> otherCompletions() {
    return otherCompletions;
  }

  public Set<Cell> ownCompletions() {
    return ownCompletions;
  }

  /** The empty cell that would make the longest run of either side. */
  public Optional<Cell> longestExtension() {
    return longestExtension < 0 ? Optional.empty() : Optional.of(grid.cellAt(longestExtension));
  }

  private void measure(int cell, int step, int side, Set<Cell> completions) {
    int length = 1 + runBeyond(cell, step, side) + runBeyond(cell, -step, side);
    if (rule.isLine(length, side)) {
      completions.add(grid.cellAt(cell));
    }
    if (length > longest && length <= rule.k()) {
      longest = length;
      longestExtension = cell;
    }
  }

  private int runBeyond(int cell, int step, int side) {
    int length = 0;
    while (cells[cell + (length + 1) * step] == Stones.X + side) {
      length++;
    }
    return length;
  }
}
