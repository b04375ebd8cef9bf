package io.github.gridgames.tictactoe.bot.internal.ownrules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sets of cells that win for a side when it holds them on an otherwise empty board, as far as they
 * have been learned. They steer a search and prove nothing: a rule may ask for more, as Caro does.
 * Immutable.
 */
final class WinningSets {
  /** Both sides' fills must have shown nothing new so many times in a row, in all. */
  private static final int QUIET_ROUNDS = 6;

  /** A rule with more than these, such as joining two edges, is not about shapes. */
  private static final int MAX_SHAPES = 24;

  private static final int MAX_SETS = 8_000;
  private static final int BYTES_PER_SET = 128;

  private final Region region;
  private final List<List<int[]>> bySide;
  private final int rounds;
  private final int quietRounds;
  private final int shapes;
  private final long cost;

  /** For each side and cell, the places of the sets that hold it. */
  private final int[][][] through;

  WinningSets(Region region) {
    this(region, List.of(List.of(), List.of()), 0, 0, 0, 0);
  }

  private WinningSets(
      Region region, List<List<int[]>> bySide, int rounds, int quietRounds, int shapes, long cost) {
    this.region = region;
    this.bySide = bySide;
    this.rounds = rounds;
    this.quietRounds = quietRounds;
    this.shapes = shapes;
    this.cost = cost;
    through = new int[][][] {index(bySide.get(0)), index(bySide.get(1))};
  }

  /** After a round of learning that found the sets of one more shape, or none. */
  WinningSets with(List<int[]> ofX, List<int[]> ofO, long steps) {
    boolean quiet = ofX.isEmpty() && ofO.isEmpty();
    List<List<int[]>> joined = List.of(join(bySide.get(0), ofX), join(bySide.get(1), ofO));
    return new WinningSets(
        region,
        joined,
        rounds + 1,
        quiet ? quietRounds + 1 : 0,
        shapes + (quiet ? 0 : 1),
        cost + steps);
  }

  /** The end of learning, for a rule that has shown that it has no shapes. */
  WinningSets abandoned(long steps) {
    return new WinningSets(
        region, List.of(List.of(), List.of()), rounds, QUIET_ROUNDS, 0, cost + steps);
  }

  boolean isFinished() {
    return quietRounds >= QUIET_ROUNDS;
  }

  boolean areTooMany() {
    return shapes > MAX_SHAPES || count() > 2 * MAX_SETS;
  }

  int count() {
    return bySide.get(0).size() + bySide.get(1).size();
  }

  long bytes() {
    return (long) count() * BYTES_PER_SET;
  }

  Region region() {
    return region;
  }

  int rounds() {
    return rounds;
  }

  /** The steps that learning has taken. */
  long cost() {
    return cost;
  }

  List<int[]> of(int side) {
    return bySide.get(side);
  }

  int[] through(int side, int cell) {
    return through[side][cell];
  }

  private int[][] index(List<int[]> sets) {
    int[] counts = new int[region.size()];
    for (int[] set : sets) {
      for (int cell : set) {
        counts[cell]++;
      }
    }
    int[][] places = new int[counts.length][];
    Arrays.setAll(places, cell -> new int[counts[cell]]);
    for (int place = 0; place < sets.size(); place++) {
      for (int cell : sets.get(place)) {
        places[cell][--counts[cell]] = place;
      }
    }
    return places;
  }

  private static List<int[]> join(List<int[]> first, List<int[]> second) {
    List<int[]> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
