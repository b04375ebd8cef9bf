package io.github.gridgames.tictactoe.internal;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.board.Runs;
import io.github.gridgames.tictactoe.internal.core.PlainVariant;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What the library knows of a rule: the core that says which lines count, and the wrappers around
 * it. Bots and formats tell the built-in rules apart through it alone. Immutable.
 */
public final class RuleDescriptor {
  /** Which lines the core counts. */
  public enum Kind {
    AT_LEAST,
    EXACTLY,
    RENJU,
    /** A user's rule or any variant, of whose lines nothing may be assumed. */
    OWN
  }

  /** A built-in rule that holds another. */
  public enum Wrapper {
    MISERE,
    GRAVITY;

    public WinStrategy around(WinStrategy rules) {
      return switch (this) {
        case MISERE -> new Misere(rules);
        case GRAVITY -> new Gravity(rules);
      };
    }
  }

  private final WinStrategy rules;
  private final List<Wrapper> wrappers;
  private final WinStrategy core;
  private final Kind kind;
  private final int k;
  private final boolean misere;
  private final boolean gravity;
  private final boolean variant;

  private RuleDescriptor(
      WinStrategy rules, List<Wrapper> wrappers, WinStrategy core, Kind kind, int k) {
    this.rules = rules;
    this.wrappers = Collections.unmodifiableList(wrappers);
    this.core = core;
    this.kind = kind;
    this.k = k;
    misere = Collections.frequency(wrappers, Wrapper.MISERE) % 2 == 1;
    gravity = wrappers.contains(Wrapper.GRAVITY);
    variant = kind == Kind.OWN && PlainVariant.needsState(core.asVariant());
  }

  public static RuleDescriptor of(WinStrategy rules) {
    List<Wrapper> wrappers = new ArrayList<>();
    WinStrategy core = requireNonNull(rules, "rules");
    while (true) {
      if (core instanceof Misere misere) {
        wrappers.add(Wrapper.MISERE);
        core = misere.rules();
      } else if (core instanceof Gravity gravity) {
        wrappers.add(Wrapper.GRAVITY);
        core = gravity.rules();
      } else if (core instanceof ThreeInARow three) {
        return new RuleDescriptor(rules, wrappers, core, Kind.AT_LEAST, three.k());
      } else if (core instanceof KInARow line) {
        return new RuleDescriptor(rules, wrappers, core, Kind.AT_LEAST, line.k());
      } else if (core instanceof ExactlyKInARow line) {
        return new RuleDescriptor(rules, wrappers, core, Kind.EXACTLY, line.k());
      } else if (core instanceof Renju) {
        return new RuleDescriptor(rules, wrappers, core, Kind.RENJU, Runs.RENJU.shortest());
      } else {
        return new RuleDescriptor(rules, wrappers, core, Kind.OWN, 0);
      }
    }
  }

  /** The rules as they were given, wrappers and all. */
  public WinStrategy rules() {
    return rules;
  }

  /** Outermost first. */
  public List<Wrapper> wrappers() {
    return wrappers;
  }

  /** The rules inside all wrappers. */
  public WinStrategy core() {
    return core;
  }

  public Kind kind() {
    return kind;
  }

  /** The length of a line; 0 for a user's rule. */
  public int k() {
    return k;
  }

  /** Whether the core's winner loses. */
  public boolean misere() {
    return misere;
  }

  public boolean gravity() {
    return gravity;
  }

  /** Whether the rules are or wrap a variant, so that only states can play them. */
  public boolean isVariant() {
    return variant;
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
    inner =
        core instanceof Connect6 ? new KInARow(6) : core instanceof Pente ? new KInARow(5) : inner;
    return variant ? of(misere ? new Misere(inner) : inner) : this;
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

  /** The runs that end a game; empty for a user's rule. */
  public Optional<Runs> runs() {
    return switch (kind) {
      case AT_LEAST -> Optional.of(Runs.atLeast(k));
      case EXACTLY -> Optional.of(Runs.exactly(k));
      case RENJU -> Optional.of(Runs.RENJU);
      case OWN -> Optional.empty();
    };
  }
}
