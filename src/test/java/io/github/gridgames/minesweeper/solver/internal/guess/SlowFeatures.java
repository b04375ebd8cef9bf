package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.solver.BruteForce;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * The twin of {@link PositionFeatures}: each {@link GuessFeature} from its description, by listed
 * layouts.
 */
final class SlowFeatures {
  private final Grid grid;
  private final List<Cell> open;
  private final Map<Cell, Double> risks;
  private final List<Cell> unknown;
  private final Map<GuessFeature, Double> features = new EnumMap<>(GuessFeature.class);

  /** The layouts are those left once the moves have shown their numbers. */
  SlowFeatures(Grid grid, BruteForce brute, List<Cell> moves, List<Long> layouts) {
    this.grid = grid;
    open = new ArrayList<>(brute.openCells());
    open.addAll(moves);
    risks = grid.cells().stream().collect(Collectors.toMap(c -> c, c -> brute.risk(layouts, c)));
    unknown = grid.cells().stream().filter(cell -> variance(cell) > 0).toList();
    measureSize(layouts.size());
    measureVariances();
    measureLiveMoves();
  }

  Map<GuessFeature, Double> features() {
    return features;
  }

  private void measureSize(int layouts) {
    double mines = sum(unknown, risks::get);
    double density = unknown.isEmpty() ? 0 : mines / unknown.size();
    features.put(GuessFeature.ROOT_OF_UNKNOWN, Math.sqrt(unknown.size()) / 10);
    features.put(GuessFeature.MINES, mines / 10);
    features.put(GuessFeature.DENSITY, density);
    features.put(GuessFeature.ROOT_OF_ENTROPY, Math.sqrt(Math.log(layouts)) / 10);
  }

  private void measureVariances() {
    List<Cell> frontier = unknown.stream().filter(this::isOnFrontier).toList();
    features.put(GuessFeature.FRONTIER, frontier.size() / 10.0);
    features.put(GuessFeature.FRONTIER_VARIANCE, sum(frontier, this::variance));
    features.put(
        GuessFeature.WALLED_IN_VARIANCE,
        sum(frontier, cell -> safeNeighbors(cell) == 0 ? variance(cell) : 0));
  }

  private void measureLiveMoves() {
    List<Cell> liveMoves =
        grid.cells().stream()
            .filter(cell -> risks.get(cell) == 0 && !open.contains(cell) && !isDead(cell))
            .toList();
    double noProgress =
        liveMoves.stream().mapToDouble(this::chanceOfNoNews).reduce(1, (a, b) -> a * b);
    double unstuck = liveMoves.isEmpty() ? 0 : 1;
    double stuck = liveMoves.isEmpty() && !unknown.isEmpty() ? 1 : 0;
    features.put(GuessFeature.LIVE_MOVES, Math.log(1 + liveMoves.size()));
    features.put(GuessFeature.NO_PROGRESS, unstuck * noProgress);
    features.put(
        GuessFeature.GUESS_PER_LIVE_MOVE, unstuck * costOfGuess(0) / Math.max(1, liveMoves.size()));
    features.put(GuessFeature.STUCK, stuck);
    features.put(GuessFeature.NEXT_GUESS, stuck * costOfGuess(0));
    features.put(GuessFeature.SECOND_GUESS, stuck * costOfGuess(1));
  }

  private double costOfGuess(int rank) {
    double risk =
        unknown.stream()
            .filter(cell -> !(isOnFrontier(cell) && isDead(cell)))
            .mapToDouble(risks::get)
            .sorted()
            .skip(rank)
            .findFirst()
            .orElse(1);
    return -Math.log(1 - Math.min(0.5, risk));
  }

  private double chanceOfNoNews(Cell move) {
    double allSafe = 1;
    double allMines = 1;
    for (Cell cell : unknownAround(move)) {
      allSafe *= 1 - risks.get(cell);
      allMines *= risks.get(cell);
    }
    return 1 - allSafe - allMines;
  }

  private int safeNeighbors(Cell cell) {
    return (int) (1e-9 + sum(grid.neighbors(cell), c -> open.contains(c) ? 0 : 1 - risks.get(c)));
  }

  private boolean isDead(Cell cell) {
    return unknownAround(cell).isEmpty()
        || open.stream()
            .map(clue -> unknownAround(clue).stream().filter(c -> !c.equals(cell)).toList())
            .anyMatch(unknownAround(cell)::equals);
  }

  private boolean isOnFrontier(Cell cell) {
    return grid.neighbors(cell).stream().anyMatch(open::contains);
  }

  private List<Cell> unknownAround(Cell cell) {
    return grid.neighbors(cell).stream().filter(unknown::contains).toList();
  }

  private double variance(Cell cell) {
    return risks.get(cell) * (1 - risks.get(cell));
  }

  private static double sum(List<Cell> cells, ToDoubleFunction<Cell> amount) {
    return cells.stream().mapToDouble(amount).sum();
  }
}
