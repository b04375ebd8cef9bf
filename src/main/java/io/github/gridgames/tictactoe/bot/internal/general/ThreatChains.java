package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * Looks for a win by continuous threats, each of which takes the defender's whole turn to block: as
 * gomoku's fours, or Connect6's double threats. Each turn builds on the one before, which keeps the
 * search small. It is for games that only fill sets. Not thread-safe.
 */
final class ThreatChains {
  static final int NO_WIN = Scores.DRAW;

  /** With long turns: the turns of both sides that the first look covers, and each later adds. */
  private static final int FIRST_TURNS = 6;

  private static final int MORE_TURNS = 4;

  private final GamePath path;
  private final SetThreats threats;
  private final MeteredRules rules;
  private final TranspositionTable table;
  private final int maxPly;

  /** The moves to try at each ply of the chain, one list after another. */
  private final IntList stack = new IntList();

  private final ForcingMoves forcing;
  private int lastPly;
  private boolean isCut;
  private int movesLeft;
  private int firstMove;

  ThreatChains(GamePath path, SetThreats threats, Workbench bench, int maxPly) {
    this.path = path;
    this.threats = threats;
    rules = bench.rules();
    table = bench.table();
    this.maxPly = maxPly;
    forcing = new ForcingMoves(threats.turnLength());
  }

  /** The score of a win that so many attacking moves find, or {@link #NO_WIN}. */
  int win(int effort) {
    movesLeft = effort;
    int score = NO_WIN;
    // Long turns branch widely, so there the short chains are tried first.
    int plies = threats.turnLength() == 1 ? maxPly : FIRST_TURNS * threats.turnLength();
    for (isCut = true;
        isCut && score == NO_WIN && movesLeft > 0;
        plies += MORE_TURNS * threats.turnLength()) {
      isCut = false;
      lastPly = Math.min(maxPly, path.ply() + plies);
      score = attack(NO_MOVE, NO_MOVE, 0, 0);
    }
    return score;
  }

  /** How the last win that it found begins. */
  int firstMove() {
    return firstMove;
  }

  /** Takes the attacker's last two moves, and the part of the stack that this turn has tried. */
  private int attack(int last, int beforeLast, int triedFrom, int triedTo) {
    int side = path.side();
    int start = stack.size();
    if (path.ply() + 2 > lastPly) {
      isCut = lastPly < maxPly;
      return NO_WIN;
    }
    threats.addBlocks(stack);
    if (stack.size() == start && threats.turnLength() == 1 && threats.findFork(side, stack)) {
      firstMove = stack.get(start);
      stack.truncate(start);
      return path.winIn(3);
    } else if (stack.size() == start) {
      addThreats(side, path.movesInTurn() == 0 ? last : NO_MOVE, beforeLast);
    }
    keepForcing(start, triedFrom, triedTo);
    int score = NO_WIN;
    for (int i = start, end = stack.size(); i < end && score == NO_WIN && movesLeft > 0; i++) {
      int move = stack.get(i);
      if (!rules.isSpent() && path.allows(move)) {
        movesLeft--;
        path.play(move);
        int before = threats.turnLength() == 1 ? move : last;
        score = path.side() == side ? attack(move, last, start, i) : -defend(move, before);
        path.undo();
        firstMove = move;
      }
    }
    stack.truncate(start);
    return score;
  }

  /** Adds the gaps of the sets that this turn can make threats of, and that hold a recent move. */
  private void addThreats(int side, int last, int beforeLast) {
    SetCounts counts = threats.counts();
    int turnLength = threats.turnLength();
    for (int lacks = turnLength + 1; lacks <= turnLength + threats.movesLeft(); lacks++) {
      IntList sets = counts.lacking(side, lacks);
      for (int i = 0; i < sets.size(); i++) {
        int set = sets.get(i);
        if (last == NO_MOVE
            || counts.holds(side, set, last)
            || counts.holds(side, set, beforeLast)) {
          int first = stack.size();
          counts.addGaps(side, set, stack);
          if (turnLength == 1) {
            keepThoseThatLeadOn(side, first);
          }
        }
      }
    }
  }

