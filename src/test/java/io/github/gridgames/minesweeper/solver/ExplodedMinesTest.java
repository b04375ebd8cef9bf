package io.github.gridgames.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.RandomPlacer;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.support.Seeded;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** The solver in games with lives. */
@PropertyDefaults(tries = 120)
class ExplodedMinesTest {
  @Seeded
  void oddsAndHintsTakeAnExplodedMineAsKnown(@ForAll("layouts") Layout layout, @ForAll long seed) {
    Random random = new Random(seed);
    List<Cell> cells = layout.grid().cells();
    MinesweeperGame game = new MinesweeperGame(layout).withLives(cells.size());
    layout.mines().stream()
        .filter(mine -> !game.isOver() && random.nextBoolean())
        .forEach(game::reveal);
    while (!game.isOver()) {
      PlayerView view = game.view();
      BruteForce brute = new BruteForce(view);
      List<Long> layouts = brute.layouts();
      MineOdds odds = Views.SOLVER.odds(view);
      for (Cell cell : cells) {
        assertThat(odds.probability(cell)).isCloseTo(brute.risk(layouts, cell), within(1e-11));
      }
      Hint hint = Views.SOLVER.hint(view);
      assertThat(view.tile(hint.cell()).kind()).isEqualTo(Tile.Kind.HIDDEN);
      assertThat(hint.risk()).isCloseTo(brute.risk(layouts, hint.cell()), within(1e-11));
      Views.follow(hint, game);
    }
    assertThat(game.state()).isEqualTo(MinesweeperState.WON);
  }

  @Test
  void playingOutGoesOnAfterAMineAndTheReviewFindsNoBlunder() {
    MinesweeperGame game =
        new MinesweeperGame(new Difficulty(8, 8, 24), new RandomPlacer(1)).withLives(25);
    assertThat(Views.SOLVER.playOut(game)).isEqualTo(MinesweeperState.WON);
    assertThat(game.lives()).isLessThan(25);
    assertThat(Views.SOLVER.review(game))
        .hasSameSizeAs(game.clicks())
        .allMatch(verdict -> verdict.risk() == 0 || verdict.leastRisk() > 0);
  }

  @Provide
  Arbitrary<Layout> layouts() {
    return Views.smallLayouts(12);
  }
}
