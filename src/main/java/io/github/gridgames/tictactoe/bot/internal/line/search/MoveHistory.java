package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/**
 * The history and killer heuristics: a move that has refuted others in this search becomes more
 * urgent, and one that was tried in vain less. Not thread-safe.
 */
final class MoveHistory {
  /** Cells of a board above 32x32 may share a slot, which only blurs their order. */
  static final int SLOTS = 1 << 12;

  /** A merit nears plus or minus 2 to this power, and never passes it. */
  private static final int MERIT_BITS = 12;

  private static final int LEAST_REWARD = 280;
  private static final int REWARD_PER_PLY = 128;
  private static final int MOST_REWARD = 1_500;

  /** A first move's cutoff teaches little, as the order was right already. */
  private static final int FIRST_MOVE_DIVISOR = 4;

  private final Pruning pruning;
  private final int[] merits = new int[SLOTS];
  private final int[] killers = new int[Scores.MAX_PLY];

  MoveHistory(Pruning pruning) {
    this.pruning = pruning;
  }

  /** One for each cell and side. */
  static int slotOf(int cell, int ply) {
    return (2 * cell + (ply & 1)) & (SLOTS - 1);
  }

  /** What to add to a move's urgency. */
  int bonus(int cell, int ply) {
    int byMerit = (merits[slotOf(cell, ply)] * pruning.get(Margin.HISTORY)) >> MERIT_BITS;
    return cell == killers[ply] ? byMerit + pruning.get(Margin.KILLER) : byMerit;
  }

  /** For a list whose latest move has reached beta. */
  void noteCutoff(MoveList moves, int ply, int depth) {
    int reward =
        Math.min(MOST_REWARD, LEAST_REWARD + Math.max(0, depth) * REWARD_PER_PLY / Pruning.PLY);
    killers[ply] = moves.handedOut(0);
    add(slotOf(killers[ply], ply), moves.picks() > 1 ? reward : reward / FIRST_MOVE_DIVISOR);
    for (int back = 1; back < moves.picks(); back++) {
      add(slotOf(moves.handedOut(back), ply), -reward);
    }
  }

  private void add(int slot, int reward) {
    merits[slot] += reward - merits[slot] * Math.abs(reward) / (1 << MERIT_BITS);
  }
}
