package io.github.gridgames.minesweeper.solver;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.GameOvers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.guess.AutoPlayer;
import io.github.gridgames.minesweeper.solver.internal.guess.Effort;
import io.github.gridgames.minesweeper.solver.internal.guess.FirstMove;
import io.github.gridgames.minesweeper.solver.internal.guess.Guesser;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.ViewReader;
import io.github.gridgames.minesweeper.solver.internal.noguess.Rehearsal;
import io.github.gridgames.minesweeper.solver.internal.proof.Tutor;
import io.github.gridgames.minesweeper.solver.internal.proof.Tutor.Lesson;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Reasons about what a player sees. It trusts no flag that it cannot prove, so it may name a cell
 * that is wrongly flagged. An exploded mine in a game that goes on is a known one.
 *
 * <p>Immutable, so threads can share it. A call keeps within the budget's time or steps, and within
 * its memory. It reads all of a view of up to 65,536 cells, however few steps it has. Unless the
 * budget sets the memory, a call gets 1 MB more than the usual for every 4,096 cells, up to 64 MB
 * more. It throws {@link java.util.concurrent.CancellationException} soon after its thread is
 * interrupted.
 */
public final class MineSolver {
  static final Budget DEFAULT_BUDGET = Budget.of(Duration.ofSeconds(1));

  private final Budget budget;

  /** Thinks for a second a call at most. */
  public MineSolver() {
    this(DEFAULT_BUDGET);
  }

  /**
   * Thinks within a budget. A guess takes a small part of it, so a larger one guesses better.
   *
   * @param budget the most to spend on one call, or on one move of {@link #playOut} or {@link
   *     #review}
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
    Meter meter = IndexedGrid.meterFor(budget, view.grid());
    Knowledge known = read(view, meter);
    return new MineOdds(view, known, new LayoutCounter().countOrRefuse(known, meter));
  }

  /**
   * Finds a sure step that is new to the player, of the easiest {@link Reason} there is; or else
   * the best guess. It builds on the flags that it can prove, and on no other. Before the first
   * reveal it names the best place to start: as safe if the view {@link
   * PlayerView#promisesSafeStart()}, and otherwise as a guess.
   *
   * @param view a game that is not over
   * @return the hint
   * @throws BudgetExceeded if no single number gives a step, and the odds do not fit the budget
   * @throws IllegalArgumentException if no layout fits the view
   * @throws GameOver after the end
   */
  public Hint hint(PlayerView view) {
    return hint(view, false);
  }

  /**
   * As {@link #hint}, but never names a mine, which suits a player who sets no flags. It finds the
   * safe cell with the easiest proof, whatever is flagged; or else the best guess.
   *
   * @param view a game that is not over
   * @return a hint that is {@link Hint.Kind#SAFE} if any cell is
   * @throws BudgetExceeded if single numbers lead to no safe cell, and the odds do not fit the
   *     budget
   * @throws IllegalArgumentException if no layout fits the view
   * @throws GameOver after the end
   */
  public Hint safeHint(PlayerView view) {
    return hint(view, true);
  }

  private Hint hint(PlayerView view, boolean safeOnly) {
    checkNotOver(view);
    Meter meter = IndexedGrid.meterFor(budget, view.grid());
    Knowledge known = read(view, meter);
    Effort effort = Effort.of(budget);
    Wording wording = new Wording(known, view);
    boolean first = view.state() == MinesweeperState.NOT_STARTED;
    if (first && view.promisesSafeStart()) {
      return wording.firstClick(FirstMove.choose(known, view.promisesOpening(), effort, meter));
    }
    LayoutCounter counter = new LayoutCounter();
    Tutor tutor = new Tutor(known, safeOnly, counter, meter);
    Optional<Lesson> lesson = tutor.nextLesson();
    if (lesson.isPresent()) {
      return wording.sureStep(lesson.get());
    }
    if (first) {
      return wording.guess(
          FirstMove.choose(known, false, effort, meter), tutor.count().interiorRisk());
    }
    double[] risks = tutor.count().riskByCell(known);
    int cell = new Guesser(known, counter, effort, meter).choose(tutor.count());
    return wording.guess(known.grid().cellAt(cell), risks[cell]);
  }

  /**
   * Picks the cell to reveal for the best chance to win: a safe one whenever one is known. If the
   * odds do not fit the budget, it goes by an estimate. On a grid of more than 65,536 cells a guess
   * is just the safest.
   *
   * @param view a game that is not over
   * @return a covered cell; one with a flag only if no cell without a flag is known to be safe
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
   * @throws BudgetExceeded before any move, if the budget's memory is less than about 60 bytes a
   *     cell, as the usual is past 1,300,000 cells; or if the game's placer throws it
   * @throws GameOver after the end
   */
  public MinesweeperState playOut(MinesweeperGame game) {
    PlayerView view = requireNonNull(game, "game").view();
    checkNotOver(view);
    new AutoPlayer(view.grid(), budget).playOut(game);
    return game.state();
  }

  /**
   * Judges a game's clicks by what the player could know, to tell bad luck from a blunder. Flags
   * count for nothing, and a first click that cannot lose has no risk. A guess that a {@link
   * LuckyPlacer} spared has its risk like any other.
   *
   * @param game over or not; it is left as it is
   * @return a verdict for each reveal or chord that uncovered anything, a mine too, in order
   * @throws BudgetExceeded if the odds before some click do not fit the budget
   */
  public List<Verdict> review(MinesweeperGame game) {
    return Review.of(requireNonNull(game, "game"), budget);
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
    return rehearsal(layout, start).map(play -> play.clears(Reason.MINE_TOTAL)).orElse(false);
  }

  /**
   * Measures how hard a layout is, for a player who always takes the easiest step, as {@link #hint}
   * does.
   *
   * @param layout the mines; its own start is ignored
   * @param start the first click
   * @return the hardest step: {@link Reason#FIRST_CLICK} if that wins, and {@link Reason#GUESS} if
   *     a guess is ever needed or the start is a mine
   * @throws BudgetExceeded if finding out does not fit the budget
   * @throws OutOfBounds if the start is off the grid or in a hole
   */
  public Reason grade(Layout layout, Cell start) {
    return rehearsal(layout, start).map(play -> play.grade(Reason.MINE_TOTAL)).orElse(Reason.GUESS);
  }

  /** Empty if the start is a mine. */
  private Optional<Rehearsal> rehearsal(Layout layout, Cell start) {
    Meter meter = IndexedGrid.meterFor(budget, requireNonNull(layout, "layout").grid());
    IndexedGrid grid = new IndexedGrid(layout.grid(), meter);
    int first = grid.checkedIndexOf(start);
    if (layout.mines().contains(start)) {
      return Optional.empty();
    }
    grid.reserveForGame(meter);
    BitSet mines = new BitSet();
    layout.mines().forEach(mine -> mines.set(grid.indexOf(mine)));
    return Optional.of(new Rehearsal(grid, mines, first, new LayoutCounter(), meter));
  }

  private static Knowledge read(PlayerView view, Meter meter) {
    return ViewReader.read(new IndexedGrid(view.grid(), meter), view, List.of(), meter);
  }

  private static void checkNotOver(PlayerView view) {
    if (AutoPlayer.isOver(requireNonNull(view, "view"))) {
      throw GameOvers.wonOrLost(view.state() == MinesweeperState.WON);
    }
  }
}
