package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.MineSolver;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** How long odds and hints take, each from a bare view. */
final class OddsTimes {
  private static final long WARM_UP = TimeUnit.SECONDS.toNanos(6);
  private static final int FEW_VIEWS = 100;
  private static final int REPEATS = 21;

  private OddsTimes() {}

  static void run(Map<String, PlayerView> views) {
    MineSolver solver = new MineSolver();
    measure("odds", views.values(), solver::odds);
    measure("hints", views.values(), solver::hint);
    if (views.size() <= FEW_VIEWS) {
      views.forEach(
          (name, view) ->
              System.out.println(
                  name + ", " + time(Collections.nCopies(REPEATS, view), solver::odds)));
    }
  }

  /** With no limit on time, so that only the limit on memory can end a count. */
  static void hostile() {
    Random random = new Random(2);
    Map<String, PlayerView> views = new LinkedHashMap<>();
    views.put("lattice", Views.opened(cell -> cell.row() % 2 == 1 && cell.col() % 2 == 1));
    views.put("checkers", Views.opened(cell -> (cell.row() + cell.col()) % 2 == 0));
    views.put("bands", Views.opened(cell -> cell.row() % 4 == 1 && cell.col() % 2 == 1));
    views.put(
        "wide bands",
        Views.opened(
            cell -> cell.row() % 10 % 2 == 1 && cell.row() % 10 < 9 && cell.col() % 2 == 1));
    views.put("scattered", Views.opened(cell -> random.nextInt(9) == 0));
    views.put("thickly scattered", Views.opened(cell -> random.nextInt(4) == 0));
    MineSolver solver = new MineSolver(Budget.of(Duration.ofHours(1)));
    System.out.println("heap limit " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
    views.forEach(
        (name, view) -> {
          attempt(name + ", odds", () -> solver.odds(view));
          attempt(name + ", hint", () -> solver.hint(view));
          attempt(name + ", choose", () -> solver.choose(view));
        });
  }

  private static void attempt(String label, Runnable call) {
    long start = System.nanoTime();
    String end = "answered";
    try {
      call.run();
    } catch (BudgetExceeded exceeded) {
      end = "BudgetExceeded";
    }
    System.out.printf("%s: %s in %.0f ms%n", label, end, (System.nanoTime() - start) / 1e6);
  }

  private static void measure(
      String label, Collection<PlayerView> views, Function<PlayerView, ?> call) {
    for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP; ) {
      time(views, call);
    }
    System.out.println(label + ", " + time(views, call));
  }

  private static Timings time(Collection<PlayerView> views, Function<PlayerView, ?> call) {
    Timings timings = new Timings();
    views.forEach(view -> timings.time(() -> call.apply(view)));
    return timings;
  }
}
