package io.github.gridgames.tictactoe.bot.internal.contract;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.InProgress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/**
 * The legal moves that a search chooses among, in its order of preference. Every search of one
 * position writes here, so whenever the budget ends, no move is played that any of them has proved
 * worse than another. Not thread-safe.
 */
public final class RootMoves implements Iterable<RootMove> {
  /** What a {@link Scorer} says of a move that it leaves out. */
  public static final int SKIPPED = Integer.MIN_VALUE;

  /** What it says once its meter has run out. */
  public static final int STOPPED = Integer.MIN_VALUE + 1;

  /** Searches one move for {@link #searchInTurn}. */
  public interface Scorer {
    /**
     * The move's fail-soft score, {@link #SKIPPED} or {@link #STOPPED}. Noting what that proves is
     * the scorer's job.
     *
     * @param tried how many moves were searched before it
     * @param best the best of their scores
     */
    int score(RootMove move, int tried, int best);
  }

  private final InProgress state;
  private final List<RootMove> moves;
  private final int legalMoves;

  private RootMoves(InProgress state, List<RootMove> moves, int legalMoves) {
    this.state = state;
    this.moves = moves;
    this.legalMoves = legalMoves;
  }

  /** For at least one of so many legal moves; -1 if that count is not known. */
  public static RootMoves of(InProgress state, List<Cell> cells, int legalMoves) {
    RootMove[] moves = new RootMove[cells.size()];
    int count = 0;
    for (Cell cell : cells) {
      moves[count++] = new RootMove(cell);
    }
    return new RootMoves(state, Arrays.asList(moves), legalMoves);
  }

  public InProgress state() {
    return state;
  }

  public int size() {
    return moves.size();
  }

  public RootMove get(int rank) {
    return moves.get(rank);
  }

  public RootMove first() {
    return moves.get(0);
  }

  @Override
  public Iterator<RootMove> iterator() {
    return moves.iterator();
  }

  /** A view of the moves from a rank on, which reorders them here too. */
  public RootMoves from(int rank) {
    return new RootMoves(state, moves.subList(rank, size()), legalMoves);
  }

  /** A view of at most so many moves. */
  public RootMoves first(int count) {
    return new RootMoves(state, moves.subList(0, Math.min(size(), count)), legalMoves);
  }

  /** Whether these are all the legal moves, and more than one. */
  public boolean isWhole() {
    return size() > 1 && size() == legalMoves;
  }

  /** A view that ends with the last likely move, which on a huge board leaves out nearly all. */
  public RootMoves throughLikely() {
    int last = size() - 1;
    while (last > 0 && !get(last).isLikely()) {
      last--;
    }
    return first(last + 1);
  }

  /** A view of one of the moves. */
  public RootMoves only(RootMove move) {
    return new RootMoves(state, Arrays.asList(move), legalMoves);
  }

  /** Makes a move the first; the others keep their order. */
  public void prefer(int rank) {
    Collections.rotate(moves.subList(0, rank + 1), 1);
  }

  /** As by rank, for the move in a cell if there is one. Returns the first move. */
  public RootMove prefer(Cell cell) {
    for (int rank = 0; rank < size(); rank++) {
      if (get(rank).cell().equals(cell)) {
        prefer(rank);
        break;
      }
    }
    return first();
  }

  /** A copy, which later searches do not reorder. */
  public List<RootMove> inRowMajorOrder() {
    List<RootMove> copy = new ArrayList<>(moves);
    copy.sort(Comparator.comparing(RootMove::cell));
    return copy;
  }

  /** Equals keep their order. */
  public void sort(Comparator<RootMove> order) {
    moves.sort(order);
  }

  public void shuffle(SplitMix random) {
    for (int i = 0; i < size(); i++) {
      Collections.swap(moves, i, i + random.nextInt(size() - i));
    }
  }

  /** Makes first the most preferred move that is not proved worse than another, and returns it. */
  public RootMove promoteBest() {
    int best = 0;
    for (int rank = 1; rank < size(); rank++) {
      best = get(rank).isProvedBetterThan(get(best)) ? rank : best;
    }
    prefer(best);
    return first();
  }

  /** Whether the best move's outcome is proved, and also that no move has a better one. */
  public boolean isSettled() {
    RootMove best = promoteBest();
    if (best.isWon() || !best.isProved()) {
      return best.isWon();
    }
    for (RootMove move : this) {
      if (best.isRefuted() ? !move.isRefuted() : move.atMost() > Scores.DRAW) {
        return false;
      }
    }
    return true;
  }

  /** Whether the best move's exact score is proved, and also that no move has a better one. */
  public boolean isSolved() {
    RootMove best = promoteBest();
    for (RootMove move : this) {
      if (move.atMost() > best.atLeast()) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is solved, and the best move has the line of perfect play. */
  public boolean isPerfect() {
    return isSolved() && first().hasPerfectLine(state);
  }

  /** As {@link #isSettled}, but a loss counts while dismissed moves are left. */
  public boolean isDecided() {
    return isSettled() || first().isRefuted();
  }

  /**
   * One pass of alpha-beta, which keeps the best move first whenever it is stopped. It leaves out
   * refuted moves, unless the best is one.
   *
   * @return the best score, or {@link #STOPPED}
   */
  public int searchInTurn(int alpha, int beta, Scorer scorer) {
    boolean lost = promoteBest().isRefuted();
    int best = -Scores.INFINITE;
    for (int rank = 0, tried = 0; rank < size() && best < beta; rank++) {
      RootMove move = get(rank);
      int score = move.isRefuted() && !lost ? SKIPPED : scorer.score(move, tried, best);
      if (score == STOPPED) {
        return STOPPED;
      }
      if (score == SKIPPED) {
        continue;
      }
      if (score > Math.max(alpha, best)) {
        move.setEstimate(score);
        prefer(rank);
      } else {
        move.limitEstimate(score);
      }
      best = Math.max(best, score);
      tried++;
    }
    return best;
  }
}
