package io.github.gridgames.tictactoe.bot.internal.gravity;

/**
 * Guesses which move will settle an exact search soonest. The weights gave the fewest steps on
 * middle games of Connect Four. Not thread-safe.
 */
final class BitOrder {
  /** For each cell where the mover would win, unless the other side wins just below it. */
  private static final int THREAT = 50;

  /** More for one on a level that falls to the mover when the board fills up. */
  private static final int WELL_PLACED_THREAT = 20;

  private static final int FORCING = 20;

  /** A move just below the mover's own threat lets it be blocked. */
  private static final int SPOILING = -60;

  /** For each line across the cell that a side can still complete. */
  private static final int OPEN_LINE = 8;

  private static final int ANY_LINE = 2;
  private static final int LEVEL = 3;

  private final BitGrid grid;
  private final BitLines lines;
  private final int[] steps;
  private final int[] cellWorth = new int[Long.SIZE];

  /** By cell and direction, the first cells of the lines through it. */
  private final long[] through;

  /** By direction, the first cells of the open lines of the position last looked at. */
  private final long[] open;

  private long taken;
  private long moverThreats;
  private long waiterThreats;
  private long moverLevels;

  BitOrder(BitGrid grid, BitLines lines) {
    this.grid = grid;
    this.lines = lines;
    steps = lines.stepsAcross();
    through = new long[Long.SIZE * steps.length];
    open = new long[steps.length];
    for (int direction = 0; direction < steps.length; direction++) {
      for (long firsts = lines.runs(grid.cells, steps[direction]);
          firsts != 0;
          firsts &= firsts - 1) {
        addLine(Long.lowestOneBit(firsts), direction);
      }
    }
    for (int cell = 0; cell < Long.SIZE; cell++) {
      cellWorth[cell] += LEVEL * (cell % grid.stride);
    }
  }

  private void addLine(long first, int direction) {
    for (long rest = lines.spread(first, steps[direction]); rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      through[cell * steps.length + direction] |= first;
      cellWorth[cell] += ANY_LINE;
    }
  }

  /** Prepares to rate the moves of a position. */
  void lookAt(long mover, long waiter, long moverThreats, long waiterThreats) {
    this.moverThreats = moverThreats;
    this.waiterThreats = waiterThreats;
    taken = mover | waiter;
    moverLevels = grid.countEmpty(taken) % 2 == 0 ? ~grid.evenFromTop : grid.evenFromTop;
    for (int direction = 0; direction < steps.length; direction++) {
      int step = steps[direction];
      open[direction] =
          lines.runs(grid.cells & ~waiter, step) | lines.runs(grid.cells & ~mover, step);
    }
  }

  /** Higher for a likelier move, given the mover's threats after it. */
  int rate(long move, long threats) {
    int cell = Long.numberOfTrailingZeros(move);
    int openLines = 0;
    for (int direction = 0; direction < steps.length; direction++) {
      openLines += Long.bitCount(open[direction] & through[cell * steps.length + direction]);
    }
    long playable = grid.playable(taken | move);
    long useful = threats & ~(waiterThreats << 1);
    return cellWorth[cell]
        + OPEN_LINE * openLines
        + THREAT * Long.bitCount(useful)
        + WELL_PLACED_THREAT * Long.bitCount(useful & moverLevels & ~playable)
        + ((threats & playable) != 0 ? FORCING : 0)
        + ((moverThreats & (move << 1)) != 0 ? SPOILING : 0);
  }
}
