package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One analysis of one position, from {@link Minimax#search}. Set it up, then {@link #run} it once.
 * While it runs, any thread may call {@link #stop} and {@link #depth}; all else is for one thread.
 */
public final class Search {
  private final Engine engine;
  private final InProgress state;
  private @Nullable List<Cell> moves;
  private int count = 1;
  private @Nullable Consumer<List<Analysis>> listener;
  private List<Analysis> reported = List.of();
  private volatile boolean stopped;
  private volatile @Nullable Meter meter;
  private volatile @Nullable Root root;

  Search(Engine engine, InProgress state) {
    this.engine = engine;
    this.state = state;
  }

  /**
   * Asks for several moves, where one is the default. The best gets two thirds of the budget or
   * more. Beside a win in one, the others get only a glance. A move that the budget does not reach
   * comes last, unproved, and scored at most 0.5.
   *
   * @param count how many are wanted
   * @return this search
   * @throws IllegalArgumentException unless the count is positive
   * @throws IllegalStateException once it has begun to run
   */
  public Search best(int count) {
    checkNotBegun();
    if (count < 1) {
      throw new IllegalArgumentException("The count of moves must be positive, but is " + count);
    }
    this.count = count;
    return this;
  }

  /**
   * Keeps the choice to some first moves. A proved score is then that of the best of them.
   *
   * @param moves legal moves, at least one, in any order
   * @return this search
   * @throws IllegalArgumentException if there is none, or one is not legal
   * @throws IllegalStateException once it has begun to run
   */
  public Search among(Collection<Cell> moves) {
    checkNotBegun();
    Set<Cell> chosen = new TreeSet<>(List.copyOf(requireNonNull(moves, "moves")));
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException("A search needs a move to choose, but none is given");
    }
    List<Cell> legal = state.legalMoves();
    for (Cell cell : chosen) {
      if (!legal.contains(cell)) {
        throw new IllegalArgumentException(cell + " is not a legal move for " + state.turn());
      }
    }
    this.moves = List.copyOf(chosen);
    return this;
  }

  /**
   * Asks to hear of each new answer, the last one included. The listener is called on the searching
   * thread, and its time counts toward the budget. It may call {@link #stop}; what it throws ends
   * the search.
   *
   * @param listener takes what {@link #run} would return at that moment; it replaces any other
   * @return this search
   * @throws IllegalStateException once it has begun to run
   */
  public Search onProgress(Consumer<List<Analysis>> listener) {
    checkNotBegun();
    this.listener = requireNonNull(listener, "listener");
    return this;
  }

  /**
   * Searches on the calling thread until the answer is proved, the budget is spent, or it is
   * stopped.
   *
   * @return as many moves as were asked for, or all if there are fewer; best first
   * @throws IllegalStateException if it has run before
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public List<Analysis> run() {
    checkNotBegun();
    return run(new Meter(engine.budget()));
  }

  /** Runs on a part of another search's budget. */
  List<Analysis> run(Meter given) {
    meter = given;
    if (stopped) {
      given.stop();
    }
    RootMoves choice =
        moves == null
            ? engine.movesOf(state, given)
            : engine.movesOf(state, moves, state.legalMoves().size());
    Root started = engine.rootOf(choice, given);
    root = started;
    started.analyze(count, listener == null ? () -> {} : () -> report(choice));
    return report(choice);
  }

  /**
   * Makes {@link #run} return its best so far, as a rule within a few milliseconds. Before the run,
   * it leaves only a glance at the board; after it, it does nothing.
   */
  public void stop() {
    stopped = true;
    Meter running = meter;
    if (running != null) {
      running.stop();
    }
  }

  /**
   * {@return the rounds of deepening that the best move has finished, from 0} Under the built-in
   * line rules a round looks about one move further.
   */
  public int depth() {
    Root running = root;
    return running == null ? 0 : running.depth();
  }

  private List<Analysis> report(RootMoves choice) {
    List<Analysis> answer = Report.of(choice, count);
    if (listener != null && !answer.equals(reported)) {
      reported = answer;
      listener.accept(answer);
    }
    return answer;
  }

  private void checkNotBegun() {
    if (meter != null) {
      throw new IllegalStateException("A search runs once, and this one has begun");
    }
  }

  /** Returns the budget and the depth so far. */
  @Override
  public String toString() {
    return "Search[" + engine.budget() + ", depth " + depth() + "]";
  }
}
