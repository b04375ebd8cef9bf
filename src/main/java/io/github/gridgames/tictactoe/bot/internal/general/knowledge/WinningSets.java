package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sets of cells that win for a side when it holds them on an otherwise empty board, as far as they
 * have been learned; or that lose, as under misère, if none is known that wins. They steer a search
 * and prove nothing: a rule may ask for more, as Caro does. Immutable.
 *
 * @param needFittingCounts whether the rules refuse a board unless both sides have their share of
 *     its marks
 * @param bySide each set is the sorted numbers of its cells in the patch
 * @param places for each side and cell, the places in that list of the sets that hold it
 */
public record WinningSets(
    Patch patch,
    boolean areLosing,
    boolean needFittingCounts,
    List<List<int[]>> bySide,
    List<int[][]> places) {
  static final int MAX_SET_SIZE = 23;

  static WinningSets none(Patch patch, boolean losing, boolean fittingCounts) {
    int[][] nowhere = new int[patch.size()][0];
    return new WinningSets(
        patch, losing, fittingCounts, List.of(List.of(), List.of()), List.of(nowhere, nowhere));
  }

  /** These and some more, for X and for O. */
  WinningSets plus(List<int[]> moreOfX, List<int[]> moreOfO) {
    List<int[]> ofX = Stream.concat(of(0).stream(), moreOfX.stream()).collect(toList());
    List<int[]> ofO = Stream.concat(of(1).stream(), moreOfO.stream()).collect(toList());
    return new WinningSets(
        patch, areLosing, needFittingCounts, List.of(ofX, ofO), List.of(index(ofX), index(ofO)));
  }

  /** Whether a side holds all cells of one of its sets. */
  boolean isFilled(Board board, Mark mark) {
    return of(MeteredRules.sideOf(mark)).stream()
        .anyMatch(set -> Arrays.stream(set).allMatch(i -> board.holds(patch.cellAt(i), mark)));
  }

  boolean contains(int side, int[] set) {
    return Arrays.stream(through(side, set[0])).anyMatch(i -> Arrays.equals(of(side).get(i), set));
  }

  int count() {
    return of(0).size() + of(1).size();
  }

  List<int[]> of(int side) {
    return bySide.get(side);
  }

  /** The places in a side's list of the sets that hold a cell. */
  int[] through(int side, int cell) {
    return places.get(side)[cell];
  }

  private int[][] index(List<int[]> sets) {
    IntList[] lists = new IntList[patch.size()];
    Arrays.setAll(lists, cell -> new IntList());
    for (int place = 0; place < sets.size(); place++) {
      for (int cell : sets.get(place)) {
        lists[cell].add(place);
      }
    }
    return Arrays.stream(lists).map(IntList::toArray).toArray(int[][]::new);
  }
}
