package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.contract.Scores.INFINITE;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.List;

/**
 * The {@link InnerLoop} for falling marks that only solves. It asks a {@link NullWindowSearch}
 * about one target after another. Not thread-safe.
 */
final class GravitySolver implements InnerLoop {
  /** The first look for a quick end may double its steps for each so many empty cells. */
  private static final int EMPTIES_PER_DOUBLING = 3;

  /** After that, it gets one step for so many of the other looks. */
  private static final int OUTWARD_SHARE = 8;

  private final BitGrid grid;
  private final OpeningBook book;
  private final NullWindowSearch search;

  /** For the size of a board that {@link BitGrid#fits}. */
  GravitySolver(int k, Board board, long tableBytes, OpeningBook book) {
    this.book = book;
    grid = new BitGrid(board.rows(), board.cols());
    search =
        new NullWindowSearch(grid, BitLines.of(k, grid), new TranspositionTable(tableBytes), book);
  }

  @Override
  public boolean deepen(RootMoves moves, int round, Meter meter) {
    return false;
  }

  @Override
  public long stepsBeforeSolving() {
    return 0;
  }

  @Override
  public int solve(InProgress state, int alpha, int beta, Meter meter) {
    BitPosition position = BitPosition.of(grid, state.board(), state.turn());
    return scoreOf(score(position, alpha, beta, meter), position);
  }

  /** Proves of each move what the book has of it. */
  @Override
  public void open(RootMoves moves, Meter meter) {
    BitPosition position = BitPosition.of(grid, moves.state().board(), moves.state().turn());
    for (RootMove move : moves) {
      long waiter = position.mover() | grid.bitsOf(List.of(move.cell()));
      int value = book.find(/* mover= */ position.waiter(), waiter);
      int least = -OpeningBook.mostOf(value);
      int most = -OpeningBook.leastOf(value);
      move.proveAtLeast(least > -OpeningBook.SOME_WIN ? scoreOf(least, position) : -INFINITE);
      move.proveAtMost(most < OpeningBook.SOME_WIN ? scoreOf(most, position) : INFINITE);
    }
  }

  /** Turns a score as {@link NullWindowSearch} counts it into one of {@link Scores}. */
  private int scoreOf(int movesLeft, BitPosition position) {
    int plies = grid.countEmpty(position.taken()) + 2 - 2 * Math.abs(movesLeft);
    // The side to move wins by an odd move, and loses by an even one.
    return movesLeft > 0
        ? Scores.winAt(plies - 1 + plies % 2)
        : movesLeft < 0 ? -Scores.winAt(plies - plies % 2) : Scores.DRAW;
  }

  @Override
  public Cell moveThatReaches(InProgress state, int score, Meter meter) {
    BitPosition position = BitPosition.of(grid, state.board(), state.turn());
    int emptiesAtTheEnd = grid.countEmpty(position.taken()) + 1 - Scores.pliesOf(score);
    int movesLeft = Math.max(1, NullWindowSearch.winWith(emptiesAtTheEnd));
    search.bound(position, Integer.signum(score) * movesLeft, meter);
    return grid.cellOf(search.reachingMove());
  }

  /**
   * A fail-soft score, as {@link NullWindowSearch} counts it. Most games are decided late, so
   * working outwards from a draw beats halving the range. But a search for any win can wander far
   * past a quick one, so a share of the steps goes to working inwards from the quickest ends.
   */
  int score(BitPosition position, int alpha, int beta, Meter meter) {
    int known = book.find(position.mover(), position.waiter());
    int empties = grid.countEmpty(position.taken());
    int least = Math.max(-NullWindowSearch.winWith(empties - 1), OpeningBook.leastOf(known));
    int most = Math.min(NullWindowSearch.winWith(empties), OpeningBook.mostOf(known));
    long inwardSteps = beta == alpha + 1 ? 0 : 1L << (empties / EMPTIES_PER_DOUBLING);
    while (least < most && least < beta && most > alpha) {
      boolean inwards = inwardSteps > 0;
      int quickest = (most > -least && beta > 0) || alpha >= 0 ? most : least + 1;
      int nearest = Math.max(Math.max(least, alpha) + 1, Math.min(most, 0));
      int target = inwards ? quickest : nearest;
      long before = meter.spent();
      int bound = search.bound(position, target, meter);
      long spent = meter.spent() - before;
      inwardSteps += inwards ? -spent : spent / OUTWARD_SHARE;
      least = bound >= target ? bound : least;
      most = bound >= target ? most : bound;
    }
    return most <= alpha ? most : least;
  }
}
