package io.github.gridgames.bench;

import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.Hint;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.Reason;
import java.util.EnumMap;
import java.util.Map;

/** What an app that teaches calls: hints through whole games, reviews, and boards of a grade. */
final class Teaching {
  private static final MineSolver SOLVER = new MineSolver();
  private static final int GAMES = 200;

  /** The first rounds only warm the JVM up. */
  private static final int ROUNDS = 3;

  private Teaching() {}

  /** Follows every hint, so that the views have the flags that a learner's would. */
  static void hints() {
    for (Preset preset : Preset.values()) {
      Timings timings = new Timings();
      Map<Reason, Integer> reasons = new EnumMap<>(Reason.class);
      for (int seed = -GAMES; seed < GAMES; seed++) {
        if (seed == 0) {
          timings = new Timings();
          reasons.clear();
        }
        MinesweeperGame game = new MinesweeperGame(preset.difficulty(), new RandomPlacer(seed));
        while (!game.isOver()) {
          PlayerView view = game.view();
          Hint hint = timings.time(() -> SOLVER.hint(view));
          reasons.merge(hint.reason(), 1, Integer::sum);
          Click.Kind kind = hint.kind() == Hint.Kind.MINE ? Click.Kind.FLAG : Click.Kind.REVEAL;
          game.play(new Click(kind, hint.cell(), 0));
        }
      }
      System.out.println(preset + ", " + timings + "; " + reasons);
    }
  }

  static void reviews() {
    for (int round = 1; round <= ROUNDS; round++) {
      Timings playing = new Timings();
      Timings reviewing = new Timings();
      for (int seed = 0; seed < GAMES; seed++) {
        MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed));
        playing.time(() -> SOLVER.playOut(game));
        reviewing.time(() -> SOLVER.review(game));
      }
      if (round == ROUNDS) {
        System.out.println("expert, playOut, " + playing + "\nexpert, review, " + reviewing);
      }
    }
  }
}
