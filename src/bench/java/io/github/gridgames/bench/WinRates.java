package io.github.gridgames.bench;

import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.MineSolver;
import java.util.regex.Pattern;

/** Auto-play on the seeds from 0 up; the tuner plays only negative ones. */
final class WinRates {
  private WinRates() {}

  static void run(int games, String pattern) {
    MineSolver solver = new MineSolver();
    for (Preset preset : Preset.values()) {
      for (FirstClick rule : FirstClick.values()) {
        String row = preset + " " + rule;
        if (!Pattern.compile(pattern).matcher(row).find()) {
          continue;
        }
        Mean percent = new Mean();
        Timings timings = new Timings();
        Progress progress = new Progress(row, games);
        for (int seed = 0; seed < games; seed++) {
          MinesweeperGame game =
              new MinesweeperGame(preset.difficulty(), new RandomPlacer(seed, rule));
          percent.add(timings.time(() -> solver.playOut(game)) == MinesweeperState.WON ? 100 : 0);
          progress.advance(() -> percent + "%");
        }
        System.out.println(row + ": " + percent + "% won; " + timings);
      }
    }
  }
}
