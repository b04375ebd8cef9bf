package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.function.IntUnaryOperator;

/** Where to start. */
public final class FirstMove {
  /** From this share of mines up, an opening does best one cell further from the corner. */
  private static final double DENSE = 0.18;

  private FirstMove() {}

  public static int choose(IndexedGrid grid, PlayerView view, Meter meter) {
    Knowledge known = new Knowledge(grid, view.mineCount());
    int favorite =
        view.promisesOpening()
            ? nearCorner(known)
            : lowest(known, cell -> grid.neighbors(cell).length);
    try {
      // Every cell is a mine in equally many layouts, so a safe first click favors none of them.
      LayoutCounter counter = new LayoutCounter(grid);
      return new Guesser(known, counter, meter)
          .improve(favorite, counter.countOrRefuse(known, meter));
    } catch (BudgetExceeded unfinished) {
      return favorite;
    }
  }

  /** An opening there is large, and clears a corner, where guesses are most often forced. */
  private static int nearCorner(Knowledge known) {
    IndexedGrid grid = known.grid();
    int inset = known.mineCount() < DENSE * known.unknownCount() ? 2 : 3;
    int row = Math.min(inset, (grid.source().rows() - 1) / 2);
    int col = Math.min(inset, (grid.cols() - 1) / 2);
    return lowest(
        known,
        index -> {
          Cell cell = grid.cellAt(index);
          return Math.abs(cell.row() - row) + Math.abs(cell.col() - col);
        });
  }

  private static int lowest(Knowledge known, IntUnaryOperator cost) {
    int best = -1;
    int bestCost = Integer.MAX_VALUE;
    for (int cell = 0; cell < known.grid().area(); cell++) {
      int own = known.isUnknown(cell) ? cost.applyAsInt(cell) : Integer.MAX_VALUE;
      if (own < bestCost) {
        best = cell;
        bestCost = own;
      }
    }
    return best;
  }
}
