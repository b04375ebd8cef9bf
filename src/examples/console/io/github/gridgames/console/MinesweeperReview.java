package io.github.gridgames.console;

import static io.github.gridgames.console.GameConsole.percent;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.Statistics;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.Verdict;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/** The players' usual figures, and each risk taken. */
final class MinesweeperReview {
  private MinesweeperReview() {}

  static String of(MinesweeperGame game, MineSolver solver, Function<Cell, String> names) {
    StringJoiner risks = new StringJoiner("\n").setEmptyValue("No click took a risk.");
    for (Verdict verdict : solver.review(game)) {
      if (verdict.risk() > 0) {
        risks.add(
            "%s had a risk of %s, and %s."
                .formatted(
                    names.apply(verdict.click().cell()),
                    percent(verdict.risk()),
                    alternative(verdict)));
      }
    }
    Statistics figures = game.statistics();
    return String.format(
        Locale.ROOT,
        "3BV %d of %d in %.1f s, %.2f a second. Clicks %d, wasted %d, efficiency %.0f%%.%n%s",
        figures.solvedThreeBV(),
        figures.threeBV(),
        figures.millis() / 1000.0,
        figures.threeBVPerSecond(),
        figures.clicks(),
        figures.wastedClicks(),
        100 * figures.efficiency(),
        risks);
  }

  private static String alternative(Verdict verdict) {
    if (verdict.leastRisk() == 0) {
      return "another cell was safe";
    }
    String least = percent(verdict.leastRisk());
    return least.equals(percent(verdict.risk())) ? "no cell was safer" : "the safest had " + least;
  }
}
