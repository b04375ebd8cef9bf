package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a game on one size of board. It steers a search, and proves nothing. Immutable.
 *
 * @param turnLength the moves that a turn usually has
 * @param sets those that decide games, if there are a few shapes of them; else none
 * @param fillsSets whether the game is no more than adding marks until one side has filled a set
 * @param allowsAnyCell whether every empty cell is a legal move
 * @param connects whether the game is about joining places, which has too many sets to list
 * @param colorless the cells in which it does not matter whose a mark is
 * @param patterns those that self-play has fitted, if any
 */
public record GameKnowledge(
    int turnLength,
    WinningSets sets,
    boolean fillsSets,
    boolean allowsAnyCell,
    boolean connects,
    BitSet colorless,
    @Nullable Patterns patterns) {
  public static GameKnowledge none(Patch patch) {
    return new GameKnowledge(
        1, WinningSets.none(patch, false, false), false, false, false, new BitSet(), null);
  }

  /** What needs no learning, as the rules are built in. */
  public static GameKnowledge ofBuiltIn(RuleDescriptor rule, Board board) {
    Patch patch = Patch.around(board);
    RuleDescriptor lines = rule.lines();
    if (lines.k() == 0 || lines.k() > WinningSets.MAX_SET_SIZE) {
      return none(patch);
    }
    List<int[]> sets = patch.lines(lines.k(), lines.k());
    return new GameKnowledge(
        rule.turnLength(),
        WinningSets.none(patch, lines.misere(), false).plus(sets, sets),
        rule.onlyAddsMarks() && !lines.misere(),
        !lines.gravity() && lines.kind() != RuleDescriptor.Kind.RENJU,
        false,
        new BitSet(),
        null);
  }

  public GameKnowledge with(@Nullable Patterns fitted) {
    return new GameKnowledge(
        turnLength, sets, fillsSets, allowsAnyCell, connects, colorless, fitted);
  }

  public boolean hasSets() {
    return sets.count() > 0;
  }
}
