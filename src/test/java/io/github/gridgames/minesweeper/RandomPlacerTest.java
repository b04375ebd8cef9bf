package io.github.gridgames.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomPlacerTest {
  @Seeded
  void keepsAsMuchOfTheOpeningAsFits(
      @ForAll("layouts") Layout any, @ForAll long seed, @ForAll @IntRange(max = 35) int wish) {
    Grid grid = any.grid();
    int cells = grid.cells().size();
    Cell click = grid.cells().get(Math.floorMod(seed, cells));
    int mines = wish % cells;
    Layout layout = new Layout(grid, new RandomPlacer(seed).place(grid, mines, click), click);
    assertThat(layout.adjacentMines(click))
        .isEqualTo(Math.max(0, mines - (cells - 1 - grid.neighbors(click).size())));
  }

  @Test
  void aCrowdedBoardMinesJustOneNeighbor() {
    MinesweeperGame game = new MinesweeperGame(new Difficulty(4, 4, 8));
    game.reveal(new Cell(1, 1));
    assertThat(game.tile(new Cell(1, 1)).adjacentMines()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"OPENING, 3, 12", "SAFE_CELL, 3, 15", "OPENING, 13, 3"})
  void everyAllowedCellIsMinedEquallyOften(FirstClick rule, int mines, int drawnFrom) {
    int seeds = 20_000;
    Map<Cell, Integer> hits = new HashMap<>();
    for (int seed = 0; seed < seeds; seed++) {
      new RandomPlacer(seed, rule)
          .place(Grid.rectangle(4, 4), mines, new Cell(0, 0))
          .forEach(cell -> hits.merge(cell, 1, Integer::sum));
    }
    List<Integer> drawn = hits.values().stream().filter(count -> count < seeds).toList();
    int expected = seeds * (mines - (hits.size() - drawn.size())) / drawnFrom;
    assertThat(drawn)
        .hasSize(drawnFrom)
        .allSatisfy(count -> assertThat(count).isCloseTo(expected, withinPercentage(5)));
  }

  @Test
  void nearbySeedsGiveUnrelatedLayouts() {
    IntFunction<Set<Cell>> mines =
        seed -> new RandomPlacer(seed).place(Grid.rectangle(16, 30), 99, new Cell(0, 0));
    double shared =
        IntStream.range(0, 300)
            .mapToLong(
                seed -> mines.apply(seed).stream().filter(mines.apply(seed + 1)::contains).count())
            .average()
            .orElseThrow();
    assertThat(shared).isCloseTo(99.0 * 99 / 476, within(1.0));
  }

  @Test
  void aSeededPlacerRepeatsAndAnUnseededOneDoesNot() {
    Function<MinePlacer, Set<Cell>> expert =
        placer -> placer.place(Grid.rectangle(16, 30), 99, new Cell(3, 3));
    MinePlacer seeded = new RandomPlacer(7);
    MinePlacer unseeded = new RandomPlacer();
    assertThat(expert.apply(seeded)).isEqualTo(expert.apply(seeded));
    assertThat(expert.apply(unseeded)).isNotEqualTo(expert.apply(unseeded));
    assertThat(seeded).hasToString("RandomPlacer[seed=7, OPENING]");
    assertThat(unseeded).hasToString("RandomPlacer[OPENING]");
  }

  @Test
  void badArgumentsAreRefused() {
    Grid grid = Grid.rectangle(2, 2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new RandomPlacer().place(grid, 4, new Cell(0, 0)));
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> new RandomPlacer().place(grid, 1, new Cell(2, 0)));
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return GridArbitraries.layouts();
  }
}
