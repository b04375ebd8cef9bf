package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.RuleWrapper;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The names of the built-in rules. */
public final class RuleText {
  /** Keeps a hostile text from nesting rules until the stack overflows. */
  private static final int MAX_WRAPPERS = 16;

  /** The rules that take no argument. */
  private static final Map<String, WinStrategy> BY_WORD =
      Map.of(
          "three-in-a-row", new ThreeInARow(),
          "renju", new Renju(),
          "ultimate", new Ultimate(),
          "connect6", new Connect6(),
          "pente", new Pente());

  /**
   * Gravity as saved games have it inside {@link Vanishing}, which refuses the real one: a new mark
   * needs support, but none falls into a gap.
   */
  private record Stacking(WinStrategy rules) implements RuleWrapper {}

  private RuleText() {}

  public static WinStrategy read(CharSequence text) {
    Words words = new Words(new Text(text, MoveText.MAX_LENGTH));
    WinStrategy rules = read(words, 0, /* isSaved= */ false);
    if (!words.isAtEnd()) {
      throw words.unexpected("the end of the rules");
    }
    return rules;
  }

  /** Empty for a user's own rules. */
  public static Optional<String> write(WinStrategy rules) {
    return wordsFor(rules, 0);
  }

  private static Optional<String> wordsFor(WinStrategy rules, int depth) {
    if (depth > MAX_WRAPPERS) {
      return Optional.empty();
    } else if (rules instanceof Stacking stacking) {
      return wordsFor(stacking.rules(), depth);
    } else if (rules instanceof Misere misere) {
      return wordsFor(misere.rules(), depth + 1).map("misere "::concat);
    } else if (rules instanceof Gravity gravity) {
      return wordsFor(gravity.rules(), depth + 1).map("gravity "::concat);
    } else if (rules instanceof Vanishing vanishing) {
      return wordsFor(vanishing.rules(), depth + 1)
          .map(("vanishing " + vanishing.marks() + " ")::concat);
    } else if (rules instanceof KInARow line && line.k() <= BoardDiagram.MAX_SIDE) {
      return Optional.of("k-in-a-row " + line.k());
    } else if (rules instanceof ExactlyKInARow line && line.k() <= BoardDiagram.MAX_SIDE) {
      return Optional.of("exactly-k-in-a-row " + line.k());
    }
    return BY_WORD.keySet().stream()
        .filter(word -> Objects.equals(BY_WORD.get(word), rules))
        .findAny();
  }

  /** Reads the rules that stand within so many wrappers. */
  static WinStrategy read(Words words, int depth, boolean isSaved) {
    boolean mayWrap = depth < MAX_WRAPPERS;
    if (mayWrap && words.accept("misere")) {
      return new Misere(read(words, depth + 1, isSaved));
    } else if (mayWrap && words.accept("gravity")) {
      return new Gravity(readPlain(words, depth + 1));
    } else if (mayWrap && words.accept("vanishing")) {
      int marks = words.nextNumber("the marks to keep", 1, Integer.MAX_VALUE);
      int offset = words.start();
      WinStrategy rules = readPlain(words, depth + 1);
      boolean falls = RuleDescriptor.of(rules).gravity();
      if (falls && !isSaved) {
        throw words.errorAt(offset, "vanishing cannot wrap gravity, as marks would float");
      }
      return new Vanishing(marks, falls ? new Stacking(rules) : rules);
    } else if (words.accept("k-in-a-row")) {
      return new KInARow(words.nextNumber("k", 1, BoardDiagram.MAX_SIDE));
    } else if (words.accept("exactly-k-in-a-row")) {
      return new ExactlyKInARow(words.nextNumber("k", 1, BoardDiagram.MAX_SIDE));
    }
    for (Map.Entry<String, WinStrategy> named : BY_WORD.entrySet()) {
      if (words.accept(named.getKey())) {
        return named.getValue();
      }
    }
    throw words.unexpected("rules such as 'three-in-a-row' or 'k-in-a-row 5'");
  }

  private static WinStrategy readPlain(Words words, int depth) {
    int offset = words.start();
    WinStrategy rules = read(words, depth, /* isSaved= */ false);
    if (RuleDescriptor.of(rules).isVariant()) {
      throw words.errorAt(offset, "only misere can wrap the variant " + rules);
    }
    return rules;
  }
}
