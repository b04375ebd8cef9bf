package io.github.gridgames.bench;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.NoGuessPlacer;
import io.github.gridgames.minesweeper.solver.Reason;
import java.util.EnumSet;
import java.util.function.IntFunction;

/** No-guess boards from a first click in the middle, on the default budget. */
final class NoGuessBoards {
  private static final int BOARDS = 2_000;
  private static final int GRADED_BOARDS = 200;

  private NoGuessBoards() {}

  static void run() {
    for (Preset preset : Preset.values()) {
      System.out.println(
          preset
              + ", random boards that happen to need no guess: 3BV "
              + luckyThreeBv(preset.difficulty()));
      generate(preset.difficulty(), BOARDS, NoGuessPlacer::new);
    }
    generate(new Difficulty(16, 16, 150), BOARDS, NoGuessPlacer::new);
    generate(new Difficulty(16, 30, 170), BOARDS, NoGuessPlacer::new);
  }

  static void graded() {
    for (Preset preset : Preset.values()) {
      for (Reason grade : EnumSet.range(Reason.ONE_NUMBER, Reason.MINE_TOTAL)) {
        System.out.print(grade + ", ");
        generate(
            preset.difficulty(), GRADED_BOARDS, seed -> new NoGuessPlacer(seed).withGrade(grade));
      }
    }
  }

  private static void generate(Difficulty size, int boards, IntFunction<MinePlacer> placers) {
    Timings timings = new Timings();
    Mean threeBv = new Mean();
    Progress progress = new Progress("boards", boards);
    int failures = 0;
    for (int seed = 0; seed < boards; seed++) {
      MinePlacer placer = placers.apply(seed);
      try {
        threeBv.add(timings.time(() -> layout(size, placer)).threeBV());
      } catch (BudgetExceeded none) {
        failures++;
      }
      progress.advance(timings::toString);
    }
    System.out.println(size + ": 3BV " + threeBv + ", " + failures + " failures; " + timings);
  }

  private static Mean luckyThreeBv(Difficulty size) {
    MineSolver solver = new MineSolver();
    Mean threeBv = new Mean();
    for (int seed = 0, found = 0; found < BOARDS; seed++) {
      Layout layout = layout(size, new RandomPlacer(seed));
      if (solver.isSolvableWithoutGuessing(layout, layout.start().orElseThrow())) {
        threeBv.add(layout.threeBV());
        found++;
      }
    }
    return threeBv;
  }

  private static Layout layout(Difficulty size, MinePlacer placer) {
    Grid grid = Grid.rectangle(size.rows(), size.cols());
    Cell start = new Cell(size.rows() / 2, size.cols() / 2);
    return new Layout(grid, placer.place(grid, size.mineCount(), start), start);
  }
}
