package io.github.gridgames.minesweeper.solver;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.guess.AutoPlayer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.noguess.Rehearsal;
import java.time.Duration;
import java.util.BitSet;

/**
 * Reasons about what a player sees. It trusts no flag, so it may name a cell that is wrongly
 * flagged.
 *
 * <p>Immutable, so threads can share it. A call reads the whole view once, and then searches within
 * the budget and within a fixed amount of memory. It throws {@link
 * java.util.concurrent.CancellationException} soon after its thread is interrupted.
 */
public final class MineSolver {
  static final Budget DEFAULT_BUDGET = Budget.of(Duration.ofSeconds(1));

  private final Budget budget;

  /** Thinks for a second a call at most. */
  public MineSolver() {
    this(DEFAULT_BUDGET);
  }

  /**
   * Thinks within a budget.
   *
   * @param budget the most to spend on one call, or on one move of {@link #playOut}
   */
  public MineSolver(Budget budget) {
    this.budget = requireNonNull(budget, "budget");
  }

  /**
   * Computes every cell's exact chance of a mine. Before the first reveal all cells are alike.
   *
   * @param view a game that is not over
   * @return the odds
   * @throws BudgetExceeded if the count does not fit the budget
   * @throws IllegalArgumentException if no layout fits the view
   * @throws GameOver after the end
   */
  public MineOdds odds(PlayerView view) {
    checkNotOver(view);
    Meter meter = new Meter(budget);
    IndexedGrid grid = new IndexedGrid(view.grid());
    Knowledge known = Knowledge.of(grid, view);
    return new MineOdds(known, new LayoutCounter(grid).countOrRefuse(known, meter));
  }

  /**
   * Finds the sure step, new to the player, that has the shortest proof; or else the best guess.
   * Proofs without the mine total come first. Before the first reveal it names the best place to
   * start, as safe.
   *
   * @param view a game that is not over
   * @return the hint
   * @throws BudgetExceeded if no single number gives a step, and the odds do not fit the budget
   * @throws IllegalArgumentException if no layout fits the view
   * @throws GameOver after the end
   */
  public Hint hint(PlayerView view) {
    checkNotOver(view);
    return new Tutor(view, new Meter(budget)).hint();
  }

  /**
   * Picks the cell to reveal for the best chance to win: a safe one whenever one is known. If the
   * odds do not fit the budget, it goes by an estimate.
   *
   * @param view a game that is not over
   * @return a covered cell, which may be flagged
   * @throws IllegalArgumentException if no layout fits the view
   * @throws GameOver after the end
   */
  public Cell choose(PlayerView view) {
    checkNotOver(view);
    return new AutoPlayer(view.grid(), budget).choose(view);
  }

  /**
   * Plays to the end from what a player sees, lifting flags that are in its way. Each reveal is a
   * command of its own, so it can be undone. No other thread should send commands meanwhile.
   *
   * @param game a game that is not over
   * @return {@link MinesweeperState#WON} or {@link MinesweeperState#LOST}
   * @throws GameOver after the end
   */
  public MinesweeperState playOut(MinesweeperGame game) {
    PlayerView view = requireNonNull(game, "game").view();
    checkNotOver(view);
    new AutoPlayer(view.grid(), budget).playOut(game);
    return game.state();
  }

  /**
   * Checks whether logic alone, the mine total included, clears a layout.
   *
   * @param layout the mines; its own start is ignored
   * @param start the first click
   * @return false if a guess is ever needed, or the start is a mine
   * @throws BudgetExceeded if finding out does not fit the budget
   * @throws OutOfBounds if the start is off the grid or in a hole
   */
  public boolean isSolvableWithoutGuessing(Layout layout, Cell start) {
    Meter meter = new Meter(budget);
    Grid grid = requireNonNull(layout, "layout").grid();
    if (!grid.contains(start)) {
      throw new OutOfBounds(start, grid.rows(), grid.cols());
    }
    IndexedGrid indexed = new IndexedGrid(grid);
    BitSet mines = indexed.bitsOf(layout.mines());
    return !layout.mines().contains(start)
        && new Rehearsal(indexed, mines, indexed.indexOf(start), meter)
            .clearsByLogic(new LayoutCounter(indexed));
  }

  private static void checkNotOver(PlayerView view) {
    if (AutoPlayer.isOver(requireNonNull(view, "view"))) {
      throw GameOvers.wonOrLost(view.state() == MinesweeperState.WON);
    }
  }
}
