package io.github.gridgames.tictactoe.internal;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.LineStrategy;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.RuleWrapper;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;

/**
 * What the library knows of a rule: the core that says which lines count, and the wrappers around
 * it. Bots and formats tell the built-in rules apart through it alone. Immutable.
 *
 * @param rules the rules as they were given, wrappers and all
 * @param core the rules inside all wrappers of {@link Misere} and {@link Gravity}
 * @param kind which lines the core counts
 * @param k the length of a line; 0 for a user's rule
 * @param misere whether the core's winner loses
 * @param gravity whether marks fall
 * @param isVariant whether the rules are or wrap a variant, so that only states can play them
 */
public record RuleDescriptor(
    WinStrategy rules,
    WinStrategy core,
    Kind kind,
    int k,
    boolean misere,
    boolean gravity,
    boolean isVariant) {
  /** Which lines the core counts. */
  public enum Kind {
    AT_LEAST,
    EXACTLY,
    RENJU,
    /** A user's rule or any variant, of whose lines nothing may be assumed. */
    OWN
  }

  public static RuleDescriptor of(WinStrategy rules) {
    WinStrategy core = requireNonNull(rules, "rules");
    boolean misere = false;
    boolean gravity = false;
    while (core instanceof Misere || core instanceof Gravity) {
      misere ^= core instanceof Misere;
      gravity |= core instanceof Gravity;
      core = ((RuleWrapper) core).rules();
    }
    int k = core instanceof LineStrategy lines ? lines.k() : 0;
    boolean isVariant = PlainVariant.needsState(core.asVariant());
    return new RuleDescriptor(rules, core, kindOf(core), k, misere, gravity, isVariant);
  }

  private static Kind kindOf(WinStrategy core) {
    if (core instanceof Renju) {
      return Kind.RENJU;
    } else if (core instanceof ExactlyKInARow) {
      return Kind.EXACTLY;
    }
    return core instanceof LineStrategy ? Kind.AT_LEAST : Kind.OWN;
  }

  public boolean isPente() {
    return core instanceof Pente;
  }

  public boolean isConnect6() {
    return core instanceof Connect6;
  }

  public boolean isVanishing() {
    return core instanceof Vanishing;
  }

  /** Whether no part of the rule is a user's. */
  public boolean isBuiltIn() {
    return core instanceof Vanishing vanishing
        ? of(vanishing.rules()).isBuiltIn()
        : kind != Kind.OWN || core instanceof Ultimate || isConnect6() || isPente();
  }

  /**
   * Whether two rules are one game, however they are spelled and wrapped. A user's cores are
   * compared by {@code equals}, so a no is certain only if both rules are built in.
   */
  public boolean isSameGameAs(RuleDescriptor other) {
    return normalForm().equals(other.normalForm());
  }

  /**
   * The rule of lines that decides a built-in variant, or else this. Its k is 0 if there is none.
   */
  public RuleDescriptor lines() {
    WinStrategy inner = core instanceof Vanishing vanishing ? vanishing.rules() : core;
    if (isConnect6() || isPente()) {
      inner = new KInARow(isPente() ? 5 : 6);
    }
    return isVariant ? of(misere ? new Misere(inner) : inner) : this;
  }

  /** Whether a built-in rule's moves do no more than add the mover's mark. */
  public boolean onlyAddsMarks() {
    return kind != Kind.OWN || core instanceof Connect6;
  }

  /** The moves of a usual turn, under a built-in rule. */
  public int turnLength() {
    return core instanceof Connect6 ? 2 : 1;
  }

  /** One spelling for each game: each wrapper at most once, and misère outermost. */
  private WinStrategy normalForm() {
    WinStrategy form = kind == Kind.AT_LEAST ? new KInARow(k) : core;
    boolean turnedAround = misere;
    if (core instanceof Vanishing vanishing) {
      WinStrategy inner = of(vanishing.rules()).normalForm();
      turnedAround ^= inner instanceof Misere;
      form = new Vanishing(vanishing.marks(), inner instanceof Misere m ? m.rules() : inner);
    }
    form = gravity ? new Gravity(form) : form;
    return turnedAround ? new Misere(form) : form;
  }
}
