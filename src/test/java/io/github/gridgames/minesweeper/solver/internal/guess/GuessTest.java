package io.github.gridgames.minesweeper.solver.internal.guess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.BruteForce;
import io.github.gridgames.minesweeper.solver.Views;
import io.github.gridgames.minesweeper.solver.internal.guess.Lookahead.Option;
import io.github.gridgames.support.Seeded;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is measured of a guess, beside the same found by listing every layout. */
@PropertyDefaults(tries = 60)
class GuessTest {
  @Seeded
  void eachFeatureIsWhatItsDescriptionSays(@ForAll("stuck") PlayerView view) {
    GuessParts parts = GuessParts.of(view);
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    List<Option> options = parts.lookahead().options(parts.lookahead().candidates());
    for (Option option : options) {
      Map<GuessFeature, Double> expected =
          featuresOf(parts.grid().cellAt(option.cell()), view, brute, layouts);
      expected.put(GuessFeature.FIFTY_FIFTIES, Math.log(parts.fiftyFifties().bonus(option.cell())));
      expected.forEach(
          (feature, amount) ->
              assertThat(option.vector().get(feature))
                  .as("%s", feature)
                  .isCloseTo(amount, within(1e-6)));
    }
    assertThat(options)
        .isSortedAccordingTo(Comparator.comparingDouble(option -> -weightedSum(option)));
  }

  private static double weightedSum(Option option) {
    return Stream.of(GuessFeature.values())
        .map(feature -> feature.weight() * option.vector().get(feature))
        .reduce(0.0, Double::sum);
  }

  private static Map<GuessFeature, Double> featuresOf(
      Cell guess, PlayerView view, BruteForce brute, List<Long> layouts) {
    Collection<List<Long>> byNumber = brute.byNumber(layouts, guess);
    assertThat(byNumber).as("the numbers that %s may show", guess).hasSizeGreaterThan(1);
    double survivors = byNumber.stream().mapToInt(List::size).sum();
    Map<GuessFeature, Double> features = new EnumMap<>(GuessFeature.class);
    for (List<Long> left : byNumber) {
      double chance = left.size() / survivors;
      features.merge(GuessFeature.PREDICTABILITY, chance, Math::max);
      new SlowFeatures(view.grid(), brute, List.of(guess), left)
          .features()
          .forEach((feature, amount) -> features.merge(feature, chance * amount, Double::sum));
    }
    List<Cell> around = view.grid().neighbors(guess);
    features.put(GuessFeature.COST, Math.log(layouts.size() / survivors));
    features.put(
        GuessFeature.INTERIOR, around.stream().anyMatch(brute.openCells()::contains) ? 0.0 : 1);
    return features;
  }

  @Seeded
  void aFreeGuessIsAsGoodAsExhaustiveBestPlay(@ForAll("stuck") PlayerView view) {
    GuessParts parts = GuessParts.of(view);
    Assume.that(parts.fiftyFifties().freeGuess() >= 0);
    BruteForce brute = new BruteForce(view);
    List<Long> layouts = brute.layouts();
    assertThat(brute.winsAfter(layouts, parts.grid().cellAt(parts.fiftyFifties().freeGuess())))
        .isEqualTo(brute.wins(layouts));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "a pair in a row,    ..F.../14F.../03F.../14F.../F....., 7",
    "a pair in a column, .101F/.434./FFFF./...../.....,      7",
    "a square,           ..10/..21/12F1/0111,                3",
    "a chain,            .1.1.1.,                            2"
  })
  void findsACoinFlipAtTheTopLeft(String shape, String diagram, int mines) {
    GuessParts parts = GuessParts.of(PlayerView.parse(diagram, mines));
    assertThat(parts.fiftyFifties().freeGuess()).isZero();
  }

  @Test
  void aGuessInsideALikelyCoinFlipIsCheaperThanItLooks() {
    // Two mines in 1x5: only the ends' pairs can be 50/50s with one separator, the inner with two.
    GuessParts parts = GuessParts.of(PlayerView.parse(".....", 2));
    double endPair = 1 / 10.0;
    double fromOwnPair = 1 / (1 - endPair);
    double fromFarPair = (1 - endPair / (3 / 5.0)) / (1 - endPair);
    assertThat(parts.fiftyFifties().freeGuess()).isNegative();
    assertThat(parts.fiftyFifties().bonus(0)).isCloseTo(fromOwnPair * fromFarPair, within(1e-9));
    assertThat(parts.fiftyFifties().bonus(2)).isCloseTo(fromOwnPair * fromOwnPair, within(1e-9));
  }

  @Test
  void theInteriorIsTriedFromItsCorners() {
    GuessParts parts =
        GuessParts.of(PlayerView.parse("3......../" + "........./".repeat(7) + ".........", 13));
    assertThat(Arrays.stream(parts.lookahead().candidates()).mapToObj(parts.grid()::cellAt))
        .hasSize(16)
        .contains(new Cell(0, 8), new Cell(8, 0), new Cell(8, 8))
        .doesNotContain(new Cell(4, 4));
  }

  @Provide
  Arbitrary<PlayerView> stuck() {
    return Views.stuckOnSmallBoards();
  }
}
