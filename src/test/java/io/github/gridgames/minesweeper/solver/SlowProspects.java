package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Grid;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The twin of {@link Prospects}: each {@link Trait} from its description, by listed layouts. */
final class SlowProspects {
  private final Grid grid;
  private final List<Cell> open;
  private final Map<Cell, Double> risks;
  private final List<Cell> unknown;
  private final Map<Trait, Double> traits = new EnumMap<>(Trait.class);

  /** The layouts are those left once the guess has shown its number. */
  SlowProspects(Grid grid, BruteForce brute, Cell guess, List<Long> layouts) {
    this.grid = grid;
    open = new ArrayList<>(brute.openCells());
    open.add(guess);
    risks = grid.cells().stream().collect(Collectors.toMap(c -> c, c -> brute.risk(layouts, c)));
    unknown = grid.cells().stream().filter(cell -> doubt(cell) > 0).toList();
    measureSize(layouts.size());
    measureDoubts();
    measureLeads();
  }

  /** Only the traits that have a twin here. */
  Map<Trait, Double> traits() {
    return traits;
  }

  private void measureSize(int layouts) {
    double mines = sum(unknown, risks::get);
    double density = unknown.isEmpty() ? 0 : mines / unknown.size();
    traits.put(Trait.UNKNOWN, unknown.size() / 100.0);
    traits.put(Trait.ROOT_OF_UNKNOWN, Math.sqrt(unknown.size()) / 10);
    traits.put(Trait.MINES, mines / 10);
    traits.put(Trait.DENSITY, density);
    traits.put(Trait.CROWDING, density * mines / 10);
    traits.put(Trait.ENTROPY, Math.log(layouts) / 100);
    traits.put(Trait.ROOT_OF_ENTROPY, Math.sqrt(Math.log(layouts)) / 10);
  }

  private void measureDoubts() {
    List<Cell> frontier = unknown.stream().filter(this::isOnFrontier).toList();
    List<Cell> interior = unknown.stream().filter(cell -> !isOnFrontier(cell)).toList();
    traits.put(Trait.FRONTIER, frontier.size() / 10.0);
    traits.put(Trait.FRONTIER_DOUBT, sum(frontier, this::doubt));
    traits.put(Trait.MUTE_DOUBT, sum(frontier, cell -> isMute(cell) ? doubt(cell) : 0));
    traits.put(Trait.EDGE_INFORMERS_0, doubtWithInformers(frontier, 0, 0));
    traits.put(Trait.EDGE_INFORMERS_1, doubtWithInformers(frontier, 1, 1));
    traits.put(Trait.EDGE_INFORMERS_2, doubtWithInformers(frontier, 2, 2));
    traits.put(Trait.EDGE_INFORMERS_3, doubtWithInformers(frontier, 3, 3));
    traits.put(Trait.INNER_INFORMERS_2, doubtWithInformers(interior, 0, 2));
    traits.put(Trait.INNER_INFORMERS_4, doubtWithInformers(interior, 3, 4));
  }

  private void measureLeads() {
    List<Cell> leads =
        grid.cells().stream()
            .filter(cell -> risks.get(cell) == 0 && !open.contains(cell) && !isMute(cell))
            .toList();
    double dry = leads.stream().mapToDouble(this::chanceOfNoNews).reduce(1, (a, b) -> a * b);
    double led = leads.isEmpty() ? 0 : 1;
    double stuck = leads.isEmpty() && !unknown.isEmpty() ? 1 : 0;
    traits.put(Trait.ONE_LEAD, leads.size() == 1 ? 1.0 : 0);
    traits.put(Trait.TWO_LEADS, leads.size() == 2 ? 1.0 : 0);
    traits.put(Trait.LEADS, Math.log(1 + leads.size()));
    traits.put(Trait.DRY_LEADS, led * dry);
    traits.put(Trait.GUESS_AFTER_DRY_LEADS, led * dry * costOfGuess(0));
    traits.put(Trait.GUESS_PER_LEAD, led * costOfGuess(0) / Math.max(1, leads.size()));
    traits.put(Trait.STUCK, stuck);
    traits.put(Trait.NEXT_GUESS, stuck * costOfGuess(0));
    traits.put(Trait.SECOND_GUESS, stuck * costOfGuess(1));
  }

  private double costOfGuess(int rank) {
    double risk =
        unknown.stream()
            .filter(cell -> !(isOnFrontier(cell) && isMute(cell)))
            .mapToDouble(risks::get)
            .sorted()
            .skip(rank)
            .findFirst()
            .orElse(1);
    return -Math.log(1 - Math.min(0.5, risk));
  }

  private double chanceOfNoNews(Cell lead) {
    double allSafe = 1;
    double allMines = 1;
    for (Cell cell : unknownAround(lead)) {
      allSafe *= 1 - risks.get(cell);
      allMines *= risks.get(cell);
    }
    return 1 - allSafe - allMines;
  }

  private double doubtWithInformers(List<Cell> cells, int least, int most) {
    return sum(
        cells, cell -> informers(cell) >= least && informers(cell) <= most ? doubt(cell) : 0);
  }

  private int informers(Cell cell) {
    return (int) (1e-9 + sum(grid.neighbors(cell), c -> open.contains(c) ? 0 : 1 - risks.get(c)));
  }

  private boolean isMute(Cell cell) {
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

  private double doubt(Cell cell) {
    return risks.get(cell) * (1 - risks.get(cell));
  }

  private static double sum(List<Cell> cells, ToDoubleFunction<Cell> amount) {
    return cells.stream().mapToDouble(amount).sum();
  }
}
