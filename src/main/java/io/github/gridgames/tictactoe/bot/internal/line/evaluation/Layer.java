package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

/**
 * A hidden layer of a {@link Head}. Each unit is the positive part of a weighted sum of the inputs
 * and the flags. Immutable.
 */
final class Layer {
  /** Inputs and units are 2 to this power times the numbers that were learned. */
  static final int UNIT_BITS = 9;

  /** Keeps the sum of 32 inputs within 32 bits. Games stay far below it. */
  private static final int MAX_INPUT = 15_000;

  private final int inputCount;
  private final int pairs;

  /** The weights, two units to a long: one product serves both. */
  private final long[] paired;

  /** Takes a row of weights for each input, and then for each flag. Units come in eights. */
  Layer(short[] weights, int from, int inputCount, int unitCount) {
    this.inputCount = inputCount;
    pairs = unitCount / 2;
    paired = new long[(inputCount + Head.FLAGS) * pairs];
    for (int i = 0, at = from; i < paired.length; i++, at += 2) {
      paired[i] = weights[at] + ((long) weights[at + 1] << Integer.SIZE);
    }
  }

  /** Reads its inputs from a place among the values, and writes its units right after them. */
  void fill(int[] values, int from, int flags) {
    for (int pair = 0; pair < pairs; pair += 4) {
      long first = 0;
      long second = 0;
      long third = 0;
      long fourth = 0;
      for (int i = 0, at = pair; i < inputCount; i++, at += pairs) {
        long input = Math.min(MAX_INPUT, values[from + i]);
        first += input * paired[at];
        second += input * paired[at + 1];
        third += input * paired[at + 2];
        fourth += input * paired[at + 3];
      }
      for (int left = flags; left != 0; left &= left - 1) {
        int at = (inputCount + Integer.numberOfTrailingZeros(left)) * pairs + pair;
        first += paired[at] << UNIT_BITS;
        second += paired[at + 1] << UNIT_BITS;
        third += paired[at + 2] << UNIT_BITS;
        fourth += paired[at + 3] << UNIT_BITS;
      }
      int unit = from + inputCount + 2 * pair;
      activate(first, values, unit);
      activate(second, values, unit + 2);
      activate(third, values, unit + 4);
      activate(fourth, values, unit + 6);
    }
  }

  private static void activate(long both, int[] values, int unit) {
    values[unit] = Math.max(0, (int) both) >> Head.SCALE_BITS;
    values[unit + 1] = Math.max(0, (int) ((both - (int) both) >> Integer.SIZE)) >> Head.SCALE_BITS;
  }
}
