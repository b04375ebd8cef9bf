package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import java.util.stream.IntStream;

/**
 * One position of a training game, as the weights see it.
 *
 * @param features how often each evaluation weight counts for the mover, or against
 * @param moves for each move, the mover's code above the other side's
 * @param chosen the place in {@code moves} of the search's choice; -1 if all moves lose
 * @param target the mover's expected points
 */
record Sample(short[] features, int[] moves, int chosen, double target) {
  /** The pairs of shapes, without regard to order. */
  static final int PAIRS = Shapes.FOUL * (Shapes.FOUL + 1) / 2;

  static final int FEATURES = 2 * PAIRS + 2 * Threats.COUNT;
  static final int CODE_BITS = Position.DIRECTIONS * Shapes.BITS;

  static final int[][] PAIRS_BY_CODE =
      IntStream.range(0, 1 << CODE_BITS).mapToObj(Sample::pairsOf).toArray(int[][]::new);

  /** The first pairs are of shapes that empty space has too, and must be worth nothing. */
  private static final int BACKGROUND_PAIRS = Shapes.TWO * (Shapes.TWO + 1) / 2;

  /** The places of the six weights that {@link Weights#sum} adds up. */
  private static int[] pairsOf(int code) {
    IntStream.Builder pairs = IntStream.builder();
    int[] probe = new int[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
      probe[pair] = 1;
      for (int times = Weights.sum(probe, code); times > 0; times--) {
        pairs.add(pair);
      }
      probe[pair] = 0;
    }
    return pairs.build().toArray();
  }

  static Sample of(Position position, RecordedGame.Move move, double target) {
    int[] cells = LikelyMoves.of(position);
    int best = position.grid().indexOf(RecordedGame.cellOf(move.best()));
    int chosen =
        Scores.isLoss(move.score()) ? -1 : IntStream.of(cells).boxed().toList().indexOf(best);
    int mover = position.side();
    short[] features = new short[FEATURES];
    for (int cell = position.grid().first(); cell <= position.grid().last(); cell++) {
      for (int side = 0; side < 2; side++) {
        for (int pair : PAIRS_BY_CODE[position.code(cell, side)]) {
          if (pair >= BACKGROUND_PAIRS) {
            features[side == mover ? pair : PAIRS + pair] += (short) (side == mover ? 1 : -1);
          }
        }
      }
    }
    int having = 2 * PAIRS;
    features[having + Threats.NONE] = 1;
    for (int threat = Threats.OPEN_THREE; threat < Threats.FIVE; threat++) {
      features[having + threat] = (short) (position.threats().has(mover, threat) ? 1 : 0);
      features[having + Threats.COUNT + threat] =
          (short) (position.threats().has(1 - mover, threat) ? -1 : 0);
    }
    int[] moves = new int[cells.length];
    for (int i = 0; i < cells.length; i++) {
      moves[i] = (position.code(cells[i], mover) << CODE_BITS) | position.code(cells[i], 1 - mover);
    }
    return new Sample(features, moves, chosen, target);
  }
}
