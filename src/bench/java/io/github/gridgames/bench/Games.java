package io.github.gridgames.bench;

import java.util.List;

/** Which games of a match are played. Their numbers seed the openings, so a match can resume. */
record Games(int from, int to) {
  /** A count such as {@code 200}, or a range such as {@code 120-200}; 200 if there is none. */
  static Games of(List<String> args) {
    String[] bounds = (args.isEmpty() ? "200" : args.get(0)).split("-");
    int from = bounds.length == 1 ? 0 : Integer.parseInt(bounds[0]);
    return new Games(from, Integer.parseInt(bounds[bounds.length - 1]));
  }
}
