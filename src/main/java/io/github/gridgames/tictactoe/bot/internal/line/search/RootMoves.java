package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * The moves that a search chooses among, in its order of preference, and all that has been proved
 * of each. Every search of one position writes here, so whenever the budget ends, no move is played
 * that any of them has proved worse than another. Not thread-safe.
 */
public final class RootMoves {
  /** A move, and the bounds on its true score. */
  private static final class Entry {
    private final int move;
    private int atLeast = -Scores.INFINITE;
    private int atMost = Scores.INFINITE;

    Entry(int move) {
      this.move = move;
    }

    boolean isBetterThan(Entry other) {
      return (Scores.isWin(atLeast) && atLeast > other.atLeast)
          || (Scores.isLoss(other.atMost) && atMost > other.atMost)
          || (atLeast >= other.atMost && atMost > other.atLeast);
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private boolean complete;

  /**
   * The list is complete if every move that it leaves out is known to lose, or not to be wanted.
   */
  public RootMoves(int[] moves, boolean complete) {
    add(moves, complete);
  }

  public void add(int[] moves, boolean nowComplete) {
    for (int move : moves) {
      entries.add(new Entry(move));
    }
    complete = nowComplete;
  }

  boolean isComplete() {
    return complete;
  }

  public int size() {
    return entries.size();
  }

  public int get(int rank) {
    return entries.get(rank).move;
  }

  /** The move's place, or -1. */
  public int rankOf(int move) {
    for (int rank = 0; rank < size(); rank++) {
      if (get(rank) == move) {
        return rank;
      }
    }
    return -1;
  }

  /** Makes a move the first; the others keep their order. */
  public void prefer(int rank) {
    entries.add(0, entries.remove(rank));
  }

  /** Puts the most urgent first; equals keep their order. */
  public void sortBy(IntUnaryOperator urgency) {
    entries.sort(Comparator.comparingInt(entry -> -urgency.applyAsInt(entry.move)));
  }

  /** Puts the first so many moves in a random order. */
  public void shuffle(int count, SplitMix random) {
    int size = Math.min(count, size());
    for (int i = 0; i < size; i++) {
      Collections.swap(entries, i, i + random.nextInt(size - i));
    }
  }

  /**
   * Notes what a fail-soft search of a move proves. Unless it was exact, only its wins and losses
   * count.
   */
  public void record(int rank, int score, int alpha, int beta, boolean exact) {
    Entry entry = entries.get(rank);
    if (score > alpha && (exact || Scores.isWin(score))) {
      entry.atLeast = Math.max(entry.atLeast, score);
    }
    if (score < beta && (exact || Scores.isLoss(score))) {
      entry.atMost = Math.min(entry.atMost, score);
    }
  }

  /** Notes a move's outcome, of a length that is not known. */
  public void record(int rank, Outcome outcome) {
    int score =
        switch (outcome) {
          case WIN -> Scores.SOME_WIN;
          case DRAW -> Scores.DRAW;
          case LOSS -> -Scores.SOME_WIN;
        };
    record(rank, score, -Scores.INFINITE, Scores.INFINITE, outcome == Outcome.DRAW);
  }

  /** Notes a win by a move that may not be listed yet. */
  public void recordWin(int move, int score) {
    if (rankOf(move) < 0) {
      entries.add(new Entry(move));
    }
    prefer(rankOf(move));
    record(0, score, -Scores.INFINITE, score, false);
  }

  /** Notes the position's own outcome, which no move can better. */
  public void recordCeiling(Outcome outcome) {
    for (int rank = 0; rank < size() && outcome != Outcome.WIN; rank++) {
      int ceiling = outcome == Outcome.DRAW ? Scores.DRAW : -Scores.SOME_WIN;
      record(rank, ceiling, ceiling, Scores.INFINITE, true);
    }
  }

  public boolean isRefuted(int rank) {
    return Scores.isLoss(entries.get(rank).atMost);
  }

  public boolean areAllRefuted() {
    return isRefuted(bestRank());
  }

  /** The place of the most preferred move that is not proved worse than another. */
  public int bestRank() {
    int best = 0;
    for (int rank = 1; rank < size(); rank++) {
      best = entries.get(rank).isBetterThan(entries.get(best)) ? rank : best;
    }
    return best;
  }

  public int best() {
    return get(bestRank());
  }

  /** What the best move leads to, if that is proved, and also that no move does better. */
  public Optional<Outcome> outcome() {
    Entry best = entries.get(bestRank());
    if (Scores.isWin(best.atLeast)) {
      return Optional.of(Outcome.WIN);
    }
    if (complete && Scores.isLoss(best.atMost)) {
      return Optional.of(Outcome.LOSS);
    }
    boolean drawn =
        complete
            && best.atLeast == Scores.DRAW
            && entries.stream().allMatch(entry -> entry.atMost <= Scores.DRAW);
    return drawn ? Optional.of(Outcome.DRAW) : Optional.empty();
  }

  /** The best move's proved score if it wins or loses, and else the estimate, kept below those. */
  public int scoreOr(int estimate) {
    Entry best = entries.get(bestRank());
    if (Scores.isWin(best.atLeast) || Scores.isLoss(best.atMost)) {
      return Scores.isWin(best.atLeast) ? best.atLeast : best.atMost;
    }
    int bounded = Math.max(best.atLeast, Math.min(best.atMost, estimate));
    return Math.max(-Scores.MAX_ESTIMATE, Math.min(Scores.MAX_ESTIMATE, bounded));
  }
}
