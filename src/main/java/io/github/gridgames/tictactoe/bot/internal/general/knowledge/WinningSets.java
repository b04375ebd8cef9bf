package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sets of cells that win for a side when it holds them on an otherwise empty board, as far as they
 * have been learned; or that lose, as under misère, if none is known that wins. They steer a search
 * and prove nothing: a rule may ask for more, as Caro does. Immutable.
 */
public final class WinningSets {
  static final int MAX_SET_SIZE = 23;

  private final Patch patch;
  private final boolean losing;
  private final boolean fittingCounts;
  private final List<List<int[]>> bySide;

  /** For each side and cell, the places of the sets that hold it. */
  private final int[][][] through;

  /** None yet. */
  WinningSets(Patch patch, boolean losing, boolean fittingCounts) {
    this(patch, losing, fittingCounts, List.of(), List.of());
  }

  private WinningSets(
      Patch patch, boolean losing, boolean fitting, List<int[]> ofX, List<int[]> ofO) {
    this.patch = patch;
    this.losing = losing;
    fittingCounts = fitting;
    bySide = List.of(ofX, ofO);
    through = new int[][][] {index(ofX, patch), index(ofO, patch)};
  }

  static WinningSets none(Patch patch) {
    return new WinningSets(patch, false, false);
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
    return new WinningSets(patch, losing, false, lines, lines);
  }

  /** Whether a game ended with a set that is filled as it should be. */
  boolean explain(Won end) {
    return isFilled(end.board(), losing ? end.winner().opponent() : end.winner());
  }

  boolean areFilledByBoth(Board board) {
    return isFilled(board, Mark.X) && isFilled(board, Mark.O);
  }

  /** Whether a side holds all cells of one of its sets. */
  private boolean isFilled(Board board, Mark mark) {
    return of(MeteredRules.sideOf(mark)).stream()
        .anyMatch(set -> Arrays.stream(set).allMatch(i -> board.holds(patch.cellAt(i), mark)));
  }

  /** These and some more. */
  WinningSets plus(List<int[]> ofX, List<int[]> ofO) {
    return new WinningSets(patch, losing, fittingCounts, join(of(0), ofX), join(of(1), ofO));
  }

  public boolean areLosing() {
    return losing;
  }

  /** Whether the rules refuse a board unless both sides have their share of its marks. */
  public boolean needFittingCounts() {
    return fittingCounts;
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

  List<int[]> of(int side) {
    return bySide.get(side);
  }

  int[] through(int side, int cell) {
    return through[side][cell];
  }

  /** For each cell, the places of the sets that hold it. */
  private static int[][] index(List<int[]> sets, Patch patch) {
    IntList[] places = new IntList[patch.size()];
    Arrays.setAll(places, cell -> new IntList());
    for (int place = 0; place < sets.size(); place++) {
      for (int cell : sets.get(place)) {
        places[cell].add(place);
      }
    }
    return Arrays.stream(places).map(IntList::toArray).toArray(int[][]::new);
  }

  private static List<int[]> join(List<int[]> first, List<int[]> second) {
    return Stream.concat(first.stream(), second.stream()).collect(toList());
  }
}
