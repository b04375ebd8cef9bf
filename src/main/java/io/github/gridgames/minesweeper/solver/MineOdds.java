package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.Set;

/** Each cell's chance of a mine, when all layouts that fit a view are equally likely. Immutable. */
public final class MineOdds {
  private final Grid grid;
  private final double[] risks;
  private final BitSet safe = new BitSet();
  private final BitSet mines = new BitSet();

  MineOdds(Knowledge known, LayoutCount counted) {
    grid = known.grid().source();
    risks = counted.riskByCell(known);
    for (int cell = 0; cell < risks.length; cell++) {
      if (risks[cell] == 1) {
        mines.set(cell);
      } else if (risks[cell] == 0 && (known.isUnknown(cell) || known.isSafe(cell))) {
        safe.set(cell);
      }
    }
  }

  /**
   * Gives one cell's odds, to about 12 digits.
   *
   * @param cell any cell of the grid
   * @return its chance of a mine: exactly 0 or 1 only where that is proved, and 0 if it is open
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public double probability(Cell cell) {
    if (!grid.contains(cell)) {
      throw new OutOfBounds(cell, grid.rows(), grid.cols());
    }
    return risks[cell.row() * grid.cols() + cell.col()];
  }

  /** {@return the covered cells, flagged ones too, that hold a mine in no layout} */
  public Set<Cell> safeCells() {
    return CellSet.of(safe, grid.cols());
  }

  /** {@return the cells, flagged or not, that hold a mine in every layout} */
  public Set<Cell> certainMines() {
    return CellSet.of(mines, grid.cols());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof MineOdds odds
        && Arrays.equals(risks, odds.risks)
        && safe.equals(odds.safe)
        && grid.equals(odds.grid);
  }

  @Override
  public int hashCode() {
    return Objects.hash(grid, safe, Arrays.hashCode(risks));
  }

  /**
   * Returns a map in whole percent, with {@code -} where a cell is open or a hole. It shows 0 and
   * 100 only where they are proved.
   */
  @Override
  public String toString() {
    StringBuilder map = new StringBuilder();
    for (int cell = 0; cell < risks.length; cell++) {
      String label =
          risks[cell] == 0 && !safe.get(cell) ? "-" : Long.toString(percent(risks[cell]));
      map.append(cell > 0 && cell % grid.cols() == 0 ? "\n" : "");
      map.append("    ", label.length(), 4).append(label);
    }
    return map.toString();
  }

  /** Rounding never turns a risk into 0 or 100. */
  static long percent(double risk) {
    long percent = Math.round(100 * risk);
    return LayoutCount.isProof(risk) ? percent : Math.max(1, Math.min(99, percent));
  }
}
