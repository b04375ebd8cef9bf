package io.github.gridgames.tictactoe.bot.internal.root;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Searches one position within one budget. It deepens the best lines a round at a time, gives the
 * {@link Prover} its turns, and says when nothing is left to find. Not thread-safe, but for {@link
 * #depth}.
 */
public final class Root {
  /** After a win or a loss is proved, a few short rounds look for a faster or a slower one. */
  private static final int ROUNDS_AFTER_PROOF = 4;

  private static final int STEPS_AFTER_PROOF = 20_000;

  /** The steps of the best line for each one of all the other lines. */
  private static final int LEADERS_SHARE = 2;

  /** Beside a win in one, the other moves are not worth a wait. */
  private static final int STEPS_BESIDE_A_WIN = 3_000;

  /** How far the search of so many moves has got. */
  private record Progress(int moves, int rounds, boolean finished) {}

  private static final Progress UNSEARCHED = new Progress(0, 0, false);

  private final RootMoves moves;
  private final Function<Meter, InnerLoop> loops;
  private final Meter meter;

  /** Kept with the best of the moves that were searched together. */
  private final Map<RootMove, Progress> progress = new HashMap<>();

  private @Nullable Prover prover;
  private long spentOnOthers;
  private volatile int depth;

  /** The inner loop is made only if what is already known of the moves leaves a question. */
  public Root(RootMoves moves, Function<Meter, InnerLoop> loops, Meter meter) {
    this.moves = moves;
    this.loops = loops;
    this.meter = meter;
  }

  public RootMoves moves() {
    return moves;
  }

  /** The rounds that the best line has finished. Any thread may ask. */
  public int depth() {
    return depth;
  }

  /** The move of the best line, without the search for its score where it is forced. */
  public Cell choose() {
    boolean searching = !isForced() && tryOpen() && !isForced();
    while (searching && !meter.isExhausted()) {
      searching = advanceLeader();
    }
    return moves.promoteBest().cell();
  }

  /** Finds so many best lines, or as many as there are moves. It tells of each step on the way. */
  public void analyze(int count, Runnable afterEachStep) {
    int lines = Math.min(count, moves.size());
    boolean searching = (lines > 1 || !moves.isPerfect()) && tryOpen();
    boolean winsAtOnce = moves.promoteBest().atLeast() >= Scores.winAt(1);
    Meter forOthers = winsAtOnce ? meter.atMost(STEPS_BESIDE_A_WIN) : meter;
    while (searching && !meter.isExhausted()) {
      searching = advanceOthers(lines, forOthers) || advanceLeader();
      afterEachStep.run();
    }
  }

  /**
   * Proves what the best move leads to.
   *
   * @param perfectly whether to put that move first, with its exact score and line
   * @return a win, a loss or a draw
   * @throws BudgetExceeded if the budget does not suffice
   */
  public int solve(boolean perfectly) {
    return solve(moves, perfectly);
  }

  /** As {@link #solve(boolean)}, among some of the moves. */
  public int solve(RootMoves some, boolean perfectly) {
    boolean known = perfectly ? some.isPerfect() : some.isSettled();
    return known ? some.first().score() : prover().solve(some, perfectly, meter);
  }

  private boolean advanceLeader() {
    if (isFinished(moves)) {
      return false;
    }
    int round = advance(moves, meter);
    depth = meter.hasRunOut() ? depth : Math.max(depth, round);
    return true;
  }

  /**
   * Gives a round to the lines that are furthest behind, if it is their turn. Each is one move but
   * the last, which stands for all the rest. None gets ahead of the best line.
   */
  private boolean advanceOthers(int lines, Meter effort) {
    boolean leaderIsFinished = isFinished(moves);
    int least = leaderIsFinished ? Prover.MOST_ROUNDS : progressOf(moves).rounds();
    for (int rank = 1; rank < lines; rank++) {
      RootMoves line = movesOfLine(rank, lines);
      least = isFinished(line) ? least : Math.min(least, progressOf(line).rounds());
    }
    boolean behind = leaderIsFinished || least < progressOf(moves).rounds();
    boolean advanced = false;
    for (int rank = 1; behind && rank < lines && !effort.isExhausted(); rank++) {
      RootMoves line = movesOfLine(rank, lines);
      boolean affordable = leaderIsFinished || (LEADERS_SHARE + 1) * spentOnOthers < meter.spent();
      if (affordable && progressOf(line).rounds() == least && !isFinished(line)) {
        long before = meter.spent();
        advance(line, effort);
        spentOnOthers += meter.spent() - before;
        advanced = true;
      }
    }
    if (lines > 1) {
      moves.promoteBest();
      moves.from(1).sort(Comparator.comparingInt(move -> -standingOf(move)));
    }
    return advanced;
  }

  private RootMoves movesOfLine(int rank, int lines) {
    return rank == lines - 1 ? moves.from(rank) : moves.only(moves.get(rank));
  }

  /** A move that was only ever found worse than another has no score that could be compared. */
  private int standingOf(RootMove move) {
    return move.isProved() || progress.containsKey(move) ? move.score() : -Scores.MAX_ESTIMATE;
  }

  /** Goes one round further on some of the moves, and returns which round that was. */
  private int advance(RootMoves some, Meter effort) {
    int round = progressOf(some).rounds();
    boolean deeper = some.isDecided() || prover().advance(some, ++round, effort);
    for (int extra = 0; deeper && extra < ROUNDS_AFTER_PROOF && hasOpenLength(some); extra++) {
      deeper = prover().deepen(some, ++round, effort.atMost(STEPS_AFTER_PROOF));
    }
    boolean decided = some.isDecided();
    if (decided) {
      prover().finish(some, effort);
    }
    progress.put(some.promoteBest(), new Progress(some.size(), round, decided || !deeper));
    return round;
  }

  /** Whether the best move wins or loses, but it is not known how soon. */
  private static boolean hasOpenLength(RootMoves some) {
    return !some.isPerfect() && (some.first().isWon() || some.first().isRefuted());
  }

  private Progress progressOf(RootMoves some) {
    return progress.getOrDefault(some.first(), UNSEARCHED);
  }

  private boolean isFinished(RootMoves some) {
    Progress known = progressOf(some);
    return known.moves() == some.size() && known.finished();
  }

  /** Whether the best move is known, or all moves but one lose at once. */
  private boolean isForced() {
    RootMove best = moves.promoteBest();
    boolean alone = !best.isRefuted();
    for (int rank = 1; alone && rank < moves.size(); rank++) {
      alone = moves.get(rank).atMost() <= -Scores.winAt(2);
    }
    return alone || moves.isSolved();
  }

  /** Without a loop, the answer is what was known of the moves at the start. */
  private boolean tryOpen() {
    try {
      prover();
      return true;
    } catch (BudgetExceeded tooLittleToSetUp) {
      return false;
    }
  }

  private Prover prover() {
    if (prover == null) {
      InnerLoop loop = loops.apply(meter);
      loop.open(moves, meter);
      prover = new Prover(loop, moves.state());
    }
    return prover;
  }
}
