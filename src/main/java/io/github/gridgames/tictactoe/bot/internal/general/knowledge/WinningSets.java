package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Sets of cells that win for a side when it holds them on an otherwise empty board, as far as they
 * have been learned; or that lose, as under misère, if none is known that wins. They steer a search
 * and prove nothing: a rule may ask for more, as Caro does. Immutable.
 */
public final class WinningSets {
  /** Both sides' fills must have shown nothing new so many times in a row, in all. */
  private static final int QUIET_ROUNDS = 6;

  private static final int QUIET_ROUNDS_FOR_MANY = 30;

  private static final int COUNTLESS = Integer.MAX_VALUE;

  /** A rule with more than these is not about a few shapes. */
  private static final int FEW_SHAPES = 24;

  private static final int MAX_SHAPES = 400;

  /** After so many shapes, a way to move one that has never given a set is not tried again. */
  private static final int TELLING_SHAPES = 8;

  private static final int MAX_SETS = 8_000;

  private final Patch patch;
  private final List<List<int[]>> bySide;
  private final int rounds;
  private final int quietRounds;
  private final int shapes;
  private final boolean losing;

  /** The ways to turn and shift a shape that have given a set, as the learner numbers them. */
  private final BitSet symmetries;

  private final boolean fittingCounts;

  /** For each side and cell, the places of the sets that hold it. */
  private final int[][][] through;

  WinningSets(Patch patch) {
    this(patch, 0, true, false);
  }

  private WinningSets(Patch patch, int quietRounds, boolean losing, boolean fitting) {
    this.patch = patch;
    this.quietRounds = quietRounds;
    this.losing = losing;
    fittingCounts = fitting;
    rounds = 0;
    shapes = 0;
    symmetries = new BitSet();
    bySide = List.of(List.of(), List.of());
    through = new int[][][] {index(List.of(), patch), index(List.of(), patch)};
  }

  /** After a round of learning that found the sets of one more shape, or none. */
  WinningSets(WinningSets known, List<int[]> ofX, List<int[]> ofO, BitSet ways) {
    boolean quiet = ofX.isEmpty() && ofO.isEmpty();
    patch = known.patch;
    quietRounds = quiet ? known.quietRounds + 1 : 0;
    losing = known.losing;
    fittingCounts = known.fittingCounts;
    rounds = known.rounds + 1;
    symmetries = (BitSet) known.symmetries.clone();
    symmetries.or(ways);
    shapes = known.shapes + (quiet ? 0 : 1);
    bySide = List.of(join(known.of(0), ofX), join(known.of(1), ofO));
    through = quiet ? known.through : new int[][][] {index(of(0), patch), index(of(1), patch)};
  }

  /** Every line of k cells, for both sides. */
  static WinningSets ofLines(Patch patch, int k, boolean losing) {
    List<int[]> lines = new ArrayList<>();
    for (int first = 0; first < patch.size(); first++) {
      for (Cell step : Adjacency.AROUND.steps().subList(4, k == 1 ? 5 : 8)) {
        Cell last = patch.cellAt(first).plus((k - 1) * step.row(), (k - 1) * step.col());
        if (patch.indexOf(last.row(), last.col()) >= 0) {
          int[] line = new int[k];
          for (int i = 0; i < k; i++) {
            line[i] = first + i * (step.row() * patch.cols() + step.col());
          }
          lines.add(line);
        }
      }
    }
    return new WinningSets(new WinningSets(patch, 0, losing, false), lines, lines, new BitSet());
  }

  /** Whether a side holds all cells of one of its sets. */
  boolean isFilled(Board board, Mark mark) {
    return of(MeteredRules.sideOf(mark)).stream()
        .anyMatch(set -> Arrays.stream(set).allMatch(i -> board.holds(patch.cellAt(i), mark)));
  }

  /** A fresh start, now that a set has been seen to win. */
  WinningSets forWinning() {
    return new WinningSets(patch, 0, false, fittingCounts);
  }

  /** A fresh start with counts that fit, as the rules refused a board; the end, if they did fit. */
  WinningSets refused() {
    return fittingCounts ? abandoned(false) : new WinningSets(patch, 0, true, true);
  }

  /** The end of learning, with no set. */
  WinningSets abandoned(boolean countless) {
    return new WinningSets(patch, countless ? COUNTLESS : QUIET_ROUNDS, false, fittingCounts);
  }

  public boolean areLosing() {
    return losing;
  }

  /** Whether the rules refuse a board unless both sides have their share of its marks. */
  public boolean needFittingCounts() {
    return fittingCounts;
  }

  /** Whether learning ended because there are too many to list. */
  boolean areCountless() {
    return quietRounds == COUNTLESS;
  }

  boolean isFinished() {
    return quietRounds >= (haveFewShapes() ? QUIET_ROUNDS : QUIET_ROUNDS_FOR_MANY);
  }

  /** Among many sets, a fill that avoids the known ones also avoids most of their neighbors. */
  boolean areToBeAvoided() {
    return haveFewShapes() || quietRounds == 0;
  }

  /** Many shapes of many sizes, such as the paths between two edges, are never all found. */
  boolean areTooMany() {
    long sizes = of(0).stream().mapToInt(set -> set.length).distinct().count();
    return shapes > MAX_SHAPES || count() > 2 * MAX_SETS || sizes > (haveFewShapes() ? 3 : 1);
  }

  boolean haveFewShapes() {
    return shapes <= FEW_SHAPES;
  }

  boolean isWorthTrying(int way) {
    return shapes < TELLING_SHAPES || !patch.isWhole() || symmetries.get(way);
  }

  boolean contains(int side, int[] set) {
    for (int place : through(side, set[0])) {
      if (Arrays.equals(of(side).get(place), set)) {
        return true;
      }
    }
    return false;
  }

  public int count() {
    return bySide.get(0).size() + bySide.get(1).size();
  }

  public Patch patch() {
    return patch;
  }

  int rounds() {
    return rounds;
  }

  List<int[]> of(int side) {
    return bySide.get(side);
  }

  int[] through(int side, int cell) {
    return through[side][cell];
  }

  /** For each cell, the places of the sets that hold it. */
  private static int[][] index(List<int[]> sets, Patch patch) {
    int[] counts = new int[patch.size()];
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
