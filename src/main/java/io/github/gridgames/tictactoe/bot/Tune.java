package io.github.gridgames.tictactoe.bot;

final class Tune {
  static double d(String n, double v) {
    return Double.parseDouble(System.getProperty(n, "" + v));
  }

  static int i(String n, int v) {
    return Integer.getInteger(n, v);
  }
}
