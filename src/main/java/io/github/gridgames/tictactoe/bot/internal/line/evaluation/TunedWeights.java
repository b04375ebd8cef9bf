package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;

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
    17, -10, 13, 18, // two
    60, -8, 31, 49, 29, // open two
    54, 80, 80, 41, 185, 217, // broad two
    57, 84, 4, 122, 169, 315, 122, // wide two
    77, 111, 95, 97, 213, 370, 194, 283, // three
    223, 221, 270, 203, 399, 547, 542, 491, 282, // open three
    156, 177, 327, 337, 444, 785, 691, 502, -797, 145, // wide three
    226, 405, 484, 507, 892, 1007, 903, 896, 96, 279, 0, // four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** What they are worth to the side that waits. */
  static final int[] FOR_WAITER = {
    0, // dead
    0, 0, // one
    0, 0, 0, // open one
    13, 8, 6, 46, // two
    58, -6, 13, 43, 50, // open two
    15, 29, 51, 62, 166, 152, // broad two
    33, 29, 22, 118, 181, 391, 194, // wide two
    76, 119, 71, 107, 219, 374, 255, 300, // three
    226, 193, 237, 249, 478, 657, 552, 658, 402, // open three
    49, -52, 277, 441, 470, 841, 750, 653, 31, 563, // wide three
    265, 411, 454, 576, 1157, 1467, 1123, 1180, 1640, 1576, 677, // four
    740, 606, 825, 1049, 1313, 1299, 1112, 1012, 351, 22, -3, 5, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** How much a side's own shapes in a cell urge it to play there. */
  static final int[] TO_TAKE = {
    -73, // dead
    -72, -78, // one
    -79, -64, -71, // open one
    -66, -64, -68, -60, // two
    -50, -47, -43, -45, -17, // open two
    -39, -42, -12, -22, 8, 26, // broad two
    -20, -15, 26, 2, 30, 30, 37, // wide two
    -46, -37, -8, -15, 36, 45, 41, 30, // three
    -5, -12, 45, 47, 94, 115, 93, 79, 151, // open three
    34, 30, 113, 72, 118, 125, 91, 85, 119, 98, // wide three
    12, -2, 48, 46, 75, 78, 67, 93, 277, 185, 0, // four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** How much the other side's shapes do. */
  static final int[] TO_DENY = {
    -68, // dead
    -69, -68, // one
    -71, -56, -70, // open one
    -61, -68, -70, -66, // two
    -51, -55, -54, -67, -49, // open two
    -41, -58, -47, -57, -41, -21, // broad two
    -29, -33, -23, -32, -19, -13, -2, // wide two
    -39, -41, -34, -37, -23, -3, 7, 10, // three
    -2, -6, 16, 16, 30, 67, 56, 51, 97, // open three
    20, 13, 79, 65, 85, 86, 86, 84, 77, 37, // wide three
    9, 6, 56, 59, 95, 112, 99, 96, 187, 118, 39, // four
    98, 67, 158, 150, 168, 165, 153, 126, 70, 2, -3, 0, // open four
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, // five
  };

  /** The worth of having any cell with each of the {@link Threats}; the first is the turn's. */
  static final int[] HAVING_THREAT = {
    1920, 545, 529, 305, 333, 375, 0, 0, // to move
    0, 323, 861, -574, -305, 2089, 1313, 0, // waiting
  };

  private TunedWeights() {}
}
