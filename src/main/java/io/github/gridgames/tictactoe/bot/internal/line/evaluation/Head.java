package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.nio.ShortBuffer;

/**
 * The top of the {@link Network}, for one kind of position. Two hidden layers read the features
 * summed over the board, and which threats there are. From both comes the estimate, and from the
 * first the weights by which a cell's features make its urgency. Immutable.
 */
final class Head {
  /**
   * Five or more, exactly five, and renju with each side to move; each with the mover unthreatened,
   * then threatened.
   */
  static final int COUNT = 8;

  /** The sums of features, the mover's first. */
  static final int SUMS = 2 * Network.CHANNELS;

  /** Whether each side has each threat; see {@link #flagsOf}. */
  static final int FLAGS = 2 * Threats.FIVE;

  static final int FIRST_UNITS = 32;
  static final int SECOND_UNITS = 16;
  static final int UNITS = FIRST_UNITS + SECOND_UNITS;

  /** The values of a position are its sums, and then the units of each layer. */
  static final int VALUES = SUMS + UNITS;

  /** Urgency is asked of every cell, so it reads no more channels of each side than these. */
  static final int URGENCY_CHANNELS = 8;

  /** Rows or columns farther apart than this count the same. */
  static final int FAR = 5;

  static final int OFFSETS = (FAR + 1) * (FAR + 1);

  /** Where each part starts among the weights, which are 16-bit numbers. */
  static final int TO_SECOND = (SUMS + FLAGS) * FIRST_UNITS;

  static final int TO_ESTIMATE = TO_SECOND + (FIRST_UNITS + FLAGS) * SECOND_UNITS;
  static final int TO_URGENCY = TO_ESTIMATE + UNITS;
  static final int BY_OFFSET = TO_URGENCY + (FIRST_UNITS + 1) * 2 * URGENCY_CHANNELS;
  static final int WEIGHTS = BY_OFFSET + 2 * OFFSETS;
  static final int BYTES = WEIGHTS * Short.BYTES;

  /** Weights are 2 to this power times the numbers that were learned. */
  static final int SCALE_BITS = 10;

  private final short[] weights = new short[WEIGHTS];
  private final Layer first;
  private final Layer second;

  Head(ShortBuffer numbers) {
    numbers.get(weights);
    first = new Layer(weights, 0, SUMS, FIRST_UNITS);
    second = new Layer(weights, TO_SECOND, FIRST_UNITS, SECOND_UNITS);
  }

  static int numberOf(Position position) {
    int mover = position.side();
    int rule = position.rule().renju() ? 2 + mover : position.rule().exact() ? 1 : 0;
    return 2 * rule + (position.threats().has(1 - mover, Threats.WINNING_FOUR) ? 1 : 0);
  }

  /** A bit for each threat of the mover, then of the other side. Bit 0 is always set: a bias. */
  static int flagsOf(Position position) {
    int mover = position.side();
    int flags = 1;
    for (int threat = Threats.OPEN_THREE; threat < Threats.FIVE; threat++) {
      flags |= position.threats().has(mover, threat) ? 1 << threat : 0;
      flags |= position.threats().has(1 - mover, threat) ? 1 << (Threats.FIVE + threat) : 0;
    }
    return flags;
  }

  /** The place among {@link #OFFSETS} of a cell so many rows and columns from a move. */
  static int offsetOf(int rows, int cols) {
    int down = Math.min(FAR, Math.abs(rows));
    int across = Math.min(FAR, Math.abs(cols));
    return Math.max(down, across) * (FAR + 1) + Math.min(down, across);
  }

  /** Takes values that begin with the sums, and adds the units. */
  void fillUnits(int[] values, int flags) {
    first.fill(values, 0, flags);
    second.fill(values, SUMS, flags);
  }

  /** The natural logarithm of the odds of a win, times the factor. */
  int estimate(int[] values, int factor) {
    return (int)
        ((weighted(values, UNITS, TO_ESTIMATE) * factor) >> (SCALE_BITS + Layer.UNIT_BITS));
  }

  /** What one of the urgency's channels counts for, the mover's first; scaled as a weight. */
  int urgencyWeight(int[] values, int channel) {
    int at = TO_URGENCY + channel * (FIRST_UNITS + 1);
    return weights[at + FIRST_UNITS] + (int) (weighted(values, FIRST_UNITS, at) >> Layer.UNIT_BITS);
  }

  private long weighted(int[] values, int units, int from) {
    long sum = 0;
    for (int unit = 0; unit < units; unit++) {
      sum += (long) values[SUMS + unit] * weights[from + unit];
    }
    return sum;
  }

  /** What it adds to a cell's urgency to lie at an offset from the move so many before the last. */
  int urgencyAt(int offset, int movesBack) {
    return weights[BY_OFFSET + movesBack * OFFSETS + offset];
  }
}
