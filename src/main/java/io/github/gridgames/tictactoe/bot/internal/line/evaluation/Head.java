package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.nio.ShortBuffer;

/**
 * The top of the {@link Network}, for one rule and mover. A hidden layer reads the features summed
 * over the board, and which threats there are. From it come the estimate, and the weights by which
 * a cell's features make its urgency. Immutable.
 */
final class Head {
  /** Five or more, exactly five, and renju with each side to move. */
  static final int COUNT = 4;

  /** The sums of features, the mover's first. */
  static final int SUMS = 2 * Network.CHANNELS;

  /** Whether each side has each threat; see {@link #flagsOf}. */
  static final int FLAGS = 2 * Threats.FIVE;

  static final int HIDDEN = 32;

  /** Urgency is asked of every cell, so it reads no more channels of each side than these. */
  static final int URGENCY_CHANNELS = 8;

  /** Rows or columns farther apart than this count the same. */
  static final int FAR = 5;

  static final int OFFSETS = (FAR + 1) * (FAR + 1);

  /** Where each part starts among the weights, which are 16-bit numbers. */
  static final int BY_FLAG = SUMS * HIDDEN;

  static final int TO_ESTIMATE = BY_FLAG + FLAGS * HIDDEN;
  static final int TO_URGENCY = TO_ESTIMATE + HIDDEN;
  static final int BY_OFFSET = TO_URGENCY + (HIDDEN + 1) * 2 * URGENCY_CHANNELS;
  static final int WEIGHTS = BY_OFFSET + 2 * OFFSETS;
  static final int BYTES = WEIGHTS * Short.BYTES;

  /** Weights and hidden units are 2 to this power times the numbers that were learned. */
  static final int SCALE_BITS = 10;

  /** A sum of features counts this many times less than a flag. */
  static final int SUM_DIVISOR = 8;

  /** Keeps the hidden layer within 32 bits. Games stay far below it. */
  private static final int MAX_SUM = 15_000;

  private static final int FLAG = Network.FEATURE_SCALE * SUM_DIVISOR;
  private static final int PAIRS = HIDDEN / 2;

  private final short[] weights = new short[WEIGHTS];

  /** The weights into the hidden layer, two units to a long: one product serves both. */
  private final long[] paired = new long[(SUMS + FLAGS) * PAIRS];

  Head(ShortBuffer numbers) {
    numbers.get(weights);
    for (int i = 0; i < paired.length; i++) {
      paired[i] = weights[2 * i] + ((long) weights[2 * i + 1] << Integer.SIZE);
    }
  }

  static int numberOf(LineRule rule, int mover) {
    return rule.renju() ? 2 + mover : rule.exact() ? 1 : 0;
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

  void fillHidden(int[] sums, int flags, int[] hidden) {
    for (int pair = 0; pair < PAIRS; pair += 4) {
      long first = 0;
      long second = 0;
      long third = 0;
      long fourth = 0;
      for (int i = 0, at = pair; i < SUMS; i++, at += PAIRS) {
        long sum = Math.min(MAX_SUM, sums[i]);
        first += sum * paired[at];
        second += sum * paired[at + 1];
        third += sum * paired[at + 2];
        fourth += sum * paired[at + 3];
      }
      for (int left = flags; left != 0; left &= left - 1) {
        int at = (SUMS + Integer.numberOfTrailingZeros(left)) * PAIRS + pair;
        first += FLAG * paired[at];
        second += FLAG * paired[at + 1];
        third += FLAG * paired[at + 2];
        fourth += FLAG * paired[at + 3];
      }
      activate(first, hidden, pair);
      activate(second, hidden, pair + 1);
      activate(third, hidden, pair + 2);
      activate(fourth, hidden, pair + 3);
    }
  }

  private static void activate(long both, int[] hidden, int pair) {
    hidden[2 * pair] = Math.max(0, (int) both) / FLAG;
    hidden[2 * pair + 1] = Math.max(0, (int) ((both - (int) both) >> Integer.SIZE)) / FLAG;
  }

  /** The natural logarithm of the odds of a win, times the factor. */
  int estimate(int[] hidden, int factor) {
    long sum = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
      sum += (long) hidden[unit] * weights[TO_ESTIMATE + unit];
    }
    return (int) ((sum * factor) >> (2 * SCALE_BITS));
  }

  /** What one of the urgency's channels counts for, the mover's first; scaled as a weight. */
  int urgencyWeight(int[] hidden, int channel) {
    int at = TO_URGENCY + channel * (HIDDEN + 1);
    long sum = (long) weights[at + HIDDEN] << SCALE_BITS;
    for (int unit = 0; unit < HIDDEN; unit++) {
      sum += (long) hidden[unit] * weights[at + unit];
    }
    return (int) (sum >> SCALE_BITS);
  }

  /** What it adds to a cell's urgency to lie at an offset from the move so many before the last. */
  int urgencyAt(int offset, int movesBack) {
    return weights[BY_OFFSET + movesBack * OFFSETS + offset];
  }
}
