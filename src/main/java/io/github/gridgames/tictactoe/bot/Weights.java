package io.github.gridgames.tictactoe.bot;

/**
 * The evaluation and the move order, as tables over a cell's four {@link Shapes}. A cell is worth
 * the sum of a weight for each of the six pairs of its lines. Immutable.
 */
final class Weights {
  /** The pairs of shapes, without regard to order. */
  static final int PAIRS = Shapes.COUNT * (Shapes.COUNT + 1) / 2;

  private static final int CODES = 1 << (Position.DIRECTIONS * Shapes.BITS);

  static final Weights TUNED =
      new Weights(
          TunedWeights.FOR_MOVER,
          TunedWeights.FOR_WAITER,
          TunedWeights.TO_TAKE,
          TunedWeights.TO_DENY,
          TunedWeights.HAVING_THREAT);

  private final byte[] threats = new byte[CODES];

  /** The worth for the mover times 2^32, plus that for the waiter: one addition keeps both sums. */
  private final long[] worths = new long[CODES];

  private final short[] toTake = new short[CODES];
  private final short[] toDeny = new short[CODES];
  private final int[] havingThreat;

  Weights(int[] forMover, int[] forWaiter, int[] take, int[] deny, int[] havingThreat) {
    this.havingThreat = havingThreat.clone();
    for (int a = 0; a < Shapes.COUNT; a++) {
      for (int b = 0; b <= a; b++) {
        for (int c = 0; c <= b; c++) {
          for (int d = 0; d <= c; d++) {
            int code = code(a, b, c, d);
            int[] pairs = pairsOf(code);
            threats[code] = (byte) Threats.of(code);
            worths[code] = ((long) sum(forMover, pairs) << Integer.SIZE) + sum(forWaiter, pairs);
            toTake[code] = (short) sum(take, pairs);
            toDeny[code] = (short) sum(deny, pairs);
            copyToPermutations(code, new int[] {a, b, c, d});
          }
        }
      }
    }
  }

  /** The places, in a table of {@link #PAIRS} weights, that add up to a cell's worth. */
  static int[] pairsOf(int code) {
    int[] pairs = new int[6];
    int count = 0;
    for (int i = 0; i < Position.DIRECTIONS; i++) {
      for (int j = 0; j < i; j++) {
        int first = (code >>> (i * Shapes.BITS)) & Shapes.MASK;
        int second = (code >>> (j * Shapes.BITS)) & Shapes.MASK;
        int high = Math.max(first, second);
        pairs[count++] = high * (high + 1) / 2 + Math.min(first, second);
      }
    }
    return pairs;
  }

  int threat(int code) {
    return threats[code];
  }

  long worth(int code) {
    return worths[code];
  }

  static int forMover(long worth) {
    return (int) ((worth - forWaiter(worth)) >> Integer.SIZE);
  }

  static int forWaiter(long worth) {
    return (int) worth;
  }

  /** How much the side to move wants a cell, given its own shapes there and the other side's. */
  int urgency(int ownCode, int otherCode) {
    return toTake[ownCode] + toDeny[otherCode];
  }

  /** The worth of having at least one such threat; {@link Threats#NONE} stands for the turn. */
  int having(int threat, boolean mover) {
    return havingThreat[mover ? threat : Threats.COUNT + threat];
  }

  private void copyToPermutations(int from, int[] shapes) {
    for (int i = 0; i < shapes.length; i++) {
      for (int j = 0; j < shapes.length; j++) {
        for (int k = 0; k < shapes.length && j != i; k++) {
          if (k != i && k != j) {
            // The four places add up to 6.
            int code = code(shapes[i], shapes[j], shapes[k], shapes[6 - i - j - k]);
            threats[code] = threats[from];
            worths[code] = worths[from];
            toTake[code] = toTake[from];
            toDeny[code] = toDeny[from];
          }
        }
      }
    }
  }

  private static int code(int a, int b, int c, int d) {
    return (((((a << Shapes.BITS) | b) << Shapes.BITS) | c) << Shapes.BITS) | d;
  }

  private static int sum(int[] weights, int[] places) {
    int sum = 0;
    for (int place : places) {
      sum += weights[place];
    }
    return sum;
  }
}
