package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.gravity.NullWindowSearch.winWith;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.line.search.ExactSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Solves k in a row with falling marks, by asking a {@link NullWindowSearch} about one target after
 * another. Not thread-safe.
 */
public final class GravitySolver implements ExactSearch {
  /** A target that every move reaches. */
  private static final int ANY = -Long.SIZE / 2;

  /** The first look for a quick end may double its steps for each so many empty cells. */
  private static final int EMPTIES_PER_DOUBLING = 3;

  /** After that, it gets one step for so many of the other looks. */
  private static final int OUTWARD_SHARE = 8;

  private final BitGrid grid;
  private final BitLines lines;
  private final NullWindowSearch search;

  GravitySolver(BitGrid grid, BitLines lines, PositionTable table, Meter meter) {
    this.grid = grid;
    this.lines = lines;
    search = new NullWindowSearch(grid, lines, table, meter);
  }

  /**
   * A solver for one size, or empty unless {@code (rows + 1) * cols} is at most 64. Every board of
   * up to 32 cells is within that.
   */
  public static Optional<ExactSearch> of(int k, int rows, int cols, Meter meter) {
    if (!BitGrid.fits(rows, cols)) {
      return Optional.empty();
    }
    BitGrid grid = new BitGrid(rows, cols);
    return Optional.of(
        new GravitySolver(grid, BitLines.of(k, grid), new PositionTable(meter), meter));
  }

  @Override
  public Outcome outcome(Board board, Mark turn) {
    int sign = Integer.signum(score(BitPosition.of(grid, board, turn), false));
    return sign > 0 ? Outcome.WIN : sign < 0 ? Outcome.LOSS : Outcome.DRAW;
  }

  @Override
  public Analysis bestPlay(Board board, Mark turn) {
    return bestPlay(BitPosition.of(grid, board, turn));
  }

  Analysis bestPlay(BitPosition position) {
    int score = score(position, true);
    return proved(line(position, score, -score), score);
  }

  /** A way to an outcome whose sign is known, in which a loser only avoids losing at once. */
  Analysis anyPlay(BitPosition position, int sign) {
    return proved(line(position, sign < 0 ? ANY : sign, sign > 0 ? ANY : -sign), sign);
  }

  boolean reaches(BitPosition position, int target) {
    return search.bound(position, target) >= target;
  }

  /**
   * The exact score, or just one of the right sign. Most games are decided late, so working
   * outwards from a draw beats halving the range. But a search for any win can wander far past a
   * quick one, so a share of the steps goes to working inwards from the quickest ends.
   */
  private int score(BitPosition position, boolean exact) {
    int empties = grid.countEmpty(position.taken());
    int least = -winWith(empties - 1);
    int most = winWith(empties);
    long inwardSteps = 1L << (empties / EMPTIES_PER_DOUBLING);
    while (least < most && (exact || (least <= 0 && most >= 0))) {
      boolean inwards = inwardSteps > 0;
      int quickest = most > -least ? most : least + 1;
      int target = inwards ? quickest : Math.max(least + 1, Math.min(most, 0));
      long before = search.steps();
      int bound = search.bound(position, target);
      long spent = search.steps() - before;
      inwardSteps += inwards ? -spent : spent / OUTWARD_SHARE;
      least = bound >= target ? bound : least;
      most = bound >= target ? most : bound;
    }
    return most < 0 ? most : least;
  }

  /** Plays to the end, each side keeping to a target that it is known to reach. */
  private List<Cell> line(BitPosition start, int moverTarget, int waiterTarget) {
    List<Cell> line = new ArrayList<>();
    BitPosition position = start;
    while (position.moves() != 0 && !lines.anyWithin(position.waiter())) {
      search.bound(position, line.size() % 2 == 0 ? moverTarget : waiterTarget);
      line.add(grid.cellOf(search.reachingMove()));
      position = position.after(search.reachingMove(), grid);
    }
    return line;
  }

  private static Analysis proved(List<Cell> line, int score) {
    return new Analysis(line, (Integer.signum(score) + 1) / 2.0, true);
  }
}