  /** Of the moves on top of the stack, drops repeats and those that cannot make a forcing turn. */
  private void keepForcing(int start, int triedFrom, int triedTo) {
    boolean single = threats.turnLength() == 1;
    if (!single && stack.size() > start) {
      forcing.look(threats.counts(), path.side(), threats.movesLeft());
    }
    int kept = start;
    for (int i = start; i < stack.size(); i++) {
      int move = stack.get(i);
      if (!isAmong(move, start, kept)
          && !isAmong(move, triedFrom, triedTo)
          && (single || forcing.canForce(move, threats.movesLeft() - 1))) {
        stack.set(kept++, move);
      }
    }
    stack.truncate(kept);
    if (!single && kept > start + 1) {
      sortByPromise(start);
    }
  }

  /** Sorts the top of the stack in place, with each move's promise in its upper bits meanwhile. */
  private void sortByPromise(int start) {
    for (int i = start; i < stack.size(); i++) {
      int rated = stack.get(i) | threats.counts().promise(path.side(), stack.get(i)) << Short.SIZE;
      int place = i;
      for (; place > start && stack.get(place - 1) < rated; place--) {
        stack.set(place, stack.get(place - 1));
      }
      stack.set(place, rated);
    }
    for (int i = start; i < stack.size(); i++) {
      stack.set(i, (char) stack.get(i));
    }
  }

  /** Of a set's two gaps, keeps each that leaves another threat to be made once it is blocked. */
  private void keepThoseThatLeadOn(int side, int first) {
    int one = stack.get(first);
    int other = stack.get(first + 1);
    stack.truncate(first);
    if (threats.counts().leadsOn(side, one, 3, other)) {
      stack.add(one);
    }
    if (threats.counts().leadsOn(side, other, 3, one)) {
      stack.add(other);
    }
  }

  /**
   * The defender's score: a loss if every block loses, and {@link #NO_WIN} if it has a free move.
   */
  private int defend(int last, int beforeLast) {
    int side = path.side();
    if (path.movesInTurn() == 0 && threats.movesToWin() > 0) {
      return NO_WIN;
    }
    int start = stack.size();
    threats.addBlocks(stack);
    int score = stack.size() == start ? NO_WIN : -path.winIn(threats.movesLeft() + 1);
    for (int i = start, end = stack.size(); i < end && score != NO_WIN; i++) {
      int move = stack.get(i);
      if (!isAmong(move, start, i) && path.allows(move)) {
        path.play(move);
        int reply = path.side() == side ? defend(last, beforeLast) : -goOn(last, beforeLast);
        path.undo();
        score = Math.max(score, reply);
      }
    }
    stack.truncate(start);
    return score;
  }

  private int goOn(int last, int beforeLast) {
    int moves = threats.movesToWin();
    if (moves > 0 || threats.turnLength() == 1) {
      return moves > 0 ? path.winIn(moves) : attack(last, beforeLast, 0, 0);
    }
    // Turns of several moves come up again in many orders, so those that fail are remembered.
    long key = ~path.key();
    int failedTo = TranspositionTable.depth(table.find(key));
    if (failedTo > lastPly - path.ply()) {
      isCut |= failedTo <= Scores.MAX_PLY;
      return NO_WIN;
    }
    boolean wasCut = isCut;
    isCut = false;
    int score = attack(last, beforeLast, 0, 0);
    if (score == NO_WIN && movesLeft > 0 && !rules.isSpent()) {
      int plies = 1 + (isCut ? Math.max(0, lastPly - path.ply()) : Scores.MAX_PLY);
      table.store(key, 0, plies, NO_WIN, NO_WIN, NO_WIN + 1, NO_MOVE);
    }
    isCut |= wasCut;
    return score;
  }

  private boolean isAmong(int move, int from, int to) {
    for (int i = from; i < to; i++) {
      if (stack.get(i) == move) {
        return true;
      }
    }
    return false;
  }
}
