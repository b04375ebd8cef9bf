package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;
import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.List;

/**
 * Looks for a win by continuous threats, each of which takes the defender's whole turn to block: as
 * gomoku's fours, or Connect6's double threats. Each turn builds on the one before, which keeps the
 * search small. It is for games that only fill sets, and asks the rules only about a chain that
 * wins by the sets. Not thread-safe.
 *
 * <p>Where a turn has several moves, most threats can be blocked in three or four ways, and trying
 * each multiplies the work at every turn. So at first the defender gets the marks of all ways at
 * once, which is called conservative defense. A win against that is a win against each. With effort
 * to spare, the ways are then tried one by one for more and more turns.
 */
final class ThreatChains {
  static final int NO_WIN = Scores.DRAW;

  /** The most turns whose blocks are tried one by one. */
  private static final int MOST_EXACT_TURNS = 6;

  private final GamePath path;
  private final SetThreats threats;
  private final SetCounts counts;
  private final MeteredRules rules;
  private final TranspositionTable table;
  private final int turnLength;
  private final int maxPly;

  /** For each turn of the chain. */
  private final List<ForcingTurns> levels = new ArrayList<>();

  /** The chain's marks so far: twice the move, plus the side. */
  private final IntList marks = new IntList();

  private final IntList recent = new IntList();
  private long key;
  private int listsLeft;
  private int firstMove;

  ThreatChains(GamePath path, SetThreats threats, SearchContext context, int maxPly) {
    this.path = path;
    this.threats = threats;
    this.maxPly = maxPly;
    counts = requireNonNull(context.counts());
    rules = context.rules();
    table = context.table();
    turnLength = context.known().turnLength();
  }

  /** The score of a win that so many attacking turns find, or {@link #NO_WIN}. */
  int win(int effort) {
    listsLeft = effort;
    key = ~path.key();
    int mostExact = turnLength == 1 ? 0 : MOST_EXACT_TURNS;
    int plies = 0;
    for (int exact = 0; exact <= mostExact && plies == 0 && hasEffortLeft(); exact++) {
      recent.clear();
      threats.addBlocks(recent);
      plies = attack(0, exact);
    }
    return plies == 0 ? NO_WIN : path.winIn(plies);
  }

  /** How the last win that it found begins. */
  int firstMove() {
    return firstMove;
  }

  /** The plies of a win, or 0. Blocks are tried one by one for so many more turns. */
  private int attack(int level, int exact) {
    boolean tooFar = path.ply() + 2 * turnLength * level + 2 > maxPly;
    if (tooFar || TranspositionTable.depth(table.find(key)) > exact) {
      return 0;
    } else if (level == levels.size()) {
      levels.add(new ForcingTurns(turnLength, threats.trustsTheSets()));
    }
    ForcingTurns turns = levels.get(level);
    int moves = turnLength - (level == 0 ? path.movesInTurn() : 0);
    List<ForcingTurns.Turn> listed = turns.list(counts, path.side(), moves, recent);
    listsLeft--;
    rules.meter().trySpend((long) turnLength * GamePath.stepsPerMove(rules.size()));
    for (int rank = 0; rank < listed.size() && hasEffortLeft(); rank++) {
      long turn = listed.get(rank).bits();
      int plies = defend(level, turn, exact);
      if (plies > 0 && (threats.trustsTheSets() || isReal(turns, turn))) {
        firstMove = turns.moveOf(turn);
        return moves + turnLength + plies;
      }
    }
    if (!listed.isEmpty() && hasEffortLeft()) {
      // The same turns come up again in other orders.
      table.store(key, 0, exact + 1, NO_WIN, NO_WIN, NO_WIN + 1, NO_MOVE);
    }
    return 0;
  }

  /** The plies in which the attacker wins after the best block of a turn, or 0. */
  private int defend(int level, long turn, int exact) {
    ForcingTurns turns = levels.get(level);
    long[] blocks = turns.blocksOf(turn);
    boolean oneBlock = turnLength == 1 && blocks.length == 1;
    if (oneBlock && !counts.leadsOn(path.side(), turns.moveOf(turn), turns.moveOf(blocks[0]))) {
      return 0;
    }
    long all = 0;
    int longest = turnLength;
    for (int i = 0; i < blocks.length && longest > 0; i++) {
      all |= blocks[i];
      if (exact > 0 || i == blocks.length - 1) {
        int plies = goOn(level, turn, exact > 0 ? blocks[i] : all, Math.max(0, exact - 1));
        longest = plies == 0 ? 0 : Math.max(longest, plies);
      }
    }
    return longest;
  }

  private int goOn(int level, long turn, long block, int exact) {
    int start = marks.size();
    recent.clear();
    for (long left = turn | block; left != 0; left &= left - 1) {
      int move = levels.get(level).moveOf(left);
      boolean attacking = (turn & left & -left) != 0;
      marks.add(2 * move + (attacking ? path.side() : 1 - path.side()));
      // A turn that began before the search has unknown moves, so any set may follow it.
      if (Long.bitCount(turn) == turnLength) {
        recent.add(move);
      }
    }
    flipFrom(start);
    int plies = attack(level + 1, exact);
    flipFrom(start);
    marks.truncate(start);
    return plies;
  }

  /** Puts the marks from a place on into the counts, or takes them out again. */
  private void flipFrom(int start) {
    for (int i = start; i < marks.size(); i++) {
      counts.flip(marks.get(i) / 2, marks.get(i) % 2);
      key ^= SplitMix.hash(marks.get(i));
    }
    rules.meter().trySpend(marks.size() - start);
  }

  private boolean isReal(ForcingTurns turns, long turn) {
    Board board = path.board();
    for (int mark : marks.toArray()) {
      board = board.place(rules.cellAt(mark / 2), MeteredRules.markOf(mark % 2));
    }
    return threats.areReal(board, path.side(), turns.movesOf(turn), turns.threatsOf(turn));
  }

  private boolean hasEffortLeft() {
    return listsLeft > 0 && !rules.isSpent();
  }
}
