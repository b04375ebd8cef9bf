package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.MeteredRules.NO_MOVE;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * Finds out whether one side, the attacker, can force a win within so many moves. It plays real
 * states, and assumes neither symmetry nor that a game ends, so what it finds is proved. Its
 * answers are the moves that the win takes at most, {@link #NOT_YET} or {@link #NEVER}. Not
 * thread-safe.
 */
final class ProofSearch {
  /** No win was found within the depth, or within the budget. */
  static final int NOT_YET = 0;

  /** No depth would find one. */
  static final int NEVER = -1;

  /** Past so many moves of a position, picking the likeliest costs more than it saves. */
  private static final int SORTED_MOVES = 24;

  private static final long ATTACKER_IS_O = SplitMix.hash(-3);

  private final MeteredRules rules;
  private final TranspositionTable table;

  /** The history heuristic: for each side and move, how much it has settled. */
  private final long[][] history;

  /** For each depth, the move that last settled a position. */
  private final int[] killers = new int[Scores.MAX_PLY + 1];

  ProofSearch(MeteredRules rules, long tableBytes) {
    this.rules = rules;
    table = new TranspositionTable(tableBytes);
    history = new long[2][rules.size()];
  }

  /** Shallow searches teach little without an evaluation, so the depth grows by half each time. */
  static int deeper(int depth) {
    return Math.min(Scores.MAX_PLY, depth + Math.max(1, depth / 2));
  }

  /** Tries the cells in this order, until it knows better. */
  void expect(int[] order) {
    table.newSearch();
    for (int rank = 0; rank < order.length; rank++) {
      history[0][order[rank]] = -rank;
      history[1][order[rank]] = -rank;
    }
  }

  /** How much a move of the side to move has settled so far. */
  long creditOf(InProgress state, int move) {
    return history[MeteredRules.sideOf(state.turn())][move];
  }

  /** Notes a win that another search has proved, with the move if the winner is to move. */
  void remember(long key, Mark winner, int plies, int move) {
    int known = resultOf(table.find(keyFor(key, winner)));
    if (known <= 0 || plies < known) {
      store(keyFor(key, winner), plies, plies, move);
    }
  }

  /** As {@link InnerLoop#solve}. */
  int solve(InProgress state, int alpha, int beta) {
    long key = rules.keyOf(state);
    Mark mover = state.turn();
    for (int depth = 1; ; depth = deeper(depth)) {
      int win = from(state, key, mover, depth);
      boolean enough = win > 0 || (win == NEVER && alpha >= Scores.DRAW);
      int loss = enough ? NEVER : from(state, key, mover.opponent(), depth);
      if (win > 0 || loss > 0) {
        int plies = Math.max(win, loss);
        Mark winner = win > 0 ? mover : mover.opponent();
        boolean forLength = win > 0 ? beta > Scores.SOME_WIN : alpha < -Scores.SOME_WIN;
        plies = forLength ? fastest(state, key, winner, plies) : plies;
        return win > 0 ? Scores.winAt(plies) : -Scores.winAt(plies);
      }
      if (loss == NEVER && (win == NEVER || beta <= Scores.DRAW)) {
        return Scores.DRAW;
      }
      requireRoom(depth);
    }
  }

  /** A move that gets a score which the position is known to reach. */
  int moveThatReaches(InProgress state, int score) {
    if (score < -Scores.winAt(1)) {
      return likeliestMove(state);
    }
    long key = rules.keyOf(state);
    boolean winning = Scores.isWin(score);
    Mark attacker = winning ? state.turn() : state.turn().opponent();
    // A loss at some move is reached by holding out up to the move before.
    int last = Math.min(Scores.MAX_PLY, Scores.pliesOf(score) - (winning ? 0 : 1));
    long entry = table.find(keyFor(key, attacker));
    if (winning && resultOf(entry) > 0 && resultOf(entry) <= last) {
      return TranspositionTable.move(entry);
    }
    int[] moves = rules.moves(state);
    for (int depth = Scores.isLoss(score) ? last : 1; ; depth = Math.min(last, deeper(depth))) {
      for (int rank = 0; rank < moves.length && !rules.isSpent(); rank++) {
        int move = pick(moves, rank, state, NO_MOVE, depth);
        int result = depth == 0 ? NOT_YET : after(state, key, move, attacker, depth);
        if (reaches(result, score)) {
          return move;
        }
      }
      requireRoom(depth == last ? Scores.MAX_PLY : depth);
    }
  }

  private int likeliestMove(InProgress state) {
    long entry = table.find(keyFor(rules.keyOf(state), state.turn().opponent()));
    return pick(rules.moves(state), 0, state, TranspositionTable.move(entry), 1);
  }

  /** Whether a result of the attacker's leaves the side to move with a score. */
  private boolean reaches(int result, int score) {
    boolean held = result == NEVER || (result == NOT_YET && Scores.isLoss(score));
    return Scores.isWin(score) ? result > 0 : held && !rules.isSpent();
  }

  /** The result of one move, which counts towards the depth. */
  int after(InProgress state, long key, int move, Mark attacker, int depth) {
    GameState next = rules.play(state, move);
    if (!(next instanceof InProgress on)) {
      return next instanceof Won won && won.winner() == attacker ? 1 : NEVER;
    }
    int result =
        depth == 1 ? NOT_YET : from(on, rules.keyAfter(key, state, move, on), attacker, depth - 1);
    return result > 0 ? result + 1 : result;
  }

  private int from(InProgress state, long key, Mark attacker, int depth) {
    long entry = table.find(keyFor(key, attacker));
    int known = resultOf(entry);
    if (known == NOT_YET ? TranspositionTable.depth(entry) >= depth : known <= depth) {
      return known;
    }
    boolean attacking = state.turn() == attacker;
    int result = attacking ? NEVER : 1;
    int best = NO_MOVE;
    boolean settled = false;
    int[] moves = rules.moves(state);
    for (int rank = 0; rank < moves.length && !settled && !rules.isSpent(); rank++) {
      int move = pick(moves, rank, state, TranspositionTable.move(entry), depth);
      int reply = after(state, key, move, attacker, depth);
      settled = (reply > 0) == attacking;
      best = settled || reply > result || rank == 0 ? move : best;
      result = settled ? reply : Math.max(result, reply);
    }
    if (rules.isSpent()) {
      return NOT_YET;
    }
    if (settled) {
      killers[depth] = best;
      history[MeteredRules.sideOf(state.turn())][best] += (long) depth * depth;
    }
    if (known <= 0 || result > 0) {
      store(keyFor(key, attacker), depth, result, best);
    }
    return result;
  }

  private int fastest(InProgress state, long key, Mark winner, int plies) {
    int least = plies;
    for (int depth = 0; depth < least - 1; ) {
      depth = Math.min(least - 1, deeper(depth));
      int faster = from(state, key, winner, depth);
      requireRoom(0);
      if (faster > 0) {
        least = faster;
        depth = 0;
      }
    }
    return least;
  }

  /** Swaps the likeliest of the moves from a rank on into that rank, and returns it. */
  private int pick(int[] moves, int rank, InProgress state, int favorite, int depth) {
    long[] credit = history[MeteredRules.sideOf(state.turn())];
    int best = rank;
    long most = Long.MIN_VALUE;
    for (int i = rank; i < moves.length && rank < SORTED_MOVES; i++) {
      long worth =
          moves[i] == favorite
              ? Long.MAX_VALUE
              : moves[i] == killers[depth] ? Long.MAX_VALUE - 1 : credit[moves[i]];
      best = worth > most ? i : best;
      most = Math.max(most, worth);
    }
    int move = moves[best];
    moves[best] = moves[rank];
    moves[rank] = move;
    return move;
  }

  private void requireRoom(int depth) {
    if (rules.isSpent() || depth == Scores.MAX_PLY) {
      throw rules.meter().exceeded();
    }
  }

  /** Results are so small that the table takes them for estimates, and leaves them as they are. */
  private void store(long key, int depth, int result, int move) {
    table.store(key, 0, depth, result, -Scores.INFINITE, Scores.INFINITE, move);
  }

  private static int resultOf(long entry) {
    return TranspositionTable.score(entry, 0);
  }

  private static long keyFor(long key, Mark attacker) {
    return attacker == Mark.X ? key : key ^ ATTACKER_IS_O;
  }
}
