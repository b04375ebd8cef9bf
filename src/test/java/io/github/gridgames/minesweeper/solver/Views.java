package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Games in progress for the solver's tests. */
public final class Views {
  /** Ample, and the same on a slow machine. */
  public static final MineSolver SOLVER = new MineSolver(Budget.ofSteps(20_000_000));

  private Views() {}

  /** On grids of every kind, with at most so many covered cells, and flags right and wrong. */
  static Arbitrary<PlayerView> withCoveredCells(int most) {
    return Combinators.combine(GridArbitraries.grids(), Arbitraries.longs())
        .as((grid, seed) -> play(grid, new Random(seed), most))
        .filter(view -> view.state() == MinesweeperState.IN_PROGRESS);
  }

  private static PlayerView play(Grid grid, Random random, int most) {
    List<Cell> cells = new ArrayList<>(grid.cells());
    Collections.shuffle(cells, random);
    int mines = Math.min(most - 1, cells.size() * (2 + random.nextInt(3)) / 10);
    MinesweeperGame game =
        new MinesweeperGame(new Layout(grid, Set.copyOf(cells.subList(0, mines))));
    int covered = cells.size();
    for (int i = mines; i < cells.size() && !game.isOver() && (covered > most || i == mines); i++) {
      covered -= game.reveal(cells.get(i)).size();
    }
    for (int i = 0; i < cells.size() && !game.isOver(); i++) {
      if (random.nextInt(10) < (i < mines ? 7 : 1)) {
        game.toggleFlag(cells.get(i));
      }
    }
    return game.view();
  }

  /** On grids of every kind, of at most so many cells. */
  static Arbitrary<Layout> smallLayouts(int most) {
    return GridArbitraries.grids()
        .filter(grid -> grid.cells().size() <= most)
        .flatMap(GridArbitraries::layouts);
  }

  /** Does what a hint says. */
  static void follow(Hint hint, MinesweeperGame game) {
    if (hint.kind() == Hint.Kind.MINE || game.tile(hint.cell()).kind() == Tile.Kind.FLAGGED) {
      game.toggleFlag(hint.cell());
    }
    if (hint.kind() != Hint.Kind.MINE) {
      game.reveal(hint.cell());
    }
  }

  /** Numbers on every second cell of every second row, which no order of counting untangles. */
  static MinesweeperGame lattice(int rows, int cols) {
    Grid grid = Grid.rectangle(rows, cols);
    Random random = new Random(1);
    Predicate<Cell> clue = cell -> cell.row() % 2 == 1 && cell.col() % 2 == 1;
    Set<Cell> mines =
        grid.cells().stream()
            .filter(
                cell ->
                    !clue.test(cell) && (cell.row() + cell.col()) % 2 == 1
                        ? random.nextBoolean()
                        : !clue.test(cell) && cell.row() % 4 == 0)
            .collect(Collectors.toSet());
    MinesweeperGame game = new MinesweeperGame(new Layout(grid, mines));
    grid.cells().stream().filter(clue).forEach(game::reveal);
    return game;
  }

  /** Plays the sure steps of a seeded Expert game; empty if those win it. */
  static Optional<PlayerView> stuckExpert(long seed) {
    return stuck(Difficulty.EXPERT, new Cell(8, 15), seed);
  }

  /** Views without a safe cell, with few enough covered ones to list every layout. */
  public static Arbitrary<PlayerView> stuckOnSmallBoards() {
    return Arbitraries.longs()
        .map(seed -> stuck(new Difficulty(4, 5, 5), new Cell(0, Math.floorMod(seed, 3)), seed))
        .filter(Optional::isPresent)
        .map(Optional::get);
  }

  private static Optional<PlayerView> stuck(Difficulty size, Cell start, long seed) {
    MinesweeperGame game = new MinesweeperGame(size, new RandomPlacer(seed));
    Set<Cell> safe = Set.of(start);
    while (!safe.isEmpty()) {
      safe.stream().takeWhile(cell -> !game.isOver()).forEach(game::reveal);
      safe = game.isOver() ? Set.of() : SOLVER.odds(game.view()).safeCells();
    }
    return game.isOver() ? Optional.empty() : Optional.of(game.view());
  }
}
