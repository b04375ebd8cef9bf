package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Deducer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.ViewReader;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Chooses moves on one grid, from what a player sees. Not thread-safe. */
public final class AutoPlayer {
  /** The share of the budget for a count that the move does not depend on. */
  private static final double SHARE_FOR_SIDE_COUNT = 0.1;

  private final IndexedGrid grid;
  private final LayoutCounter counter = new LayoutCounter();
  private final Budget budget;
  private final Effort effort;

  public AutoPlayer(Grid source, Budget budget) {
    this.budget = budget;
    effort = Effort.of(budget);
    grid = new IndexedGrid(source, IndexedGrid.meterFor(budget, source));
  }

  /** Answers on any budget. Of the safe cells it takes one without a flag, if it finds one. */
  public Cell choose(PlayerView view) {
    Meter meter = IndexedGrid.meterFor(budget, grid.source());
    Knowledge known = ViewReader.read(grid, view, List.of(), meter);
    if (view.state() != MinesweeperState.NOT_STARTED) {
      return known.grid().cellAt(choose(known, meter));
    }
    Cell best = FirstMove.choose(known, view.promisesOpening(), effort, meter);
    boolean allSafe = view.promisesSafeStart() || view.mineCount() == 0;
    if (!allSafe || view.tile(best).kind() != Tile.Kind.FLAGGED) {
      return best;
    }
    IntStream unflagged = known.unknownCells().filter(cell -> !known.isFlagged(cell));
    return unflagged.mapToObj(known.grid()::cellAt).findFirst().orElse(best);
  }

  private int choose(Knowledge known, Meter meter) {
    new Deducer(known).settleAll();
    OptionalInt atHand = withoutFlagIfAny(known, known::isSafe);
    Meter share = atHand.isPresent() ? meter.share(SHARE_FOR_SIDE_COUNT) : meter;
    try {
      // Even with a safe cell at hand, this is what refuses a view that no layout fits.
      LayoutCount counted = counter.countOrRefuse(known, share);
      double[] risks = counted.riskByCell(known);
      return withoutFlagIfAny(
              known, cell -> known.isUnknown(cell) ? risks[cell] == 0 : known.isSafe(cell))
          .orElseGet(() -> new Guesser(known, counter, effort, meter).choose(counted));
    } catch (BudgetExceeded tooHard) {
      return atHand.orElseGet(() -> roughlySafest(known));
    }
  }

  /** The first cell that passes the test. It has a flag only if all such cells have. */
  private static OptionalInt withoutFlagIfAny(Knowledge known, IntPredicate test) {
    return IntStream.range(0, known.grid().area())
        .filter(test)
        .reduce((best, cell) -> known.isFlagged(best) && !known.isFlagged(cell) ? cell : best);
  }

  /** Throws {@link BudgetExceeded}, before any move, if the grid is too large to follow. */
  public void playOut(MinesweeperGame game) {
    grid.reserveForGame(IndexedGrid.meterFor(budget, grid.source()));
    for (PlayerView view = game.view(); !isOver(view); view = game.view()) {
      reveal(game, choose(view));
      revealSafeCells(game);
    }
  }

  public static boolean isOver(PlayerView view) {
    return view.state() == MinesweeperState.WON || view.state() == MinesweeperState.LOST;
  }

  /** Learns from each reveal as it goes, so that a large board is not read again for each move. */
  void revealSafeCells(MinesweeperGame game) {
    PlayerView view = game.view();
    if (view.state() != MinesweeperState.IN_PROGRESS) {
      return;
    }
    Knowledge known = Knowledge.of(grid, view);
    Deducer deducer = new Deducer(known);
    for (int cell = nextSafe(known, deducer);
        cell != Deducer.NONE;
        cell = nextSafe(known, deducer)) {
      List<Cell> opened = reveal(game, grid.cellAt(cell));
      if (opened.isEmpty() || game.isOver()) {
        return;
      }
      for (Cell shown : opened) {
        known.open(grid.indexOf(shown), game.tile(shown).adjacentMines());
      }
    }
  }

  private int nextSafe(Knowledge known, Deducer deducer) {
    Meter.checkInterrupt();
    int cell = deducer.nextByPatterns();
    if (cell != Deducer.NONE) {
      return cell;
    }
    Meter meter = IndexedGrid.meterFor(budget, grid.source()).share(SHARE_FOR_SIDE_COUNT);
    try {
      grid.reserveForGame(meter);
      return counter.settleProved(known, meter) ? deducer.nextByPatterns() : Deducer.NONE;
    } catch (BudgetExceeded tooHard) {
      return Deducer.NONE;
    }
  }

  private static List<Cell> reveal(MinesweeperGame game, Cell cell) {
    if (game.tile(cell).kind() == Tile.Kind.FLAGGED) {
      game.toggleFlag(cell);
    }
    return game.reveal(cell);
  }

  /** With no count to go by, a cell is as risky as its worst clue, or else as the average cell. */
  private static int roughlySafest(Knowledge known) {
    double[] risks = new double[known.grid().area()];
    known.unknownCells().forEach(cell -> risks[cell] = roughRisk(cell, known));
    return Guesser.safest(known, risks);
  }

  private static double roughRisk(int cell, Knowledge known) {
    return Arrays.stream(known.grid().neighbors(cell))
        .filter(known::isOpen)
        .mapToDouble(clue -> (double) known.need(clue) / known.unknownAround(clue))
        .max()
        .orElse((double) known.minesLeft() / known.unknownCount());
  }
}
