package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a bot or a solver searches with, under one set of rules. It makes the root of each search.
 * Thread-safe, unless it {@link #keepingTables keeps its tables}.
 */
final class Engine {
  /** A loop and what it was made for. */
  private record Kept(int rows, int cols, InnerLoop loop) {}

  /** Not a lambda, as each of those adds milliseconds to a JVM's first move. */
  private record Opener(Engine engine, InProgress state, long noise, @Nullable Meter levelsLimit)
      implements Function<Meter, InnerLoop> {
    @Override
    public InnerLoop apply(Meter meter) {
      return engine.loopFor(state, noise, meter, levelsLimit);
    }
  }

  private final InnerLoops loops;
  private final boolean keepsTables;

  /** Soft, so that an idle bot's tables yield when memory is short. */
  private @Nullable SoftReference<Kept> kept;

  /** For the last game that had other rules. */
  private volatile @Nullable Engine other;

  Engine(InnerLoops loops, boolean keepsTables) {
    this.loops = loops;
    this.keepsTables = keepsTables;
  }

  /** The same, but each loop serves one search after another. */
  Engine keepingTables() {
    return new Engine(loops, true);
  }

  boolean keepsTables() {
    return keepsTables;
  }

  InnerLoops loops() {
    return loops;
  }

  Budget budget() {
    return loops.budget();
  }

  RuleDescriptor rule() {
    return loops.rule();
  }

  /**
   * The engine for a game's own rules, which always count.
   *
   * @throws IllegalArgumentException if those are known to be another game than these
   */
  Engine forRules(WinStrategy rules) {
    if (rules == rule().rules()) {
      return this;
    }
    RuleDescriptor asked = RuleDescriptor.of(rules);
    if (rule().isSameGameAs(asked)) {
      return this;
    }
    if (rule().isBuiltIn() && asked.isBuiltIn()) {
      throw new IllegalArgumentException(
          "The game's rules are " + rules + ", but the search was made for " + rule().rules());
    }
    Engine last = other;
    if (last == null || !last.rule().isSameGameAs(asked)) {
      last = new Engine(loops.under(asked), keepsTables);
      other = last;
    }
    return last;
  }

  /** The legal moves, or as many as slow rules have named in the time. */
  RootMoves movesOf(InProgress state, Meter meter) {
    if (rule().isBuiltIn() || !meter.isTimed()) {
      return movesOf(state, state.legalMoves(), state.legalMoves().size());
    }
    List<Cell> cells = new MeteredRules(rule(), state.board(), meter).legalMoves(state);
    return movesOf(state, cells, meter.hasRunOut() ? -1 : cells.size());
  }

  /** Some of so many legal moves, with what a {@link Glance} shows of them. */
  RootMoves movesOf(InProgress state, List<Cell> cells, int legalMoves) {
    RootMoves moves = RootMoves.of(state, cells, legalMoves);
    Glance.at(moves, rule());
    return moves;
  }

  Root rootOf(RootMoves moves, Meter meter) {
    return rootOf(moves, 0, meter, null);
  }

  /** For a level. Any noise but 0 varies the choice among moves that are about as good. */
  Root rootOf(RootMoves moves, long noise, Meter meter, @Nullable Meter levelsLimit) {
    return new Root(moves, new Opener(this, moves.state(), noise, levelsLimit), meter);
  }

  /** Throws {@link BudgetExceeded} if the budget's memory is too small for the board. */
  InnerLoop loopFor(InProgress state, long noise, Meter meter, @Nullable Meter levelsLimit) {
    Board board = state.board();
    Kept last = kept == null ? null : kept.get();
    if (last != null && last.rows() == board.rows() && last.cols() == board.cols()) {
      return last.loop();
    }
    InnerLoop loop = loops.loopFor(board, noise, meter, levelsLimit);
    if (keepsTables) {
      kept = new SoftReference<>(new Kept(board.rows(), board.cols(), loop));
    }
    return loop;
  }
}
