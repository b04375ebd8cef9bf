package io.github.gridgames.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Seeded;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
  private static List<Cell> block(Cell cell) {
    return IntStream.range(0, 9)
        .mapToObj(i -> new Cell(cell.row() + i / 3 - 1, cell.col() + i % 3 - 1))
        .toList();
  }

  @Seeded
  void eachShapeAgreesWithItsDefinition(
      @ForAll @IntRange(min = 1, max = 6) int rows, @ForAll @IntRange(min = 1, max = 6) int cols) {
    Function<Cell, List<Cell>> wrapped =
        cell ->
            block(cell).stream()
                .map(c -> new Cell(Math.floorMod(c.row(), rows), Math.floorMod(c.col(), cols)))
                .toList();
    Function<Cell, List<Cell>> touching =
        cell ->
            block(cell).stream()
                .filter(
                    c ->
                        c.row() == cell.row()
                            || Math.abs(
                                    2 * (c.col() - cell.col()) + (c.row() & 1) - (cell.row() & 1))
                                == 1)
                .toList();
    assertSameNeighbors(Grid.rectangle(rows, cols), GridTest::block);
    assertSameNeighbors(Grid.torus(rows, cols), wrapped);
    assertSameNeighbors(Grid.hex(rows, cols), touching);
  }

  private static void assertSameNeighbors(Grid grid, Function<Cell, List<Cell>> definition) {
    Grid custom = Grid.of(grid.rows(), grid.cols(), definition);
    for (Cell cell : grid.cells()) {
      List<Cell> expected =
          grid.cells().stream()
              .filter(c -> !c.equals(cell) && definition.apply(cell).contains(c))
              .toList();
      assertThat(grid.neighbors(cell)).isEqualTo(expected);
      assertThat(custom.neighbors(cell)).isEqualTo(expected);
    }
    assertThat(custom).isEqualTo(grid).hasSameHashCodeAs(grid);
  }

  @Test
  void noNeighborLeaksRoundAnEdge() {
    assertThat(Grid.rectangle(5, 2).neighbors(new Cell(0, 1)))
        .containsExactly(new Cell(0, 0), new Cell(1, 0), new Cell(1, 1));
    assertThat(Grid.rectangle(1, 4).neighbors(new Cell(0, 3))).containsExactly(new Cell(0, 2));
  }

  @Test
  void aHoleIsNoCellAndNoNeighbor() {
    Cell hole = new Cell(0, 1);
    Grid whole = Grid.rectangle(2, 2);
    Grid grid = whole.where(cell -> !cell.equals(hole));
    assertThat(grid.cells()).containsExactly(new Cell(0, 0), new Cell(1, 0), new Cell(1, 1));
    assertThat(grid.neighbors(new Cell(0, 0))).containsExactly(new Cell(1, 0), new Cell(1, 1));
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> grid.neighbors(hole))
        .withMessage("Cell (0,1) is a hole in the 2x2 board");
    assertThat(grid).hasToString("rectangle 2x2 with 1 hole");
    assertThat(grid.where(cell -> cell.col() == 0)).hasToString("rectangle 2x2 with 2 holes");
    assertThat(whole.contains(hole)).isTrue();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> grid.where(cell -> false).rows())
        .withMessageContaining("all 4 are holes");
  }

  @ParameterizedTest
  @CsvSource({"-1,0", "0,-1", "2,0", "0,3"})
  void cellsOffTheGridAreNotInIt(int row, int col) {
    assertThat(Grid.torus(2, 3).contains(new Cell(row, col))).isFalse();
  }

  @Test
  void gridsAreEqualByCellsAndNeighbors() {
    List<Grid> grids =
        List.of(
            Grid.rectangle(4, 4),
            Grid.torus(4, 4),
            Grid.hex(4, 4),
            Grid.rectangle(4, 5),
            Grid.rectangle(5, 4),
            Grid.rectangle(4, 4).where(cell -> cell.row() > 0));
    assertThat(grids).allMatch(grid -> grids.stream().filter(grid::equals).count() == 1);
    assertThat(Grid.rectangle(4, 4).hashCode()).isNotEqualTo(Grid.rectangle(4, 5).hashCode());
    Predicate<Cell> inner = cell -> cell.row() > 0 && cell.col() > 0;
    assertThat(Grid.torus(4, 4).where(inner)).isEqualTo(Grid.rectangle(4, 4).where(inner));
  }

  @ParameterizedTest
  @CsvSource({"0,1", "1,0", "2049,2048", "65536,65536", "-2,-2"})
  void aSizeOutsideTheLimitsIsRefusedAtOnce(int rows, int cols) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.hex(rows, cols))
        .withMessageContaining(rows + "x" + cols);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.of(rows, cols, cell -> null))
        .withMessageContaining(rows + "x" + cols);
    assertThatIllegalArgumentException().isThrownBy(() -> new Difficulty(rows, cols, 0));
  }

  @Test
  void aDifficultyLeavesACellSafe() {
    assertThat(new Difficulty(2048, 2048, 4_194_303).mineCount()).isEqualTo(4_194_303);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Difficulty(3, 3, 9))
        .withMessage("A grid of 9 cells takes 0 to 8 mines, not 9");
    assertThatIllegalArgumentException().isThrownBy(() -> new Difficulty(3, 3, -1));
    assertThat(List.of(Difficulty.BEGINNER, Difficulty.INTERMEDIATE, Difficulty.EXPERT))
        .containsExactly(
            new Difficulty(9, 9, 10), new Difficulty(16, 16, 40), new Difficulty(16, 30, 99));
  }

  @Test
  void aCustomShapeIsReadOnceAndMustBeSymmetric() {
    AtomicInteger calls = new AtomicInteger();
    Grid grid = Grid.of(2, 3, cell -> calls.incrementAndGet() > 0 ? block(cell) : null);
    assertThat(grid.neighbors(new Cell(0, 0))).hasSize(3);
    assertThat(calls).hasValue(6);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.of(1, 2, cell -> List.of(new Cell(0, 1))))
        .withMessageContaining("(0,1) is a neighbor of (0,0) and not the other way round");
    assertThatIllegalStateException().isThrownBy(() -> Grid.of(1, 2, cell -> null));
  }

  @Test
  void aCellHasAtMost1024Neighbors() {
    Function<Integer, Grid> star =
        arms ->
            Grid.of(
                1,
                arms + 1,
                cell ->
                    cell.col() == 0
                        ? Grid.rectangle(1, arms + 1).cells()
                        : List.of(new Cell(0, 0)));
    assertThat(star.apply(1024).neighbors(new Cell(0, 0))).hasSize(1024);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> star.apply(1025))
        .withMessageContaining("(0,0) has 1025 neighbors");
  }
}
