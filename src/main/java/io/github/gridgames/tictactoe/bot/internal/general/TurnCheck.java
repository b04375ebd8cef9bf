package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.MeteredRules.NO_MOVE;

import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Looks for a win by the end of a side's next turn, which may have several moves. It tries every
 * single move, and combines the likeliest. What it finds is proved. Not thread-safe.
 */
final class TurnCheck {
  private static final int NO_WIN = 0;

  /** Two turns are taken to have no more moves than this. */
  private static final int MAX_PLY = 12;

  /** The moves that one question may play, besides a few passes over the board. */
  private static final int MAX_MOVES = 150_000;

  /** After so many moves have held, the replies to the next are only sought near the play. */
  private static final int FULL_PASSES = 2;

  private static final int NEAR_CELLS = 1024;

  /** Once a safe move is known, others are sought for so many more passes over the board. */
  private static final int SPARE_PASSES = 4;

  private final MeteredRules rules;
  private final ProofSearch proofs;
  private final InProgress root;
  private final long rootKey;
  private final int[] killers = new int[MAX_PLY];
  private final BitSet held = new BitSet();
  private final int[] order;
  private final int width;
  private final ToIntFunction<InProgress> hint;
  private int movesLeft;

  /** For turns of one move. The order is of all cells, the likeliest first. */
  TurnCheck(MeteredRules rules, ProofSearch proofs, InProgress root, int[] order) {
    this(rules, proofs, root, order, 0, state -> NO_MOVE);
  }

  private TurnCheck(
      MeteredRules rules,
      ProofSearch proofs,
      InProgress root,
      int[] order,
      int width,
      ToIntFunction<InProgress> hint) {
    this.rules = rules;
    this.proofs = proofs;
    this.root = root;
    this.order = order;
    this.width = width;
    this.hint = hint;
    rootKey = rules.keyOf(root);
    Arrays.fill(killers, NO_MOVE);
  }

  /** One that combines so many moves within a turn, after one that is said to win, if any. */
  TurnCheck forTurns(int[] cells, int combined, ToIntFunction<InProgress> winningMove) {
    return new TurnCheck(rules, proofs, root, cells, combined, winningMove);
  }

  /** Proves the wins on this turn, and returns whether there is one. */
  boolean proveWins(RootMoves moves) {
    movesLeft = MAX_MOVES;
    boolean found = false;
    for (int rank = 0; rank < moves.size() && !rules.isSpent(); rank++) {
      int move = rules.indexOf(moves.get(rank).cell());
      int plies =
          after(root, rootKey, move, root.turn(), 0, rank < width && !found && movesLeft > 0);
      moves.get(rank).proveAtLeast(plies == NO_WIN ? -Scores.INFINITE : Scores.winAt(plies));
      found |= plies != NO_WIN;
    }
    return found;
  }

  /** Refutes the move if the other side can then win on its turn. Returns whether it holds. */
  boolean holds(RootMove move) {
    int index = rules.indexOf(move.cell());
    if (!held.get(index) && !move.isProved() && !rules.isSpent()) {
      movesLeft = MAX_MOVES + rules.size();
      int plies = after(root, rootKey, index, root.turn().opponent(), 0, true);
      move.proveAtMost(plies == NO_WIN ? Scores.INFINITE : -Scores.winAt(plies));
      held.set(index, plies == NO_WIN && !rules.isSpent());
    }
    return !move.isRefuted();
  }

  /**
   * Checks moves in their order until so many have held, and returns those, the first in front.
   * Under a threat it wants at least two, which shows the root when a block is forced.
   */
  List<RootMove> keepSafe(RootMoves moves, int wanted) {
    List<RootMove> safe = new ArrayList<>();
    long pass = (long) (rules.size() + Math.min(width * width, NEAR_CELLS)) * rules.verdictSteps();
    long enough = rules.meter().spent() + (wanted + SPARE_PASSES) * pass;
    int threat = NO_MOVE;
    for (int rank = 0; rank < moves.size() && !rules.isSpent(); rank++) {
      if (holds(moves.get(rank))) {
        safe.add(moves.get(rank));
      } else if (threat != killers[1] && safe.isEmpty() && rank + 1 < moves.size()) {
        // The reply that refuted it is the likeliest block.
        threat = killers[1];
        moves.from(rank + 1).prefer(rules.cellAt(threat));
      }
      boolean tired = !safe.isEmpty() && rules.meter().spent() > enough;
      if (tired || safe.size() >= Math.max(wanted, threat == NO_MOVE ? 1 : 2)) {
        break;
      }
    }
    moves.promoteBest();
    return safe;
  }

  /** The moves to the attacker's win, counting this one. */
  private int after(InProgress state, long key, int move, Mark attacker, int ply, boolean goOn) {
    movesLeft--;
    GameState next = rules.play(state, move);
    if (!(next instanceof InProgress on)) {
      return next instanceof Won won && won.winner() == attacker ? 1 : NO_WIN;
    }
    boolean attacked = state.turn() == attacker;
    if (!goOn || ply + 1 == MAX_PLY || (attacked && on.turn() != attacker)) {
      return NO_WIN;
    }
    long nextKey = rules.keyAfter(key, state, move, on);
    int plies =
        on.turn() == attacker
            ? bySomeMove(on, nextKey, ply + 1, attacked)
            : despiteEveryMove(on, nextKey, ply + 1);
    return plies == NO_WIN ? NO_WIN : plies + 1;
  }

  private int bySomeMove(InProgress state, long key, int ply, boolean inMidTurn) {
    int plies = NO_WIN;
    for (int i = 0; i < 2 && plies == NO_WIN && canGoOn(); i++) {
      int move = i == 0 ? killers[ply] : hint.applyAsInt(state);
      if (move != NO_MOVE && rules.allows(state, move)) {
        plies = byMove(state, key, move, ply, true);
      }
    }
    int most = inMidTurn ? width : held.cardinality() < FULL_PASSES ? order.length : NEAR_CELLS;
    for (int i = 0, tried = 0; i < order.length && tried < most && plies == NO_WIN; i++) {
      if (canGoOn() && rules.allows(state, order[i])) {
        plies = byMove(state, key, order[i], ply, tried++ < width);
      }
    }
    return plies;
  }

  private int byMove(InProgress state, long key, int move, int ply, boolean goOn) {
    int plies = after(state, key, move, state.turn(), ply, goOn);
    if (plies != NO_WIN) {
      killers[ply] = move;
      proofs.remember(key, state.turn(), plies, move);
    }
    return plies;
  }

  private int despiteEveryMove(InProgress state, long key, int ply) {
    int longest = NO_WIN;
    for (int move : order) {
      if (!canGoOn()) {
        return NO_WIN;
      }
      if (rules.allows(state, move)) {
        int plies = after(state, key, move, state.turn().opponent(), ply, true);
        if (plies == NO_WIN) {
          return NO_WIN;
        }
        longest = Math.max(longest, plies);
      }
    }
    return longest;
  }

  private boolean canGoOn() {
    return movesLeft > 0 && !rules.isSpent();
  }
}
