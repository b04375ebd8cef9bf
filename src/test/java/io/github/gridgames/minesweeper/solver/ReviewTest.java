package io.github.gridgames.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final MineSolver SOLVER = Views.SOLVER;

  @Seeded
  void theRisksAreThoseOfListingEveryLayout(@ForAll("layouts") Layout layout, @ForAll long seed) {
    Random random = new Random(seed);
    List<Cell> cells = layout.grid().cells();
    MinesweeperGame game = new MinesweeperGame(layout).withLives(1 + random.nextInt(3));
    List<Verdict> expected = new ArrayList<>();
    for (int millis = 0; millis < 30 && !game.isOver(); millis++) {
      Cell cell = cells.get(random.nextInt(cells.size()));
      boolean careful = layout.mines().contains(cell) && random.nextInt(3) > 0;
      Click click =
          new Click(
              careful ? Click.Kind.FLAG : Click.Kind.values()[random.nextInt(3)], cell, millis);
      PlayerView before = game.view();
      int lives = game.lives();
      if (!game.play(click).isEmpty() || game.lives() < lives) {
        expected.add(byListing(click, before));
      }
    }
    String saved = MinesweeperNotation.write(game);
    assertThat(SOLVER.review(game))
        .zipSatisfy(
            expected,
            (found, listed) -> {
              assertThat(found.click()).isEqualTo(listed.click());
              assertThat(found.risk()).isCloseTo(listed.risk(), within(1e-11));
              assertThat(found.leastRisk()).isCloseTo(listed.leastRisk(), within(1e-11));
              assertThat(found.risk() == found.leastRisk())
                  .isEqualTo(listed.risk() == listed.leastRisk());
            });
    assertThat(MinesweeperNotation.write(game)).isEqualTo(saved);
  }

  private static Verdict byListing(Click click, PlayerView before) {
    BruteForce brute = new BruteForce(before);
    List<Long> layouts = brute.layouts();
    List<Cell> targets =
        click.kind() == Click.Kind.CHORD
            ? before.grid().neighbors(click.cell())
            : List.of(click.cell());
    return new Verdict(
        click,
        targets.stream()
            .filter(cell -> before.tile(cell).kind() == Tile.Kind.HIDDEN)
            .mapToDouble(cell -> brute.risk(layouts, cell))
            .max()
            .orElseThrow(),
        brute.coveredCells().stream()
            .mapToDouble(cell -> brute.risk(layouts, cell))
            .min()
            .orElseThrow());
  }

  @Test
  void aPlacersFirstClickIsFreeAndASureMineIsABlunder() {
    MinesweeperGame game =
        new MinesweeperGame(
            new Difficulty(1, 5, 1), (grid, count, first) -> Set.of(new Cell(0, 1)));
    game.toggleFlag(new Cell(0, 4));
    assertThat(SOLVER.review(game)).isEmpty();
    game.reveal(new Cell(0, 0));
    game.reveal(new Cell(0, 1));
    assertThat(SOLVER.review(game))
        .containsExactly(
            new Verdict(game.clicks().get(1), 0, 0), new Verdict(game.clicks().get(2), 1, 0));
  }

  @Test
  void theSolversOwnGamesHoldNoBlunder() {
    List<Verdict> verdicts = new ArrayList<>();
    for (long seed = 0; seed < 5; seed++) {
      MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT, new RandomPlacer(seed));
      SOLVER.playOut(game);
      assertThat(SOLVER.review(game)).map(Verdict::click).isEqualTo(game.clicks());
      verdicts.addAll(SOLVER.review(game));
    }
    assertThat(verdicts)
        .anyMatch(verdict -> verdict.risk() > 0)
        .allMatch(verdict -> verdict.risk() == 0 || verdict.leastRisk() > 0);
  }

  @Test
  void aVerdictsRisksAreInOrder() {
    Click click = new Click(Click.Kind.REVEAL, new Cell(0, 0), 0);
    for (double[] risks : new double[][] {{0.1, 0.2}, {2, 0}, {0, -1}, {Double.NaN, 0}}) {
      assertThatIllegalArgumentException().isThrownBy(() -> new Verdict(click, risks[0], risks[1]));
    }
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return Views.smallLayouts(13);
  }
}
