package io.github.gridgames.tictactoe.bot;

/**
 * Written by the tuner under src/bench, from self-play at five in a row. Each triangle has a weight
 * for every pair of {@link Shapes} that meet in a cell; its columns are in the order of its rows.
 */
final class TunedWeights {
  /** What a cell's shapes are worth to the side to move, in sixteenths of a point. */
  static final int[] FOR_MOVER = {
    0, // dead
    0, 0, // one
    0, 0, 0, // open one
    25, 8, 8, 17, // two
    24, -4, 29, 25, 56, // open two
    22, 34, 38, 48, 131, 94, // broad two
    54, 32, 14, 71, 122, 180, 181, // wide two
    42, 75, 58, 62, 85, 263, 225, 257, // three
    154, 171, 192, 137, 317, 419, 387, 279, 186, // open three
    172, 81, 204, 189, 262, 512, 661, 410, -609, -593, // wide three
    165, 307, 354, 277, 663, 837, 1002, 747, 346, 327, 0, // four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** What they are worth to the side that waits. */
  static final int[] FOR_WAITER = {
    0, // dead
    0, 0, // one
    0, 0, 0, // open one
    24, 12, 3, 36, // two
    22, 14, 19, 33, 60, // open two
    -2, -2, 24, 64, 98, 76, // broad two
    49, -3, 27, 81, 124, 198, 183, // wide two
    43, 74, 48, 77, 91, 192, 241, 223, // three
    163, 151, 156, 174, 317, 456, 394, 412, 303, // open three
    81, -51, 166, 248, 269, 577, 675, 492, 113, 279, // wide three
    204, 331, 361, 332, 844, 1120, 940, 946, 1773, 1749, 718, // four
    698, 395, 693, 938, 1508, 1258, 1288, 1190, 397, 953, 178, 121, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** How much a side's own shapes in a cell urge it to play there. */
  static final int[] TO_TAKE = {
    -75, // dead
    -74, -78, // one
    -83, -66, -70, // open one
    -70, -68, -70, -64, // two
    -54, -47, -46, -40, -16, // open two
    -42, -48, -16, -28, 15, 28, // broad two
    -23, -15, 19, -5, 29, 42, 40, // wide two
    -45, -35, -13, -18, 27, 45, 54, 42, // three
    5, -10, 44, 47, 92, 115, 96, 80, 154, // open three
    42, 35, 110, 76, 137, 126, 100, 100, 166, 121, // wide three
    33, 2, 71, 55, 89, 101, 67, 81, 253, 186, 0, // four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** How much the other side's shapes do. */
  static final int[] TO_DENY = {
    -66, // dead
    -68, -72, // one
    -70, -57, -69, // open one
    -63, -67, -71, -70, // two
    -51, -53, -57, -61, -54, // open two
    -45, -55, -42, -51, -29, -15, // broad two
    -30, -30, -22, -39, -25, -15, -1, // wide two
    -43, -37, -32, -42, -16, -8, 9, 0, // three
    -6, -15, 28, 22, 37, 54, 66, 51, 102, // open three
    19, 15, 83, 64, 87, 92, 94, 85, 80, 45, // wide three
    7, 4, 65, 63, 102, 117, 102, 102, 200, 133, 75, // four
    99, 74, 173, 160, 185, 185, 172, 127, 82, 18, 58, 15, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** The worth of having any cell with each of the {@link Threats}; the first is the turn's. */
  static final int[] HAVING_THREAT = {
    1472, 586, 706, 267, 222, 673, 0, 0, // to move
    0, 365, 837, -584, -306, 1552, 555, 0, // waiting
  };

  private TunedWeights() {}
}
