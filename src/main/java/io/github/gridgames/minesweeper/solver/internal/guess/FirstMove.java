package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.ViewReader;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Where to start. */
public final class FirstMove {
  /** From this share of mines up, an opening does best one cell further from the corner. */
  private static final double DENSE = 0.18;

  private FirstMove() {}

  /** The knowledge is of a view that shows nothing yet. */
  public static Cell choose(Knowledge known, boolean opening, Effort effort, Meter meter) {
    IndexedGrid grid = known.grid();
    ToIntFunction<Cell> cost =
        opening ? distanceFrom(nearCorner(known)) : cell -> grid.source().neighbors(cell).size();
    Cell favorite = cheapest(grid.source(), cell -> true, cost).orElseThrow();
    if (!grid.isWhole()) {
      return favorite;
    }
    try {
      // Every cell is a mine in equally many layouts, so a safe first click favors none of them.
      LayoutCounter counter = new LayoutCounter();
      return grid.cellAt(
          new Guesser(known, counter, effort, meter)
              .improve(grid.indexOf(favorite), counter.countOrRefuse(known, meter)));
    } catch (BudgetExceeded unfinished) {
      return favorite;
    }
  }

  /** The cell itself if it has no flag, or if every cell has one. */
  static Cell nearestUnflagged(PlayerView view, Cell cell) {
    Predicate<Cell> unflagged = other -> view.tile(other).kind() == Tile.Kind.HIDDEN;
    return unflagged.test(cell)
        ? cell
        : cheapest(view.grid(), unflagged, distanceFrom(cell)).orElse(cell);
  }

  /**
   * An opening near a corner is large, and clears the place where guesses are most often forced.
   */
  private static Cell nearCorner(Knowledge known) {
    Grid grid = known.grid().source();
    int inset = known.mineCount() < DENSE * known.unknownCount() ? 2 : 3;
    return new Cell(Math.min(inset, (grid.rows() - 1) / 2), Math.min(inset, (grid.cols() - 1) / 2));
  }

  private static ToIntFunction<Cell> distanceFrom(Cell center) {
    return cell -> Math.abs(cell.row() - center.row()) + Math.abs(cell.col() - center.col());
  }

  /** The allowed cell of the lowest cost. On a huge grid only the first ones are tried. */
  private static Optional<Cell> cheapest(
      Grid grid, Predicate<Cell> allowed, ToIntFunction<Cell> cost) {
    Cell best = null;
    int bestCost = Integer.MAX_VALUE;
    int tried = 0;
    for (int index = 0;
        index < grid.rows() * grid.cols() && tried < ViewReader.MAX_WHOLE_CELLS;
        index++) {
      Cell cell = new Cell(index / grid.cols(), index % grid.cols());
      if (grid.contains(cell) && allowed.test(cell)) {
        tried++;
        int own = cost.applyAsInt(cell);
        best = own < bestCost ? cell : best;
        bestCost = Math.min(own, bestCost);
      }
    }
    return Optional.ofNullable(best);
  }
}
