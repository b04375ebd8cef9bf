package io.github.gridgames.tictactoe.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor.Kind;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RuleDescriptorTest {
  static Stream<Arguments> cores() {
    WinStrategy own = board -> Optional.empty();
    return Stream.of(
        Arguments.of(new ThreeInARow(), Kind.AT_LEAST, 3),
        Arguments.of(new KInARow(4), Kind.AT_LEAST, 4),
        Arguments.of(new ExactlyKInARow(6), Kind.EXACTLY, 6),
        Arguments.of(new Renju(), Kind.RENJU, 5),
        Arguments.of(own, Kind.OWN, 0));
  }

  @ParameterizedTest
  @MethodSource("cores")
  void findsTheCoreInsideAnyWrappers(WinStrategy core, Kind kind, int k) {
    assertThat(factsOf(core)).containsExactly(core, kind, k, false, false);
    assertThat(factsOf(new Misere(core))).containsExactly(core, kind, k, true, false);
    assertThat(factsOf(new Gravity(new Misere(core)))).containsExactly(core, kind, k, true, true);
    assertThat(factsOf(new Misere(new Gravity(new Misere(core)))))
        .containsExactly(core, kind, k, false, true);
  }

  @Test
  void rulesAreOneGameHoweverTheyAreSpelled() {
    WinStrategy three = new ThreeInARow();
    WinStrategy own = board -> Optional.empty();
    List<List<WinStrategy>> games =
        List.of(
            List.of(three, new KInARow(3), new Misere(new Misere(three))),
            List.of(new ExactlyKInARow(3)),
            List.of(new Gravity(three), new Gravity(new Gravity(new KInARow(3)))),
            List.of(new Misere(new Gravity(three)), new Gravity(new Misere(three))),
            List.of(new Vanishing(3, three), new Vanishing(3, new KInARow(3))),
            List.of(new Vanishing(4, three)),
            List.of(new Vanishing(3, new Misere(three)), new Misere(new Vanishing(3, three))),
            List.of(new Pente(), new Pente()),
            List.of(own, new Misere(new Misere(own))));
    for (List<WinStrategy> spellings : games) {
      for (WinStrategy rules : spellings) {
        assertThat(games.stream().flatMap(List::stream))
            .filteredOn(other -> RuleDescriptor.of(rules).isSameGameAs(RuleDescriptor.of(other)))
            .isEqualTo(spellings);
      }
    }
  }

  @Test
  void tellsVariantsAndWhatIsBuiltIn() {
    WinStrategy own = board -> Optional.empty();
    assertThat(Stream.of(own, new Renju(), new Misere(new Pente()), new Vanishing(3, own)))
        .map(RuleDescriptor::of)
        .map(rule -> rule.isVariant() + " " + rule.isBuiltIn())
        .containsExactly("false false", "false true", "true true", "true false");
  }

  private static List<Object> factsOf(WinStrategy rules) {
    RuleDescriptor rule = RuleDescriptor.of(rules);
    return List.of(rule.core(), rule.kind(), rule.k(), rule.misere(), rule.gravity());
  }
}
