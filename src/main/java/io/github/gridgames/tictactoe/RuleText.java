package io.github.gridgames.tictactoe;

import io.github.gridgames.internal.Words;
import java.util.Optional;

/** The names of the built-in rules in a saved game. */
final class RuleText {
  private static final String OWN = "own";
  private static final String MISERE = "misere";
  private static final String THREE = "three-in-a-row";
  private static final String AT_LEAST = "k-in-a-row";
  private static final String EXACTLY = "exactly-k-in-a-row";

  /** Keeps a hostile text from nesting rules until the stack overflows. */
  private static final int MAX_MISERES = 16;

  private RuleText() {}

  static String write(WinStrategy rules) {
    WinStrategy inner = rules;
    int miseres = 0;
    while (inner instanceof Misere misere && miseres < MAX_MISERES) {
      inner = misere.rules();
      miseres++;
    }
    String prefix = (MISERE + " ").repeat(miseres);
    if (inner instanceof KInARow line) {
      return prefix + AT_LEAST + " " + line.k();
    }
    if (inner instanceof ExactlyKInARow line) {
      return prefix + EXACTLY + " " + line.k();
    }
    return inner instanceof ThreeInARow ? prefix + THREE : OWN;
  }

  /** Empty for a user's own rules. */
  static Optional<WinStrategy> read(Words words) {
    return words.accept(OWN) ? Optional.empty() : Optional.of(readBuiltIn(words, 0));
  }

  private static WinStrategy readBuiltIn(Words words, int miseres) {
    if (miseres < MAX_MISERES && words.accept(MISERE)) {
      return new Misere(readBuiltIn(words, miseres + 1));
    }
    if (words.accept(AT_LEAST)) {
      return new KInARow(words.nextNumber("k", 1, Board.MAX_SIDE));
    }
    if (words.accept(EXACTLY)) {
      return new ExactlyKInARow(words.nextNumber("k", 1, Board.MAX_SIDE));
    }
    if (words.accept(THREE)) {
      return new ThreeInARow();
    }
    throw words.unexpected("rules such as '" + THREE + "' or '" + AT_LEAST + " 5'");
  }
}
