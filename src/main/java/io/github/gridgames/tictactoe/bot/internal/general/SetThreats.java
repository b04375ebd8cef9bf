package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.markOf;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads threats off the winning sets, at a path's position. The sets say where to look, and the
 * rules are asked whether a move there is allowed and wins. Not thread-safe.
 */
final class SetThreats {
  /** Only a degenerate rule has more gaps than this, and comparing them all would be slow. */
  private static final int MOST_GAPS = 128;

  private final MeteredRules rules;
  private final GamePath path;
  private final SetCounts counts;
  private final int turnLength;
  private final boolean skipsStaleThreats;

  /** Whether the sets have the last word: they are sure to, or the rules refuse made-up boards. */
  private final boolean trustsTheSets;

  private final IntList gaps = new IntList();

  private SetThreats(SearchContext context, SetCounts counts, GamePath path) {
    GameKnowledge known = context.known();
    this.path = path;
    this.counts = counts;
    rules = context.rules();
    turnLength = known.turnLength();
    RuleDescriptor rule = rules.rule();
    boolean plainLines = rule.isBuiltIn() && rule.lines().kind() == RuleDescriptor.Kind.AT_LEAST;
    trustsTheSets = known.sets().needFittingCounts() || (plainLines && known.allowsAnyCell());
    skipsStaleThreats = !trustsTheSets && turnLength == 1 && known.allowsAnyCell();
  }

  /** Null unless there are sets that win. */
  static @Nullable SetThreats of(SearchContext context, GamePath path) {
    SetCounts counts = context.counts();
    boolean losing = context.known().sets().areLosing();
    return counts == null || losing ? null : new SetThreats(context, counts, path);
  }

  SetCounts counts() {
    return counts.of(path.board());
  }

  /**
   * The moves in which the side to move wins on this turn, or 0. On an exact path, that is sure.
   */
  int movesToWin() {
    int side = path.side();
    for (int lacks = 1; lacks <= Math.max(1, turnLength - path.movesInTurn()); lacks++) {
      IntList sets = counts().lacking(side, lacks);
      for (int i = 0; i < sets.size() && !rules.isSpent(); i++) {
        gaps.clear();
        counts.addGaps(side, sets.get(i), gaps);
        if (path.fillsSets() ? fillingWins(side, sets.get(i)) : reallyWins()) {
          return lacks;
        }
      }
    }
    return 0;
  }

  /** The first move of the win that {@link #movesToWin} has just found. */
  int winningMove() {
    return gaps.get(0);
  }

  /** A threat from before its side's last move would have won by now, if it were real. */
  private boolean fillingWins(int owner, int set) {
    int last = path.moveBefore(owner == path.side() ? 2 : 1);
    boolean stale = skipsStaleThreats && last >= 0 && !counts.holds(owner, set, last);
    return trustsTheSets || (!stale && wins(path.board(), owner, gaps.toArray()));
  }

  private boolean reallyWins() {
    InProgress first = (InProgress) path.state();
    GameState next = first;
    for (int i = 0; i < gaps.size() && next instanceof InProgress on; i++) {
      boolean possible = on.turn() == first.turn() && rules.allows(on, gaps.get(i));
      next = possible ? rules.play(on, gaps.get(i)) : null;
    }
    return next instanceof Won won && won.winner() == first.turn();
  }

  /**
   * Adds the cells of which the side to move must take one, so as not to lose on the next turn.
   * They are those of two threats, as a block of either may stop both, as under Caro.
   */
  void addBlocks(IntList blocks) {
    int enemy = 1 - path.side();
    int wanted = trustsTheSets ? 1 : 2;
    for (int lacks = 1; lacks <= turnLength; lacks++) {
      IntList sets = counts().lacking(enemy, lacks);
      for (int i = 0; i < sets.size() && wanted > 0 && !rules.isSpent(); i++) {
        gaps.clear();
        counts.addGaps(enemy, sets.get(i), gaps);
        if (path.fillsSets() ? fillingWins(enemy, sets.get(i)) : path.allows(gaps.get(0))) {
          counts.addGaps(enemy, sets.get(i), blocks);
          wanted--;
        }
      }
    }
  }

  /**
   * Looks for a move with which a side would threaten to win in two cells, where turns have one
   * move. If there is one, it adds that and those cells to the list.
   */
  boolean findFork(int owner, IntList found) {
    if (counts().lacking(owner, 2).size() < 2) {
      return false;
    }
    gaps.clear();
    addThreatMakers(owner, gaps);
    int[] pairs = gaps.toArray();
    for (int i = 0; i < pairs.length; i++) {
      for (int j = i + 1; j < pairs.length; j++) {
        if (pairs[i] == pairs[j] && pairs[i ^ 1] != pairs[j ^ 1]) {
          int[][] ends = {{pairs[i ^ 1]}, {pairs[j ^ 1]}};
          if (trustsTheSets || areReal(path.board(), owner, new int[] {pairs[i]}, ends)) {
            found.add(pairs[i]);
            found.add(pairs[i ^ 1]);
            found.add(pairs[j ^ 1]);
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Adds both gaps of each set that lacks two marks, so that either threatens the other. */
  void addThreatMakers(int owner, IntList moves) {
    IntList sets = counts().lacking(owner, 2);
    for (int i = 0; i < sets.size() && moves.size() < MOST_GAPS; i++) {
      counts.addGaps(owner, sets.get(i), moves);
    }
  }

  boolean trustsTheSets() {
    return trustsTheSets;
  }

  /** Whether a side may make a turn, and each threat then wins though the others are blocked. */
  boolean areReal(Board board, int owner, int[] turn, int[][] threats) {
    Board after = filled(board, owner, turn);
    for (int[] threat : threats) {
      Board blocked = after;
      for (int[] other : threats) {
        for (int move : other) {
          boolean shared = Arrays.stream(threat).anyMatch(gap -> gap == move);
          blocked = shared || blocked == null ? blocked : with(blocked, move, 1 - owner);
        }
      }
      if (blocked == null || !wins(blocked, owner, threat)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a side may fill some gaps, and then has won. */
  private boolean wins(Board board, int owner, int[] moves) {
    Board after = filled(board, owner, moves);
    Cell last = rules.cellAt(moves[moves.length - 1]);
    return after != null
        && rules.suppose(() -> rules.winner(after, last).orElse(null) == markOf(owner), true);
  }

  /** Null unless the rules allow each move. Once the budget is spent, they are left alone. */
  private @Nullable Board filled(Board board, int owner, int[] moves) {
    Board after = board;
    for (int move : moves) {
      Board before = after;
      if (rules.isSpent() || !rules.suppose(() -> rules.allows(before, move, owner), true)) {
        return null;
      }
      after = with(before, move, owner);
    }
    return after;
  }

  private Board with(Board board, int move, int owner) {
    return board.with(rules.cellAt(move), markOf(owner));
  }
}
