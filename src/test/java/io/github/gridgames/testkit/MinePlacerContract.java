package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.Tuple.Tuple3;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** What every {@link MinePlacer} must do. Implement it in a test class, and give it the placer. */
public interface MinePlacerContract {
  /** The placer to test. It may be a new one on each call. */
  MinePlacer placer();

  /** The grids that it must handle: small ones of every kind, unless overridden. */
  default Arbitrary<Grid> grids() {
    return GridArbitraries.grids();
  }

  /** The most mines that it must be able to lay: all cells but one, unless overridden. */
  default int maxMines(Grid grid) {
    return grid.cells().size() - 1;
  }

  /** A grid, a mine count and a first click. */
  @Provide
  default Arbitrary<Tuple3<Grid, Integer, Cell>> requests() {
    return grids()
        .flatMap(
            grid ->
                Combinators.combine(
                        Arbitraries.integers().between(0, maxMines(grid)),
                        Arbitraries.of(grid.cells()))
                    .as((count, click) -> Tuple.of(grid, count, click)));
  }

  @Property(seed = "1", tries = 300)
  @AddLifecycleHook(Promise.FitsTheGrids.class)
  default void laysThatManyMinesOnTheGridAndNoneOnTheFirstClick(
      @ForAll("requests") Tuple3<Grid, Integer, Cell> request) {
    Grid grid = request.get1();
    Cell click = request.get3();
    Set<Cell> mines = placer().place(grid, request.get2(), click);
    assertThat(mines).as("the mines for a %s", grid).isNotNull();
    assertThat(mines)
        .as("%d mines after a first click at %s%n%s%n", request.get2(), click, draw(grid, mines))
        .doesNotContain(click)
        .isSubsetOf(grid.cells())
        .hasSize(request.get2());
  }

  @Property(seed = "1", tries = 100)
  @AddLifecycleHook(Promise.PromisesOpening.class)
  default void leavesAnOpeningIfItPromisesTo(
      @ForAll("requests") Tuple3<Grid, Integer, Cell> request) {
    Grid grid = request.get1();
    Cell click = request.get3();
    List<Cell> around = grid.neighbors(click);
    int roomElsewhere = grid.cells().size() - 1 - around.size();
    Set<Cell> mines = placer().place(grid, request.get2(), click);
    assertThat(around.stream().filter(mines::contains))
        .as("the mines around the first click at %s%n%s%n", click, draw(grid, mines))
        .hasSize(Math.max(0, request.get2() - roomElsewhere));
  }

  @Property(seed = "1", tries = 100)
  @AddLifecycleHook(Promise.FitsTheGrids.class)
  default void onePlacerServesAGameAgainAfterAnUndo(
      @ForAll("requests") Tuple3<Grid, Integer, Cell> request) {
    Grid grid = request.get1();
    MinesweeperGame game = new MinesweeperGame(grid, request.get2(), placer());
    game.reveal(grid.cells().get(0));
    game.undo();
    game.reveal(request.get3());
    Layout layout = game.layout().orElseThrow();
    grid.cells().stream()
        .filter(cell -> !layout.mines().contains(cell) && !game.isOver())
        .forEach(game::reveal);
    GridAssertions.assertThat(game).hasState(MinesweeperState.WON);
  }

  /** A {@link Layout} would refuse the very mistakes that are to be shown. */
  private static String draw(Grid grid, Set<Cell> mines) {
    StringJoiner rows = new StringJoiner("\n", grid + "\n", "");
    for (int row = 0; row < grid.rows(); row++) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < grid.cols(); col++) {
        Cell cell = new Cell(row, col);
        line.append(mines.contains(cell) ? '*' : grid.contains(cell) ? '.' : '#');
      }
      rows.add(line);
    }
    return rows.toString();
  }
}
