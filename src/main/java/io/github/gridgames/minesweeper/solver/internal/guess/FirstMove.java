package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.logic.ViewReader;
import java.util.Comparator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Where to start. */
public final class FirstMove {
  /** From this share of mines up, an opening does best one cell further from the corner. */
  private static final double DENSE = 0.18;

  private FirstMove() {}

  /** The knowledge is of a view that shows nothing yet. */
  public static Cell choose(Knowledge known, boolean opening, Effort effort, Meter meter) {
    IndexedGrid grid = known.grid();
    Cell favorite =
        lowest(
            grid.source(),
            opening ? distanceFromInset(known) : cell -> grid.source().neighbors(cell).size());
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

  /** Prefers a cell near a corner: its opening is large, and clears where guesses are common. */
  private static ToIntFunction<Cell> distanceFromInset(Knowledge known) {
    Grid grid = known.grid().source();
    int inset = known.mineCount() < DENSE * known.unknownCount() ? 2 : 3;
    int row = Math.min(inset, (grid.rows() - 1) / 2);
    int col = Math.min(inset, (grid.cols() - 1) / 2);
    return cell -> Math.abs(cell.row() - row) + Math.abs(cell.col() - col);
  }

  /** On a huge grid, among the first cells only. */
  private static Cell lowest(Grid grid, ToIntFunction<Cell> cost) {
    return IntStream.range(0, grid.rows() * grid.cols())
        .mapToObj(index -> new Cell(index / grid.cols(), index % grid.cols()))
        .filter(grid::contains)
        .limit(ViewReader.MAX_WHOLE_CELLS)
        .min(Comparator.comparingInt(cost))
        .orElseThrow();
  }
}
