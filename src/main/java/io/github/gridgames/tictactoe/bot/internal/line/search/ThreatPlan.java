package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;

/**
 * Which of the attacker's moves a {@link ThreatSearch} tries, by the depth that each uses up. A
 * forced block is free, and so is the open four at the end.
 */
enum ThreatPlan {
  /** Three free moves, however quiet, which with the open four and the five make nine plies. */
  SHORT(-3, 3 * ThreatPlan.MOVE) {
    @Override
    int weakestShape(int depth) {
      return depth < 2 * MOVE ? Shapes.THREE : depth < 3 * MOVE ? Shapes.OPEN_TWO : Shapes.TWO;
    }

    @Override
    int cost(Position position, int cell, int depth, int passes) {
      int own = position.side();
      // The last free move must be a four or a fork, but against fouls one three can be enough.
      int enough = position.rule().hasFouls(1 - own) ? Threats.OPEN_THREE : Threats.FOUR;
      return depth >= 2 * MOVE
              || position.threat(cell, own) >= enough
              || Shapes.countFrom(position.code(cell, own), Shapes.THREE) > 1
          ? MOVE
          : NEVER;
    }
  },

  /** Long wins, in which most moves are threes and fours, and build on those before. */
  FORCING(-4, 75 * ThreatPlan.MOVE) {
    @Override
    int weakestShape(int depth) {
      return depth < TWO_OPEN_TWOS ? Shapes.THREE : Shapes.OPEN_TWO;
    }

    @Override
    int cost(Position position, int cell, int depth, int passes) {
      int code = position.code(cell, position.side());
      int threat = position.threat(cell, position.side());
      int threes = Shapes.countFrom(code, Shapes.THREE);
      int support = threes > 1 ? 2 : Shapes.countFrom(code, Shapes.OPEN_TWO) > 1 ? 1 : 0;
      int[] costs = threat >= Threats.FOUR ? FOUR : threat == Threats.NONE ? THREE : OPEN_THREE;
      int cost = threes > 0 ? costs[support] : support > 0 ? TWO_OPEN_TWOS : NEVER;
      int away = follows(position, cell, 2) ? 0 : follows(position, cell, 4) ? 1 : UNRELATED;
      return cost + away + passes;
    }
  };

  /** The depth of an ordinary move, and of each round. */
  static final int MOVE = 4;

  private static final int NEVER = 1 << 10;

  // By what the move makes on a second line: nothing, an open two, or a three.
  private static final int[] FOUR = {2, 1, 0};
  private static final int[] OPEN_THREE = {6, 4, 4};
  private static final int[] THREE = {15, 8, 6};
  private static final int TWO_OPEN_TWOS = 9;

  /** What it adds that a move is in line with neither of the attacker's last two. */
  private static final int UNRELATED = 3;

  /** Keeps this plan's failures apart from the other's in a table. */
  final long salt;

  final int mostDepth;

  ThreatPlan(int salt, int mostDepth) {
    this.salt = SplitMix.hash(salt);
    this.mostDepth = mostDepth;
  }

  /** No move is tried that does not make at least this shape. */
  abstract int weakestShape(int depth);

  abstract int cost(Position position, int cell, int depth, int passes);

  /** Whether the cell is in line with the move so many plies back, or there is no such move. */
  private static boolean follows(Position position, int cell, int pliesBack) {
    int ply = position.ply() - pliesBack;
    return ply < 0 || position.grid().isInLine(cell, position.move(ply));
  }
}
