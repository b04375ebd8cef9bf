package io.github.gridgames.minesweeper.solver;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.JsonMap;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.internal.Computed;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Each cell's chance of a mine, when all layouts that fit a view are equally likely. Immutable. */
public final class MineOdds {
  private final PlayerView view;
  private final Grid grid;

  /** The row-major indexes of the cells that have a risk of their own; null if all have. */
  private final int @Nullable [] window;

  private final double[] risks;
  private final double interiorRisk;

  // Made when first asked for, as that takes a pass over the grid. Threads may each make one.
  private volatile @Nullable Set<Cell> safeCells;
  private volatile @Nullable Set<Cell> certainMines;

  MineOdds(PlayerView view, Knowledge known, LayoutCount counted) {
    this.view = view;
    grid = view.grid();
    window = known.grid().window();
    risks = counted.riskByCell(known);
    interiorRisk = counted.interiorRisk();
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
    return riskAt(cell.row() * grid.cols() + cell.col());
  }

  /** {@return the covered cells, flagged ones too, that hold a mine in no layout} */
  public Set<Cell> safeCells() {
    if (safeCells == null) {
      safeCells = cellsWhere(this::isSafe);
    }
    return safeCells;
  }

  /** {@return the cells, flagged or not, that hold a mine in every layout} */
  public Set<Cell> certainMines() {
    if (certainMines == null) {
      certainMines = cellsWhere(index -> riskAt(index) == 1);
    }
    return certainMines;
  }

  /**
   * Gives the odds as plain values, for JSON. Jackson calls this by itself.
   *
   * @return {@code safeCells}, {@code certainMines}, and as {@code probability} a list of numbers
   *     for each row, with 0 where a cell is open or a hole
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public Map<String, Object> toMap() {
    List<List<Double>> rows =
        Computed.list(
            grid.rows(), row -> Computed.list(grid.cols(), col -> riskAt(row * grid.cols() + col)));
    return new JsonMap(Map.of("probability", rows))
        .put("safeCells", safeCells())
        .put("certainMines", certainMines())
        .build();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof MineOdds odds
        && grid.equals(odds.grid)
        && indexes().allMatch(i -> riskAt(i) == odds.riskAt(i) && isSafe(i) == odds.isSafe(i));
  }

  @Override
  public int hashCode() {
    return indexes()
        .reduce(grid.hashCode(), (hash, index) -> 31 * hash + Double.hashCode(riskAt(index)));
  }

  /**
   * Returns a map in whole percent, with {@code -} where a cell is open or a hole. It shows 0 and
   * 100 only where they are proved.
   */
  @Override
  public String toString() {
    StringBuilder map = new StringBuilder();
    for (int index = 0; index < grid.rows() * grid.cols(); index++) {
      double risk = riskAt(index);
      String label = risk == 0 && !isSafe(index) ? "-" : Long.toString(percent(risk));
      map.append(index > 0 && index % grid.cols() == 0 ? "\n" : "");
      map.append("    ", label.length(), 4).append(label);
    }
    return map.toString();
  }

  private static long percent(double risk) {
    long percent = Math.round(100 * risk);
    return LayoutCount.isProof(risk) ? percent : Math.max(1, Math.min(99, percent));
  }

  private double riskAt(int index) {
    int place = window == null ? index : Arrays.binarySearch(window, index);
    if (place >= 0) {
      return risks[place];
    }
    return isCovered(index) ? interiorRisk : 0;
  }

  private boolean isSafe(int index) {
    return riskAt(index) == 0 && isCovered(index);
  }

  private boolean isCovered(int index) {
    Cell cell = new Cell(index / grid.cols(), index % grid.cols());
    return grid.contains(cell) && view.tile(cell).kind() != Tile.Kind.OPEN;
  }

  private Set<Cell> cellsWhere(IntPredicate test) {
    BitSet cells = new BitSet();
    indexes().filter(test).forEach(cells::set);
    return CellSet.of(cells, grid.cols());
  }

  private IntStream indexes() {
    return IntStream.range(0, grid.rows() * grid.cols());
  }
}
