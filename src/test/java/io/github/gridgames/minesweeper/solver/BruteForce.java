package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The solver's slow twin: it lists every layout. For grids of up to 64 cells. */
public final class BruteForce {
  private final PlayerView view;
  private final List<Cell> cells;
  private final long[] neighbors;
  private final Map<List<Long>, Integer> knownWins = new HashMap<>();

  public BruteForce(PlayerView view) {
    this.view = view;
    cells = view.grid().cells();
    neighbors = cells.stream().mapToLong(cell -> maskOf(view.grid().neighbors(cell))).toArray();
  }

  public List<Cell> openCells() {
    return cells.stream().filter(cell -> view.tile(cell).kind() == Tile.Kind.OPEN).toList();
  }

  List<Cell> coveredCells() {
    return cells.stream().filter(cell -> view.tile(cell).kind() != Tile.Kind.OPEN).toList();
  }

  public List<Long> layouts() {
    return layouts(openCells(), true);
  }

  /** Those that fit the given numbers alone, and perhaps the total. */
  public List<Long> layouts(List<Cell> clues, boolean total) {
    long covered = maskOf(coveredCells());
    long free =
        total
            ? covered
            : covered
                & clues.stream()
                    .mapToLong(clue -> neighbors[cells.indexOf(clue)])
                    .reduce(0, (a, b) -> a | b);
    long[] masks = clues.stream().mapToLong(clue -> neighbors[cells.indexOf(clue)]).toArray();
    int[] numbers = clues.stream().mapToInt(clue -> view.tile(clue).adjacentMines()).toArray();
    long exploded =
        maskOf(cells.stream().filter(c -> view.tile(c).kind() == Tile.Kind.EXPLODED).toList());
    List<Long> layouts = new ArrayList<>();
    long layout = 0;
    do {
      boolean fits =
          !total || (Long.bitCount(layout) == view.mineCount() && (exploded & ~layout) == 0);
      for (int i = 0; fits && i < masks.length; i++) {
        fits = Long.bitCount(layout & masks[i]) == numbers[i];
      }
      if (fits) {
        layouts.add(layout);
      }
      layout = (layout - free) & free;
    } while (layout != 0);
    return layouts;
  }

  public double risk(List<Long> layouts, Cell cell) {
    long bit = maskOf(List.of(cell));
    return (double) layouts.stream().filter(layout -> (layout & bit) != 0).count() / layouts.size();
  }

  /** The open cells among the given ones are numbers, and the others are taken to be mines. */
  boolean proves(List<Cell> given, boolean total, Cell cell, boolean mine) {
    List<Cell> clues = given.stream().filter(openCells()::contains).toList();
    List<Cell> reached =
        total
            ? coveredCells()
            : clues.stream().flatMap(clue -> view.grid().neighbors(clue).stream()).toList();
    long mines =
        maskOf(given.stream().filter(c -> !clues.contains(c) && reached.contains(c)).toList());
    List<Long> left =
        layouts(clues, total).stream().filter(layout -> (layout & mines) == mines).toList();
    return reached.contains(cell) && risk(left, cell) == (mine ? 1 : 0);
  }

  /** The layouts that best play wins, after revealing the cell. */
  public int winsAfter(List<Long> layouts, Cell cell) {
    return byNumber(layouts, cell).stream().mapToInt(this::wins).sum();
  }

  /** The layouts in which the cell is safe, by the number that it shows, lowest first. */
  public Collection<List<Long>> byNumber(List<Long> layouts, Cell cell) {
    return parts(layouts, cells.indexOf(cell));
  }

  public int wins(List<Long> layouts) {
    if (layouts.size() > 1 && !knownWins.containsKey(layouts)) {
      int best = 0;
      for (int cell = 0; cell < cells.size(); cell++) {
        Collection<List<Long>> parts = parts(layouts, cell);
        if (!parts.contains(layouts)) {
          best = Math.max(best, parts.stream().mapToInt(this::wins).sum());
        }
      }
      knownWins.put(layouts, best);
    }
    return layouts.size() == 1 ? 1 : knownWins.get(layouts);
  }

  Set<Cell> cellsOf(long layout) {
    return cells.stream()
        .filter(cell -> (layout & maskOf(List.of(cell))) != 0)
        .collect(Collectors.toSet());
  }

  private Collection<List<Long>> parts(List<Long> layouts, int cell) {
    return layouts.stream()
        .filter(layout -> (layout & (1L << cell)) == 0)
        .collect(
            Collectors.groupingBy(
                layout -> Long.bitCount(layout & neighbors[cell]),
                TreeMap::new,
                Collectors.toList()))
        .values();
  }

  private long maskOf(List<Cell> some) {
    return some.stream().mapToLong(cell -> 1L << cells.indexOf(cell)).sum();
  }
}
