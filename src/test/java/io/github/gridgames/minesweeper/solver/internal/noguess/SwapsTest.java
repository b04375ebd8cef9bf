package io.github.gridgames.minesweeper.solver.internal.noguess;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.solver.Views;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;

class SwapsTest {
  @Seeded
  void agreesWithMovingEachMineAndComparingAllNumbers(@ForAll("layouts") Layout layout) {
    Grid grid = layout.grid();
    List<Cell> safe = grid.cells().stream().filter(cell -> !layout.mines().contains(cell)).toList();
    Cell start = safe.get(0);
    boolean expected =
        layout.mines().stream()
            .anyMatch(
                mine ->
                    grid.neighbors(mine).stream()
                        .filter(to -> safe.contains(to) && !to.equals(start))
                        .anyMatch(to -> keepsTheNumbers(layout, mine, to, safe)));

    IndexedGrid indexed = new IndexedGrid(grid, new Meter(Budget.ofSteps(1)));
    Meter meter = new Meter(Budget.ofSteps(100_000));
    assertThat(
            Swaps.anyUnseen(indexed, indexed.bitsOf(layout.mines()), indexed.indexOf(start), meter))
        .isEqualTo(expected);
    assertThat(expected && Views.SOLVER.isSolvableWithoutGuessing(layout, start)).isFalse();
  }

  private static boolean keepsTheNumbers(Layout layout, Cell from, Cell to, List<Cell> safe) {
    Set<Cell> mines = new HashSet<>(layout.mines());
    mines.remove(from);
    mines.add(to);
    Layout twin = new Layout(layout.grid(), mines);
    return safe.stream()
        .allMatch(
            cell -> cell.equals(to) || twin.adjacentMines(cell) == layout.adjacentMines(cell));
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return GridArbitraries.layouts();
  }
}
