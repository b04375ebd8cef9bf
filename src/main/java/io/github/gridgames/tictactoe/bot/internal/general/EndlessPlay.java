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
import java.util.Iterator;
import java.util.List;

/**
 * Proves that a side can never force a win, in a game that may go on for ever. It looks for a set
 * of positions that the attacker cannot leave by any move, and the defender need not. A position
 * that it meets again is assumed safe. If one that was assumed safe then turns out to be won, it
 * starts over with that known. So no result depends on the path to a position. Not thread-safe.
 */
final class EndlessPlay {
  /** Positions below this depth wait in a list, which bounds the stack. */
  private static final int DEEPEST = 200;

  private static final int BYTES_PER_SLOT = Long.BYTES + 1;
  private static final int BYTES_PER_STATE = 300;

  // What is known of a position. A safe one has one more bit, if the attacker is to move.
  private static final byte UNSEEN = 0;
  private static final byte WON = 1;
  private static final byte SAFE = 2;
  private static final byte ASSUMED = 4;
  private static final byte ATTACKING = 8;

  private final MeteredRules rules;
  private final GamePath path;
  private final TranspositionTable table;
  private final long salt;
  private final long maxBytes;
  private final Deque<InProgress> waiting = new ArrayDeque<>();
  private long[] keys = {};
  private byte[] facts = {};
  private int count;
  private Mark attacker = Mark.X;
  private boolean spoiled;

  EndlessPlay(MeteredRules rules, GamePath path, TranspositionTable table, long salt, long bytes) {
    this.rules = rules;
    this.path = path;
    this.table = table;
    this.salt = salt;
    maxBytes = bytes;
  }

  /** False if the side can win, or the budget has run out. What it proves goes into the table. */
  boolean neverWins(InProgress root, Mark side) {
    attacker = side;
    keys = new long[1 << 10];
    facts = new byte[keys.length];
    count = 0;
    long rootKey = path.keyOf(root);
    do {
      spoiled = false;
      for (int slot = 0; slot < facts.length; slot++) {
        facts[slot] &= WON;
      }
      waiting.clear();
      for (visit(root, rootKey, 0); !waiting.isEmpty() && hasRoom(); ) {
        InProgress next = waiting.pop();
        expand(next, path.keyOf(next), 0);
      }
    } while (spoiled && hasRoom() && facts[slotOf(rootKey)] != WON);
    boolean proved = hasRoom() && facts[slotOf(rootKey)] != WON;
    for (int slot = 0; proved && slot < keys.length; slot++) {
      if (facts[slot] > WON) {
        int alpha = (facts[slot] & ATTACKING) != 0 ? Scores.DRAW : Scores.DRAW - 1;
        table.store(keys[slot] ^ salt, 0, TranspositionTable.EXACT, 0, alpha, alpha + 1, NO_MOVE);
      }
    }
    keys = new long[0];
    facts = new byte[0];
    waiting.clear();
    return proved;
  }

  /** Whether the attacker wins, as far as this pass can tell. */
  private boolean visit(InProgress state, long key, int depth) {
    int slot = slotOf(key);
    if (facts[slot] != UNSEEN) {
      facts[slot] |= facts[slot] == WON ? WON : ASSUMED;
      return facts[slot] == WON;
    }
    add(key, state.turn() == attacker ? SAFE | ATTACKING : SAFE);
    if (depth < DEEPEST) {
      return expand(state, key, depth);
    }
    facts[slotOf(key)] |= ASSUMED;
    waiting.push(state);
    return false;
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
      long entry = table.find(nextKey ^ salt);
      int alpha = on.turn() == attacker ? Scores.DRAW : Scores.DRAW - 1;
      if (TranspositionTable.settles(entry, 0, TranspositionTable.EXACT, alpha, alpha + 1)) {
        settled =
            attacking == (TranspositionTable.score(entry, 0) > alpha == (on.turn() == attacker));
      } else if (facts[slotOf(nextKey)] != UNSEEN) {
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
      spoiled |= (facts[slotOf(key)] & ASSUMED) != 0;
      facts[slotOf(key)] = WON;
    }
    return won;
  }

  private boolean hasRoom() {
    long bytes = (long) BYTES_PER_SLOT * keys.length + (long) BYTES_PER_STATE * waiting.size();
    return !rules.isSpent() && bytes <= maxBytes && count < keys.length / 8 * 7;
  }

  private void add(long key, int fact) {
    count += keys[slotOf(key)] == 0 ? 1 : 0;
    put(key, (byte) fact);
    if (count > keys.length / 2 && 3L * BYTES_PER_SLOT * keys.length <= maxBytes) {
      long[] oldKeys = keys;
      byte[] oldFacts = facts;
      keys = new long[2 * oldKeys.length];
      facts = new byte[keys.length];
      for (int slot = 0; slot < oldKeys.length; slot++) {
        put(oldKeys[slot], oldFacts[slot]);
      }
    }
  }

  private void put(long key, byte fact) {
    int slot = slotOf(key);
    keys[slot] = key;
    facts[slot] = fact;
  }

  private int slotOf(long key) {
    int slot = (int) key & (keys.length - 1);
    while (keys[slot] != key && keys[slot] != 0) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }
}
