package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.PlayerView;
import java.util.function.IntUnaryOperator;

/** Where to start. */
final class FirstMove {
  /** From this share of mines up, an opening does best one cell further from the corner. */
  private static final double DENSE = 0.18;

  private FirstMove() {}

  static int choose(Field field, PlayerView view, Meter meter) {
    Knowledge known = new Knowledge(field, view.mineCount());
    int favorite =
        view.promisesOpening()
            ? nearCorner(known)
            : lowest(known, cell -> field.neighbors(cell).length);
    try {
      // Every cell is a mine in equally many layouts, so a safe first click favors none of them.
      Counter counter = new Counter(field);
      return new Guesser(known, counter, meter)
          .improve(favorite, counter.countOrRefuse(known, meter));
    } catch (BudgetExceeded unfinished) {
      return favorite;
    }
  }

  /** An opening there is large, and clears a corner, where guesses are most often forced. */
  private static int nearCorner(Knowledge known) {
    Field field = known.field();
    int inset = known.mineCount() < DENSE * known.unknownCount() ? 2 : 3;
    int row = Math.min(inset, (field.grid().rows() - 1) / 2);
    int col = Math.min(inset, (field.grid().cols() - 1) / 2);
    return lowest(
        known,
        index -> {
          Cell cell = field.cellAt(index);
          return Math.abs(cell.row() - row) + Math.abs(cell.col() - col);
        });
  }

  private static int lowest(Knowledge known, IntUnaryOperator cost) {
    int best = -1;
    int bestCost = Integer.MAX_VALUE;
    for (int cell = 0; cell < known.field().area(); cell++) {
      int own = known.isUnknown(cell) ? cost.applyAsInt(cell) : Integer.MAX_VALUE;
      if (own < bestCost) {
        best = cell;
        bestCost = own;
      }
    }
    return best;
  }
}
