package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.RuleDescriptor.Kind;
import io.github.gridgames.tictactoe.internal.RuleDescriptor.Wrapper;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** The names of the built-in rules in a saved game. */
final class RuleText {
  private static final String OWN = "own";

  /** Keeps a hostile text from nesting rules until the stack overflows. */
  private static final int MAX_WRAPPERS = 16;

  /** A rule that wraps no other: its word, whether k follows, and how to make it from k. */
  private record Core(String word, boolean takesK, IntFunction<WinStrategy> withK) {}

  private static final List<Core> CORES =
      List.of(
          new Core("three-in-a-row", false, k -> new ThreeInARow()),
          new Core("k-in-a-row", true, KInARow::new),
          new Core("exactly-k-in-a-row", true, ExactlyKInARow::new),
          new Core("renju", false, k -> new Renju()));

  private RuleText() {}

  static String write(RuleDescriptor rule) {
    if (!hasName(rule)) {
      return OWN;
    }
    StringJoiner words = new StringJoiner(" ");
    rule.wrappers().forEach(wrapper -> words.add(wordFor(wrapper)));
    for (Core core : CORES) {
      if (core.withK().apply(rule.k()).equals(rule.core())) {
        words.add(core.takesK() ? core.word() + " " + rule.k() : core.word());
      }
    }
    return words.toString();
  }

  /** The first version of the format that has words for the rule. */
  static int versionFor(RuleDescriptor rule) {
    return hasName(rule) && (rule.gravity() || rule.kind() == Kind.RENJU) ? 2 : 1;
  }

  /** Empty for a user's own rules. */
  static Optional<WinStrategy> read(Words words) {
    return words.accept(OWN) ? Optional.empty() : Optional.of(readBuiltIn(words, 0));
  }

  private static WinStrategy readBuiltIn(Words words, int depth) {
    for (Wrapper wrapper : Wrapper.values()) {
      if (depth < MAX_WRAPPERS && words.accept(wordFor(wrapper))) {
        return wrapper.around(readBuiltIn(words, depth + 1));
      }
    }
    for (Core core : CORES) {
      if (words.accept(core.word())) {
        return core.withK()
            .apply(core.takesK() ? words.nextNumber("k", 1, PackedMarks.MAX_SIDE) : 0);
      }
    }
    throw words.unexpected("rules such as 'three-in-a-row' or 'k-in-a-row 5'");
  }

  private static boolean hasName(RuleDescriptor rule) {
    return rule.kind() != Kind.OWN && rule.wrappers().size() <= MAX_WRAPPERS;
  }

  private static String wordFor(Wrapper wrapper) {
    return switch (wrapper) {
      case MISERE -> "misere";
      case GRAVITY -> "gravity";
    };
  }
}
