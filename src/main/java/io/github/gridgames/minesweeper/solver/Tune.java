package io.github.gridgames.minesweeper.solver;

final class Tune {
  static double d(String n, double v) {
    return Double.parseDouble(System.getProperty(n, "" + v));
  }

  static int i(String n, int v) {
    return Integer.getInteger(n, v);
  }

  static final double COIN = d("coin", 1);
}
