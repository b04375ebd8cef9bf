package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Proves that a side can never force a win, in a game that may go on for ever. It looks for a set
 * of positions that the attacker cannot leave by any move, and the defender need not. A position
 * that it meets again is assumed safe. If one that was assumed safe then turns out to be won, it
 * starts over with that known. So no result depends on the path to a position. Not thread-safe.
 */
final class EndlessPlay {
  /** Positions below this depth wait in a list, which bounds the stack. */
  private static final int DEEPEST = 200;

  private static final int BYTES_PER_FACT = 56;
  private static final int BYTES_PER_STATE = 300;

  // What is known of a position: that it is won, or else that it is safe so far, with these bits.
  private static final int WON = -1;
  private static final int ASSUMED = 1;
  private static final int ATTACKING = 2;

  private final MeteredRules rules;
  private final GamePath path;
  private final TranspositionTable table;
  private final Mark attacker;
  private final long maxBytes;
  private final Map<Long, Integer> facts = new HashMap<>();
  private final Deque<InProgress> waiting = new ArrayDeque<>();
  private boolean assumedWrongly;

  EndlessPlay(SearchContext context, GamePath path, Mark attacker, long maxBytes) {
    this.path = path;
    this.attacker = attacker;
    this.maxBytes = maxBytes;
    rules = context.rules();
    table = context.table();
  }

  /** False if the side can win, or the budget has run out. What it proves goes into the table. */
  boolean neverWinsFrom(InProgress root) {
    long rootKey = path.keyOf(root);
    do {
      assumedWrongly = false;
      facts.values().removeIf(fact -> fact != WON);
      visit(root, rootKey, 0);
      while (!waiting.isEmpty() && hasRoom()) {
        InProgress next = waiting.pop();
        expand(next, path.keyOf(next), 0);
      }
      if (!hasRoom() || facts.getOrDefault(rootKey, WON) == WON) {
        return false;
      }
    } while (assumedWrongly);
    facts.forEach(this::storeIfSafe);
    return true;
  }

  private void storeIfSafe(long key, int fact) {
    if (fact != WON) {
      int alpha = (fact & ATTACKING) != 0 ? Scores.DRAW : Scores.DRAW - 1;
      table.store(
          key ^ ProvingSearch.SALT, 0, TranspositionTable.EXACT, 0, alpha, alpha + 1, NO_MOVE);
    }
  }

  /** Whether the attacker wins, as far as this pass can tell. */
  private boolean visit(InProgress state, long key, int depth) {
    if (facts.putIfAbsent(key, state.turn() == attacker ? ATTACKING : 0) == null) {
      if (depth < DEEPEST) {
        return expand(state, key, depth);
      }
      waiting.push(state);
    }
    return facts.merge(key, ASSUMED, (fact, bit) -> fact == WON ? WON : fact | bit) == WON;
  }

  private boolean expand(InProgress state, long key, int depth) {
    boolean attacking = state.turn() == attacker;
    List<InProgress> open = new ArrayList<>();
    boolean settled = false;
    // What is known already comes first, which keeps the set small.
    for (Iterator<Cell> moves = rules.legalMoves(state).iterator(); !settled && moves.hasNext(); ) {
      GameState next = rules.play(state, rules.indexOf(moves.next()));
      if (!(next instanceof InProgress on)) {
        settled = attacking == (next instanceof Won won && won.winner() == attacker);
        continue;
      }
      long nextKey = path.keyOf(on);
      long entry = table.find(nextKey ^ ProvingSearch.SALT);
      int alpha = on.turn() == attacker ? Scores.DRAW : Scores.DRAW - 1;
      if (TranspositionTable.settles(entry, 0, TranspositionTable.EXACT, alpha, alpha + 1)) {
        settled =
            attacking == (TranspositionTable.score(entry, 0) > alpha == (on.turn() == attacker));
      } else if (facts.containsKey(nextKey)) {
        settled = attacking == visit(on, nextKey, depth);
      } else {
        open.add(on);
      }
    }
    for (int i = 0; i < open.size() && !settled && hasRoom(); i++) {
      settled = attacking == visit(open.get(i), path.keyOf(open.get(i)), depth + 1);
    }
    boolean won = settled == attacking;
    if (won) {
      assumedWrongly |= (facts.getOrDefault(key, 0) & ASSUMED) != 0;
      facts.put(key, WON);
    }
    return won;
  }

  private boolean hasRoom() {
    long bytes = (long) BYTES_PER_FACT * facts.size() + (long) BYTES_PER_STATE * waiting.size();
    return !rules.isSpent() && bytes <= maxBytes;
  }
}
