package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.Arrays;

/**
 * What a search has seen of which moves are best: the history and killer heuristics. Before it has
 * seen any, cells near the play come first. Not thread-safe.
 */
final class MoveRecords {
  /** The most that each of the two histories adds to an urgency. */
  private static final int MOST = 120;

  /** How far one result moves a history, in 256ths. A deeper search counts for more. */
  private static final int SHARE_PER_PLY = 6;

  private static final int MOST_SHARE = 64;

  /** A history counts in so many parts of an urgency's unit. */
  private static final int PARTS = 64;

  private static final int REPLY_BITS = 13;

  private final int[][] byCell;

  /** By the move before too, hashed. */
  private final short[] byReply = new short[1 << REPLY_BITS];

  private final int[] killers = new int[Scores.MAX_PLY + 1];
  private int[] order = {};

  MoveRecords(int cells) {
    byCell = new int[2][cells];
  }

  /** Starts on a root whose cells have this order. */
  void expect(int[] cells) {
    for (int rank = 0; rank < Math.min(TurnGuard.NEAR_CELLS, cells.length); rank++) {
      for (int[] history : byCell) {
        history[cells[rank]] = history[cells[rank]] / 2 - PARTS * rank * 8 / cells.length;
      }
    }
    order = cells;
    Arrays.fill(killers, NO_MOVE);
  }

  int[] order() {
    return order;
  }

  int killer(int ply) {
    return killers[ply];
  }

  int urgency(GamePath path, int move) {
    return (byCell[path.side()][move] + byReply[replyOf(path, move)]) / PARTS;
  }

  /** Notes that one move was best, and that those before it in a list were not. */
  void reward(GamePath path, int best, int[] tried, int count, int plies, boolean kills) {
    int share = Math.min(MOST_SHARE, SHARE_PER_PLY * (1 + plies));
    killers[path.ply()] = kills ? best : killers[path.ply()];
    shift(path, best, MOST * PARTS, share);
    for (int i = 0; i < count; i++) {
      shift(path, tried[i], -MOST * PARTS, share);
    }
  }

  /** Goes so many 256ths of the way to a target. */
  private void shift(GamePath path, int move, int target, int share) {
    int[] history = byCell[path.side()];
    history[move] += (target - history[move]) * share / 256;
    int reply = replyOf(path, move);
    byReply[reply] = (short) (byReply[reply] + (target - byReply[reply]) * share / 256);
  }

  private static int replyOf(GamePath path, int move) {
    int pair = (path.moveBefore(1) << 16) + 2 * move + path.side();
    return (pair * (int) SplitMix.GAMMA) >>> (Integer.SIZE - REPLY_BITS);
  }
}
