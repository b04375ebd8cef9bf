package io.github.gridgames.minesweeper.solver.internal.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.BruteForce;
import io.github.gridgames.minesweeper.solver.Views;
import io.github.gridgames.minesweeper.solver.internal.guess.Lookahead.Option;
import io.github.gridgames.support.Seeded;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The move after a guess, beside the same found by listing every layout. */
@PropertyDefaults(tries = 40)
class SecondLookTest {
  /** Plays moves on the solver's knowledge and on the listed layouts, side by side. */
  private record Walk(PlayerView view, BruteForce brute, GuessParts parts) {
    void check(List<Cell> played, List<Long> layouts, int move, Situation situation) {
      double risk = situation.risks()[move];
      List<Cell> moves = new ArrayList<>(played);
      Cell cell = parts.grid().cellAt(move);
      moves.add(cell);
      assertThat(risk).isCloseTo(brute.risk(layouts, cell), within(1e-9));
      Iterator<List<Long>> byNumber = brute.byNumber(layouts, cell).iterator();
      situation.forEachNumber(
          move,
          Situation.TOLERANCE,
          (position, chance) -> {
            List<Long> left = byNumber.next();
            assertThat(chance * (1 - risk) * layouts.size()).isCloseTo(left.size(), within(1e-6));
            new SlowFeatures(view.grid(), brute, moves, left)
                .features()
                .forEach(
                    (feature, amount) ->
                        assertThat(position.vector().get(feature))
                            .as("%s after %s", feature, moves)
                            .isCloseTo(amount, within(1e-6)));
            for (int next : position.promisingMoves().limit(played.isEmpty() ? 2 : 0).toArray()) {
              assertThat(position.situation().risks()[next] == 0)
                  .isEqualTo(position.liveMoves() > 0);
              check(moves, left, next, position.situation());
            }
          });
      assertThat(byNumber).isExhausted();
    }
  }

  @Seeded
  void twoMovesDeepTheChancesAndFeaturesAreThoseOfTheLayouts(@ForAll("stuck") PlayerView view) {
    GuessParts parts = GuessParts.of(view);
    BruteForce brute = new BruteForce(view);
    int guess = parts.lookahead().candidates()[0];
    new Walk(view, brute, parts)
        .check(List.of(), brute.layouts(), guess, parts.situation(GuessParts.AMPLE));
  }

  @Seeded
  void aBudgetThatRunsOutLeavesAnOptionAndTheKnowledgeAsItWas(
      @ForAll("stuck") PlayerView view, @ForAll @IntRange(min = 1, max = 60) int steps) {
    GuessParts parts = GuessParts.of(view);
    List<Option> options = parts.lookahead().options(parts.lookahead().candidates());
    Assume.that(!options.isEmpty());
    int changes = parts.known().changeCount();
    int best = SecondLook.bestOf(options, parts.situation(steps));
    assertThat(options).extracting(Option::cell).contains(best);
    assertThat(parts.known().changeCount()).isEqualTo(changes);
  }

  @Test
  void canOverturnTheFirstLook() {
    PlayerView view = PlayerView.parse("001../111../.222./.....", 5);
    GuessParts parts = GuessParts.of(view);
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    Cell first = parts.grid().cellAt(parts.lookahead().bestGuess(new Effort(0)));
    Cell second = parts.grid().cellAt(parts.lookahead().bestGuess(new Effort(GuessParts.AMPLE)));
    assertThat(brute.winsAfter(layouts, second))
        .isEqualTo(brute.wins(layouts))
        .isGreaterThan(brute.winsAfter(layouts, first));
  }

  @Provide
  Arbitrary<PlayerView> stuck() {
    return Views.stuckOnSmallBoards();
  }
}
