package io.github.gridgames.minesweeper.solver.internal.logic;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Turns a view into knowledge, within a budget. Of a large view it keeps only a window: the
 * numbers, the cells that they count, the exploded mines, and one cell to stand for the rest, which
 * are all alike. So the memory follows the play and not the board. If even that is too much, the
 * knowledge is partial.
 */
public final class ViewReader {
  /** A view up to this size needs no window, so the solver can look ahead on it. */
  public static final int MAX_WHOLE_CELLS = 1 << 16;

  /** Several states of knowledge, and the arrays of a count, a proof and a look-ahead. */
  private static final int BYTES_PER_CELL = 128;

  private static final int TILES_PER_STEP = 128;
  private static final int NEIGHBORS_PER_STEP = 32;

  /** Making knowledge of the window, and counting, take longer than finding it. */
  private static final double SHARE_FOR_READING = 0.4;

  private final PlayerView view;
  private final Grid grid;
  private final Meter meter;
  private final long maxCells;
  private final BitSet window = new BitSet();
  private int size;
  private int covered;
  private int zeros;
  private int neighborsOwed;
  private boolean partial;

  private ViewReader(PlayerView view, Meter meter, long maxCells) {
    this.view = view;
    this.meter = meter;
    this.maxCells = maxCells;
    grid = view.grid();
  }

  /**
   * Reserves the call's tables. The knowledge is on the given grid, or on a window of it that holds
   * the wanted cells too.
   */
  public static Knowledge read(IndexedGrid whole, PlayerView view, List<Cell> wanted, Meter meter) {
    long maxCells = meter.memoryLeft() / 2 / BYTES_PER_CELL;
    if (whole.area() <= Math.min(MAX_WHOLE_CELLS, maxCells)) {
      whole.reserve(BYTES_PER_CELL, meter);
      meter.trySpend(whole.area() / TILES_PER_STEP);
      return Knowledge.of(whole, view);
    }
    ViewReader reader = new ViewReader(view, meter.share(SHARE_FOR_READING), maxCells);
    IndexedGrid window = new IndexedGrid(view.grid(), reader.findWindow(wanted), meter);
    window.reserve(BYTES_PER_CELL, meter);
    Knowledge known = Knowledge.of(window, view);
    known.setViewTotals(reader.covered, reader.partial);
    return known;
  }

  private int[] findWindow(List<Cell> wanted) {
    scan(this::tally);
    // A 0 matters only beside a covered cell, so look around whichever of the two is rarer.
    boolean fromZeros = zeros < covered;
    scan(
        (cell, tile) -> {
          if (isZero(tile) ? fromZeros : !isCovered(tile)) {
            addWithNeighbors(cell);
          } else if (!fromZeros && isCovered(tile)) {
            neighbors(cell).stream()
                .filter(near -> isZero(view.tile(near)))
                .forEach(this::addWithNeighbors);
          }
        });
    wanted.forEach(cell -> window.set(placeOf(cell)));
    addOneOfTheRest();
    return window.stream().toArray();
  }

  private void scan(BiConsumer<Cell, Tile> visitor) {
    for (int row = 0, tiles = 0; row < grid.rows() && !partial; row++) {
      for (int col = 0; col < grid.cols() && !partial; col++) {
        Cell cell = new Cell(row, col);
        if (grid.contains(cell)) {
          visitor.accept(cell, view.tile(cell));
        }
        if (++tiles % TILES_PER_STEP == 0) {
          spend(1);
        }
      }
    }
  }

  private void tally(Cell cell, Tile tile) {
    covered += isCovered(tile) ? 1 : 0;
    zeros += isZero(tile) ? 1 : 0;
  }

  /** An uncovered cell comes with all the cells that it counts, or not at all. */
  private void addWithNeighbors(Cell clue) {
    if (window.get(placeOf(clue))) {
      return;
    }
    IntList cells = new IntList();
    for (Cell near : neighbors(clue)) {
      if (view.tile(near).kind() != Tile.Kind.OPEN) {
        cells.add(placeOf(near));
      }
    }
    if (cells.isEmpty() && isZero(view.tile(clue))) {
      return;
    }
    cells.add(placeOf(clue));
    partial |= size + cells.size() >= maxCells;
    for (int i = 0; i < cells.size() && !partial; i++) {
      size += window.get(cells.get(i)) ? 0 : 1;
      window.set(cells.get(i));
    }
  }

  /** Adds one cell for all that touch no number. A hint or a move needs one without a flag. */
  private void addOneOfTheRest() {
    int found = -1;
    int area = grid.rows() * grid.cols();
    for (int place = window.nextClearBit(0); place < area; place = window.nextClearBit(place + 1)) {
      Cell cell = new Cell(place / grid.cols(), place % grid.cols());
      if (grid.contains(cell) && isCovered(view.tile(cell))) {
        found = place;
        if (view.tile(cell).kind() == Tile.Kind.HIDDEN) {
          break;
        }
      }
    }
    if (found >= 0) {
      window.set(found);
    }
  }

  private List<Cell> neighbors(Cell cell) {
    List<Cell> neighbors = grid.neighbors(cell);
    neighborsOwed += neighbors.size();
    spend(neighborsOwed / NEIGHBORS_PER_STEP);
    neighborsOwed %= NEIGHBORS_PER_STEP;
    return neighbors;
  }

  private void spend(int steps) {
    partial |= !meter.trySpend(steps);
  }

  private int placeOf(Cell cell) {
    return cell.row() * grid.cols() + cell.col();
  }

  private static boolean isCovered(Tile tile) {
    return tile.kind() == Tile.Kind.HIDDEN || tile.kind() == Tile.Kind.FLAGGED;
  }

  private static boolean isZero(Tile tile) {
    return tile.kind() == Tile.Kind.OPEN && tile.adjacentMines() == 0;
  }
}
