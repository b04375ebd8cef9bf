package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import java.util.Optional;

/** The names of the built-in rules. */
public final class RuleText {
  /** Keeps a hostile text from nesting rules until the stack overflows. */
  private static final int MAX_WRAPPERS = 16;

  /** A rule that takes no argument, with the version of the format that first has its word. */
  private record Named(String word, WinStrategy rules, int since) {}

  private static final List<Named> NAMED =
      List.of(
          new Named("three-in-a-row", new ThreeInARow(), 1),
          new Named("renju", new Renju(), 2),
          new Named("ultimate", new Ultimate(), 3),
          new Named("connect6", new Connect6(), 3),
          new Named("pente", new Pente(), 3));

  /**
   * Gravity as saved games have it inside {@link Vanishing}, which refuses the real one: a new mark
   * needs support, but none falls into a gap.
   */
  private record Stacking(WinStrategy rules) implements WinStrategy {
    @Override
    public Optional<Mark> winner(Board board) {
      return rules.winner(board);
    }

    @Override
    public List<Cell> line(Board board) {
      return rules.line(board);
    }

    @Override
    public boolean allows(Board board, Cell cell, Mark mark) {
      return rules.allows(board, cell, mark);
    }
  }

  /** The version for a name outside a saved game, which may use every word. */
  private static final int NOT_SAVED = Integer.MAX_VALUE;

  private final Words words;
  private final int version;

  private RuleText(Words words, int version) {
    this.words = words;
    this.version = version;
  }

  public static WinStrategy read(CharSequence text) {
    Words words = new Words(new Text(text, MoveText.MAX_LENGTH));
    WinStrategy rules = new RuleText(words, NOT_SAVED).readBuiltIn(0);
    if (!words.isAtEnd()) {
      throw words.unexpected("the end of the rules");
    }
    return rules;
  }

  static WinStrategy readSaved(Words words, int version) {
    return new RuleText(words, version).readBuiltIn(0);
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
    return NAMED.stream().filter(named -> named.rules().equals(rules)).map(Named::word).findAny();
  }

  private WinStrategy readBuiltIn(int depth) {
    if (depth < MAX_WRAPPERS) {
      if (words.accept("misere")) {
        return new Misere(readBuiltIn(depth + 1));
      } else if (accept("gravity", 2)) {
        return new Gravity(readPlain(depth + 1));
      } else if (accept("vanishing", 3)) {
        return readVanishing(depth);
      }
    }
    if (words.accept("k-in-a-row")) {
      return new KInARow(words.nextNumber("k", 1, BoardDiagram.MAX_SIDE));
    } else if (words.accept("exactly-k-in-a-row")) {
      return new ExactlyKInARow(words.nextNumber("k", 1, BoardDiagram.MAX_SIDE));
    }
    for (Named named : NAMED) {
      if (accept(named.word(), named.since())) {
        return named.rules();
      }
    }
    throw words.unexpected("rules such as 'three-in-a-row' or 'k-in-a-row 5'");
  }

  private WinStrategy readVanishing(int depth) {
    int marks = words.nextNumber("the marks to keep", 1, Integer.MAX_VALUE);
    int offset = words.start();
    WinStrategy rules = readPlain(depth + 1);
    if (!RuleDescriptor.of(rules).gravity()) {
      return new Vanishing(marks, rules);
    } else if (version == NOT_SAVED) {
      throw words.errorAt(offset, "vanishing cannot wrap gravity, as marks would float");
    }
    return new Vanishing(marks, new Stacking(rules));
  }

  private WinStrategy readPlain(int depth) {
    int offset = words.start();
    WinStrategy rules = readBuiltIn(depth);
    if (RuleDescriptor.of(rules).isVariant()) {
      throw words.errorAt(offset, "only misere can wrap the variant " + rules);
    }
    return rules;
  }

  private boolean accept(String word, int since) {
    if (version < since && words.is(word)) {
      throw words.error("'" + word + "' is not in format version " + version);
    }
    return words.accept(word);
  }
}
