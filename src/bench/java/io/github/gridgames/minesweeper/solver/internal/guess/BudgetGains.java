package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.bench.Mean;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.FirstClick;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * What each larger budget gains over the one before, on Expert. Whole games are far too noisy to
 * show that. So wherever two budgets guess differently, both guesses are played out on every layout
 * that is left, and the differences in the chance to win are added up over the game.
 */
public final class BudgetGains {
  /** The guesses that are compared at each later turn: more than either budget can afford. */
  private static final int WIDTH = 4;

  private static final Budget AMPLE = Budget.ofSteps(Long.MAX_VALUE).withMemory(400 << 20);

  private final Grid expert = Grid.rectangle(16, 30);
  private final IndexedGrid grid = new IndexedGrid(expert, new Meter(AMPLE));
  private final LayoutCounter counter = new LayoutCounter();
  private final List<Long> steps;
  private final List<AutoPlayer> players;

  private BudgetGains(List<Long> steps) {
    this.steps = steps;
    players = steps.stream().map(most -> new AutoPlayer(expert, Budget.ofSteps(most))).toList();
  }

  /** The budgets are in steps, smallest first. Half of the games start with an opening. */
  public static void run(int games, List<Long> steps) {
    BudgetGains bench = new BudgetGains(steps);
    List<Mean> gains = Stream.generate(Mean::new).limit(steps.size() - 1L).toList();
    Progress progress = new Progress("games", games);
    for (int seed = 0; seed < games; seed++) {
      double[] points = bench.play(new RandomPlacer(seed, FirstClick.values()[seed % 2]));
      for (int i = 0; i < points.length; i++) {
        gains.get(i).add(points[i]);
      }
      progress.advance(gains::toString);
    }
    for (int i = 0; i < gains.size(); i++) {
      System.out.printf(
          "%d steps over %d: %s points%n", steps.get(i + 1), steps.get(i), gains.get(i));
    }
  }

  /** The largest budget plays. */
  private double[] play(MinePlacer placer) {
    MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, placer);
    AutoPlayer strongest = players.get(players.size() - 1);
    double[] points = new double[players.size() - 1];
    game.reveal(strongest.choose(game.view()));
    for (strongest.revealSafeCells(game); !game.isOver(); strongest.revealSafeCells(game)) {
      PlayerView view = game.view();
      Knowledge known = Knowledge.of(grid, view);
      counter.settleProved(known, new Meter(AMPLE));
      LayoutCount counted = counter.countOrRefuse(known, new Meter(AMPLE));
      Effort most = new Effort(steps.get(steps.size() - 1));
      if (known.unknownCount() > Region.MAX_CELLS
          || most.width(Math.exp(counted.logLayouts())) == 0) {
        game.reveal(strongest.choose(view));
        continue;
      }
      List<Cell> guesses = players.stream().map(player -> player.choose(view)).toList();
      if (guesses.stream().distinct().count() > 1) {
        Region region = new Region(known, counted);
        Endgame judge = new Endgame(region, known.minesLeft(), WIDTH, new Meter(AMPLE));
        ToDoubleFunction<Cell> chance =
            cell ->
                judge.winsAfter(region.bitOf(grid.indexOf(cell)), 0)
                    / Math.exp(counted.logLayouts());
        for (int i = 0; i < points.length; i++) {
          points[i] += gain(chance, guesses.get(i), guesses.get(i + 1));
        }
      }
      game.reveal(guesses.get(points.length));
    }
    return points;
  }

  private static double gain(ToDoubleFunction<Cell> chance, Cell before, Cell after) {
    return before.equals(after)
        ? 0
        : 100 * (chance.applyAsDouble(after) - chance.applyAsDouble(before));
  }
}
