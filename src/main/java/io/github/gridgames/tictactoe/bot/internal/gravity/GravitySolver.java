package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.gravity.NullWindowSearch.winWith;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.search.ExactSearch;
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

  /** The look for a quick end may double its steps for each so many empty cells. */
  private static final int EMPTIES_PER_DOUBLING = 4;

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
    int score = weakScore(BitPosition.of(grid, board, turn));
    return score > 0 ? Outcome.WIN : score < 0 ? Outcome.LOSS : Outcome.DRAW;
  }

  @Override
  public Analysis bestPlay(Board board, Mark turn) {
    BitPosition position = BitPosition.of(grid, board, turn);
    return bestPlay(position, weakScore(position));
  }

  /** The fastest win or slowest loss, given a score of the right sign that is no further from 0. */
  Analysis bestPlay(BitPosition position, int weakScore) {
    int score = weakScore;
    // Most games are decided late, so working outwards from a draw beats halving the range.
    while (score != 0) {
      int target = score > 0 ? score + 1 : score;
      int bound = search.bound(position, target);
      if ((bound >= target) != (score > 0)) {
        break;
      }
      score = bound;
    }
    return proved(line(position, score, -score), score);
  }

  /** A way to an outcome whose sign is known, in which a loser only avoids losing at once. */
  Analysis anyPlay(BitPosition position, int sign) {
    return proved(line(position, sign < 0 ? ANY : sign, sign > 0 ? ANY : -sign), sign);
  }

  boolean reaches(BitPosition position, int target) {
    return search.bound(position, target) >= target;
  }

  /** A score of the right sign, and no further from 0 than the exact one. */
  private int weakScore(BitPosition position) {
    int empties = grid.countEmpty(position.taken());
    long lastStep = search.steps() + (1L << (empties / EMPTIES_PER_DOUBLING));
    // A search for any win can wander far on an open board, past a win in a few moves.
    for (int quick = winWith(empties); quick > 1 && search.steps() < lastStep; quick--) {
      if (reaches(position, quick)) {
        return quick;
      }
      if (!reaches(position, 1 - quick)) {
        return -quick;
      }
    }
    int bound = search.bound(position, 0);
    return bound != 0 ? bound : Math.max(0, search.bound(position, 1));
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
