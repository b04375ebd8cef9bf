package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * Looks for a win by continuous threats, as gomoku's fours, where a turn has one move. Each threat
 * builds on the one before, which keeps the search small. It is for games that only fill sets. Not
 * thread-safe.
 */
final class ThreatChains implements Chains {
  private final GamePath path;
  private final SetThreats threats;
  private final MeteredRules rules;
  private final int maxPly;

  /** The moves to try at each ply of the chain, one list after another. */
  private final IntList stack = new IntList();

  private int movesLeft;
  private int firstMove;

  ThreatChains(GamePath path, SetThreats threats, MeteredRules rules, int maxPly) {
    this.path = path;
    this.threats = threats;
    this.rules = rules;
    this.maxPly = maxPly;
  }

  @Override
  public int win(int effort) {
    movesLeft = effort;
    return attack(NO_MOVE);
  }

  @Override
  public int firstMove() {
    return firstMove;
  }

  private int attack(int last) {
    int start = stack.size();
    if (path.ply() + 2 > maxPly) {
      return NO_WIN;
    }
    threats.addBlocks(stack);
    if (stack.size() == start && threats.findFork(path.side(), stack)) {
      firstMove = stack.get(start);
      stack.truncate(start);
      return path.winIn(3);
    } else if (stack.size() == start) {
      addThreats(last);
    }
    int score = NO_WIN;
    for (int i = start, end = stack.size(); i < end && score == NO_WIN && movesLeft > 0; i++) {
      int move = stack.get(i);
      if (!rules.isSpent() && isFirst(i, start) && path.allows(move)) {
        movesLeft--;
        path.play(move);
        score = -defend(move);
        path.undo();
        firstMove = move;
      }
    }
    stack.truncate(start);
    return score;
  }

  /** Adds the threats that build on the last one, and leave another to be made once blocked. */
  private void addThreats(int last) {
    SetCounts counts = threats.counts();
    int side = path.side();
    IntList sets = counts.lacking(side, 2);
    for (int i = 0; i < sets.size(); i++) {
      if (last == NO_MOVE || counts.holds(side, sets.get(i), last)) {
        counts.addGaps(side, sets.get(i), stack);
        int other = stack.removeLast();
        int one = stack.removeLast();
        if (counts.leadsOn(side, one, 3, other)) {
          stack.add(one);
        }
        if (counts.leadsOn(side, other, 3, one)) {
          stack.add(other);
        }
      }
    }
  }

  /** The defender's score: a loss if every block loses, and else {@link #NO_WIN}. */
  private int defend(int threat) {
    if (threats.movesToWin() > 0) {
      return NO_WIN;
    }
    int start = stack.size();
    threats.addBlocks(stack);
    int score = stack.size() == start ? NO_WIN : -path.winIn(2);
    for (int i = start, end = stack.size(); i < end && score != NO_WIN; i++) {
      if (isFirst(i, start) && path.allows(stack.get(i))) {
        path.play(stack.get(i));
        score = Math.max(score, -(threats.movesToWin() > 0 ? path.winIn(1) : attack(threat)));
        path.undo();
      }
    }
    stack.truncate(start);
    return score;
  }

  /** Whether a move on the stack stands in no earlier place of its list. */
  private boolean isFirst(int place, int start) {
    int first = start;
    while (stack.get(first) != stack.get(place)) {
      first++;
    }
    return first == place;
  }
}
