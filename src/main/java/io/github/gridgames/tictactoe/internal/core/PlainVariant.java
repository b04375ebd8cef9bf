package io.github.gridgames.tictactoe.internal.core;

import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.RuleWrapper;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;

/**
 * Any rules as a {@link Variant}: they answer all that is asked about a board, and the rest is the
 * plain game. Immutable.
 */
public class PlainVariant implements Variant, RuleWrapper {
  /** What rules read to tell whether an empty cell is a legal move. */
  public enum Reads {
    /** Every empty cell is one, so a game need not ask. */
    NOTHING,
    /** The board and the turn. */
    BOARD,
    /** The whole state, as a real variant may. */
    STATE;

    public static Reads of(Variant rules) {
      return rules instanceof PlainVariant plain ? plain.reads : STATE;
    }
  }

  private final WinStrategy rules;
  private final Reads reads;

  public PlainVariant(WinStrategy rules, Reads reads) {
    this.rules = rules;
    this.reads = reads;
  }

  /** Whether a board and a turn are too little to play on from. */
  public static boolean needsState(Variant rules) {
    return Reads.of(rules) == Reads.STATE;
  }

  @Override
  public WinStrategy rules() {
    return rules;
  }

  @Override
  public boolean allowsPass() {
    return rules.allowsPass();
  }

  @Override
  public long key(InProgress state) {
    return 0;
  }
}
