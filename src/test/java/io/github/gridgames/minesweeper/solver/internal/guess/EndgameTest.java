package io.github.gridgames.minesweeper.solver.internal.guess;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.BruteForce;
import io.github.gridgames.minesweeper.solver.MineSolver;
import io.github.gridgames.minesweeper.solver.Views;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.support.Seeded;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Searches of every width, beside trying every guess at every turn. */
@PropertyDefaults(tries = 40)
class EndgameTest {
  private static final Budget AMPLE = Budget.ofSteps(100_000_000);

  @Seeded
  void theExactSearchWinsWhatCanBeWonAndANarrowOneNoMore(@ForAll("stuck") PlayerView view) {
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    for (Cell cell : view.grid().cells()) {
      if (brute.risk(layouts, cell) % 1 > 0) {
        double best = (double) brute.winsAfter(layouts, cell) / layouts.size();
        assertThat(chanceAfter(view, cell, Endgame.EXACT)).isEqualTo(best);
        assertThat(chanceAfter(view, cell, 2)).isBetween(chanceAfter(view, cell, 1), best);
      }
    }
  }

  @Test
  void aLargerBudgetFindsABetterGuess() {
    // 5,628 layouts, in which the look-ahead's choice is not the best.
    PlayerView view =
        PlayerView.parse(
            """
            001.100001221112.3.2..3.......
            0011101234..12.43.2235...2....
            1110001....312..21101..32.....
            2.10001233221222100023433..2..
            .32100111001.11111222.3..3212.
            13.2001.1112111.22..324.5.21..
            02.2001111.32112.2222.324.32..
            01110000124..3132200123.213.31
            011111101.3..3.2.21113.4212.31
            23.11.222333222433.22..3.112.1
            ..2112.2.2.2111..22.2222221111
            331002231323.124421121112.1000
            .10002.311.2111..1001.11.21000
            110002..4332101222122211110000
            1110136...2.101222.3.200000111
            1.101...4221101..213.2000001.1
            """,
            99);
    Cell quick = new MineSolver(Budget.ofSteps(50_000)).choose(view);
    Cell usual = new MineSolver(Budget.ofSteps(1_000_000)).choose(view);
    assertThat(chanceAfter(view, usual, Endgame.EXACT))
        .isGreaterThan(chanceAfter(view, quick, Endgame.EXACT) + 0.01);
  }

  @ParameterizedTest
  @CsvSource({"700, 64", "5000, 3", "50000, 2", "50001, 0"})
  void aBudgetOfOneSecondSearchesAsWidelyAsOneOfAMillionSteps(int layouts, int width) {
    assertThat(Effort.of(Budget.of(Duration.ofSeconds(1))).width(layouts)).isEqualTo(width);
    assertThat(Effort.of(Budget.ofSteps(1_000_000)).width(layouts)).isEqualTo(width);
  }

  private static double chanceAfter(PlayerView view, Cell cell, int width) {
    Meter meter = new Meter(AMPLE);
    IndexedGrid grid = new IndexedGrid(view.grid(), meter);
    Knowledge known = Knowledge.of(grid, view);
    LayoutCounter counter = new LayoutCounter();
    counter.settleProved(known, meter);
    LayoutCount counted = counter.countOrRefuse(known, meter);
    Region region = new Region(known, counted);
    Endgame endgame = new Endgame(region, known.minesLeft(), width, meter);
    int wins = endgame.winsAfter(region.bitOf(grid.indexOf(cell)), 0);
    return wins / Math.rint(Math.exp(counted.logLayouts()));
  }

  @Provide
  Arbitrary<PlayerView> stuck() {
    return Views.stuckOnSmallBoards();
  }
}
