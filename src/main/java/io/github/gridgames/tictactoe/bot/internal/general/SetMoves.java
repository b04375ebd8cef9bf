package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.SetGame.NO_CELL;

import io.github.gridgames.tictactoe.bot.internal.general.SetGame.Fork;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The allowed moves of one position of a {@link SetGame}, handed out most urgent first. */
final class SetMoves {
  private static final int NOT_WANTED = -1;

  /** Outweighs any urgency that sets give. */
  private static final int PRESSING = 1 << 24;

  private final SetGame game;
  private final int[] urgencies;
  private int topUrgency;
  private int gap;

  /**
   * Where the other side threatens a fork, only its three cells and threats of one's own are
   * listed. The favorite, if it is a cell, comes first.
   */
  SetMoves(SetGame game, Fork threat, int favorite) {
    this.game = game;
    urgencies = new int[game.position().size()];
    if (!threat.exists()) {
      for (int cell = 0; cell < urgencies.length; cell++) {
        add(cell);
      }
    } else {
      Arrays.fill(urgencies, NOT_WANTED);
      add(threat.move());
      add(threat.first());
      add(threat.second());
      for (int cell : game.position().gaps(game.side(), 2)) {
        add(cell);
      }
    }
    if (favorite != NO_CELL) {
      urgencies[favorite] = Integer.MAX_VALUE;
    }
  }

  /** How much the side to move wants each cell of the whole board: a fork, or to stop one, most. */
  static IntUnaryOperator urgencyOnBoard(SetGame game) {
    int fork = game.fork(game.side()).move();
    Fork threat = game.fork(1 - game.side());
    return move -> {
      int cell = game.cellOf(move);
      int pressure = cell == fork ? 2 * PRESSING : threat.has(cell) ? PRESSING : 0;
      return cell == NO_CELL ? NOT_WANTED : pressure + game.position().urgency(game.side(), cell);
    };
  }

  /** The next move, or {@link SetGame#NO_CELL}. */
  int next() {
    while (!game.isSpent()) {
      int best = NO_CELL;
      for (int cell = 0, most = NOT_WANTED; cell < urgencies.length; cell++) {
        if (urgencies[cell] > most) {
          best = cell;
          most = urgencies[cell];
        }
      }
      if (best == NO_CELL) {
        break;
      }
      urgencies[best] = NOT_WANTED;
      if (game.allows(best)) {
        int urgency = game.position().urgency(game.side(), best);
        topUrgency = Math.max(topUrgency, urgency);
        gap = topUrgency - urgency;
        return best;
      }
    }
    return NO_CELL;
  }

  /** How much less urgent the last move was than the most urgent before it. */
  int gap() {
    return gap;
  }

  private void add(int cell) {
    urgencies[cell] = game.position().urgency(game.side(), cell);
  }
}
