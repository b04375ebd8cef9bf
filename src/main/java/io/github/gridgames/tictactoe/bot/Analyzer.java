package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.line.search.Analyses;
import io.github.gridgames.tictactoe.bot.internal.line.search.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the best moves of one task in one budget, each by a search without those before it. */
final class Analyzer {
  /** Beside a win in one, the other moves are not worth a wait. */
  private static final int STEPS_BESIDE_A_WIN = 3_000;

  private final MoveTask task;
  private final Supplier<Engine> engines;
  private final long noise;
  private final Meter meter;
  private final List<Analysis> found = new ArrayList<>();
  private final Set<Cell> excluded = new HashSet<>();
  private @Nullable Engine engine;
  private @Nullable Iterator<Cell> plausible;
  private @Nullable Cell fallback;

  /** Any noise but 0 varies the choice among moves that are about as good. */
  Analyzer(MoveTask task, Supplier<Engine> engines, long noise, Meter meter) {
    this.task = task;
    this.engines = engines;
    this.noise = noise;
    this.meter = meter;
  }

  /** The move of {@code best(1)}, without the search for its score where it is forced. */
  Cell choose() {
    Optional<Cell> forced = task.forcedMove();
    return forced.isPresent() ? forced.get() : best(1).get(0).move();
  }

  /** To be asked once. */
  List<Analysis> best(int count) {
    int wanted = task.legalMoves(count);
    for (Cell win : task.wins().subList(0, Math.min(wanted, task.wins().size()))) {
      add(Analyses.proved(List.of(win), Outcome.WIN));
    }
    Meter effort = meter;
    while (found.size() < wanted) {
      if (effort == meter && !found.isEmpty() && isWinInOne(found.get(0))) {
        effort = meter.atMost(STEPS_BESIDE_A_WIN);
      }
      add(next(effort.share(1.0 / (wanted - found.size()))));
    }
    if (found.size() > 1) {
      found.sort(Comparator.comparingDouble(Analysis::score).reversed());
    }
    return List.copyOf(found);
  }

  private Analysis next(Meter effort) {
    // On a huge board the scan of runs can outlast a short time, and a set-up would add to that.
    if (!effort.isExhausted() && effort.stepsLeft() > 0) {
      try {
        engine = engine == null ? engines.get() : engine;
        Analysis analysis = engine.best(task.request(excluded, noise), effort);
        if (!task.isBlunder(analysis.move()) || task.isBlunder(fallback())) {
          return analysis;
        }
      } catch (BudgetExceeded tooLittleToSetUp) {
        // The fallback is all that there is.
      }
    }
    double points = found.isEmpty() ? 0.5 : Math.min(0.5, found.get(found.size() - 1).score());
    return Analyses.estimated(List.of(fallback()), task.isBlunder(fallback()) ? 0 : points);
  }

  /** The most plausible move that is not yet found. Most calls never need one. */
  private Cell fallback() {
    plausible = plausible == null ? task.plausibleMoves() : plausible;
    while (fallback == null || excluded.contains(fallback)) {
      fallback = plausible.next();
    }
    return fallback;
  }

  private void add(Analysis analysis) {
    found.add(analysis);
    excluded.add(analysis.move());
  }

  private static boolean isWinInOne(Analysis analysis) {
    return analysis.proved() && analysis.score() == 1 && analysis.line().size() == 1;
  }
}
