package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Clues that are linked by unknown cells, and so must be counted together. Cells that touch the
 * same clues form a group, in which only the number of mines matters. Clues and groups are numbered
 * from 0 here. Immutable.
 */
final class Component {
  private final int[] needs;
  private final int[][] cellsOfGroup;
  private final int[][] cluesOfGroup;
  private final int[][] groupsOfClue;

  /** {@code place} gives each of the clues its position in their list. */
  Component(Knowledge known, IntList clues, IntList cells, int[] place) {
    int[] inOrder = cells.toArray();
    Arrays.sort(inOrder);
    Map<IntBuffer, IntList> cellsByClues = new LinkedHashMap<>();
    for (int cell : inOrder) {
      IntBuffer key = IntBuffer.wrap(cluesAround(cell, known, place));
      cellsByClues.computeIfAbsent(key, absent -> new IntList(1)).add(cell);
    }
    needs = Arrays.stream(clues.toArray()).map(known::need).toArray();
    cellsOfGroup = cellsByClues.values().stream().map(IntList::toArray).toArray(int[][]::new);
    cluesOfGroup = cellsByClues.keySet().stream().map(IntBuffer::array).toArray(int[][]::new);
    groupsOfClue = transpose(cluesOfGroup, needs.length);
  }

  private static int[] cluesAround(int cell, Knowledge known, int[] place) {
    IntList found = new IntList(8);
    for (int neighbor : known.grid().neighbors(cell)) {
      if (known.isOpen(neighbor)) {
        found.add(place[neighbor]);
      }
    }
    int[] clues = found.toArray();
    Arrays.sort(clues);
    return clues;
  }

  private static int[][] transpose(int[][] lists, int valueCount) {
    IntList[] owners = new IntList[valueCount];
    Arrays.setAll(owners, value -> new IntList(8));
    for (int owner = 0; owner < lists.length; owner++) {
      for (int value : lists[owner]) {
        owners[value].add(owner);
      }
    }
    return Arrays.stream(owners).map(IntList::toArray).toArray(int[][]::new);
  }

  int clueCount() {
    return needs.length;
  }

  int groupCount() {
    return cellsOfGroup.length;
  }

  int need(int clue) {
    return needs[clue];
  }

  /** The grid's indexes. */
  int[] cellsOf(int group) {
    return cellsOfGroup[group];
  }

  int[] cluesOf(int group) {
    return cluesOfGroup[group];
  }

  int[] groupsOf(int clue) {
    return groupsOfClue[clue];
  }
}
