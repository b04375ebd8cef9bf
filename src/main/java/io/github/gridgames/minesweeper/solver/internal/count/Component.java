package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;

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

  /** {@code place} gives each of the cells its position in their list. */
  Component(Knowledge known, IntList clues, IntList cells, int[] place) {
    needs = new int[clues.size()];
    int[][] cellsOfClue = new int[clues.size()][];
    for (int clue = 0; clue < needs.length; clue++) {
      needs[clue] = known.need(clues.get(clue));
      cellsOfClue[clue] = new int[known.unknownAround(clues.get(clue))];
      int count = 0;
      for (int cell : known.grid().neighbors(clues.get(clue))) {
        if (known.isUnknown(cell)) {
          cellsOfClue[clue][count++] = place[cell];
        }
      }
    }
    int[] groupOf = new int[cells.size()];
    int groupCount = partition(cellsOfClue, groupOf);
    cellsOfGroup = collect(cells, groupOf, groupCount);
    groupsOfClue = new int[needs.length][];
    int[] lastCluePlusOne = new int[groupCount];
    for (int clue = 0; clue < needs.length; clue++) {
      int[] groups = cellsOfClue[clue];
      int count = 0;
      for (int cell : groups) {
        if (lastCluePlusOne[groupOf[cell]] != clue + 1) {
          lastCluePlusOne[groupOf[cell]] = clue + 1;
          groups[count++] = groupOf[cell];
        }
      }
      groupsOfClue[clue] = Arrays.copyOf(groups, count);
    }
    cluesOfGroup = transpose(groupsOfClue, groupCount);
  }

  /** Each clue splits every group into the cells that it touches and the rest. */
  private static int partition(int[][] cellsOfClue, int[] groupOf) {
    int touches = 0;
    for (int[] cells : cellsOfClue) {
      touches += cells.length;
    }
    int[] splitInto = new int[touches + 1];
    int labels = 1;
    for (int[] cells : cellsOfClue) {
      int firstNew = labels;
      for (int cell : cells) {
        if (splitInto[groupOf[cell]] < firstNew) {
          splitInto[groupOf[cell]] = labels++;
        }
        groupOf[cell] = splitInto[groupOf[cell]];
      }
    }
    int[] numberPlusOne = new int[labels];
    int count = 0;
    for (int cell = 0; cell < groupOf.length; cell++) {
      if (numberPlusOne[groupOf[cell]] == 0) {
        numberPlusOne[groupOf[cell]] = ++count;
      }
      groupOf[cell] = numberPlusOne[groupOf[cell]] - 1;
    }
    return count;
  }

  private static int[][] collect(IntList cells, int[] groupOf, int groupCount) {
    int[] sizes = new int[groupCount];
    for (int group : groupOf) {
      sizes[group]++;
    }
    int[][] groups = allocate(sizes);
    for (int i = groupOf.length - 1; i >= 0; i--) {
      groups[groupOf[i]][--sizes[groupOf[i]]] = cells.get(i);
    }
    return groups;
  }

  private static int[][] transpose(int[][] lists, int valueCount) {
    int[] sizes = new int[valueCount];
    for (int[] list : lists) {
      for (int value : list) {
        sizes[value]++;
      }
    }
    int[][] transposed = allocate(sizes);
    for (int owner = lists.length - 1; owner >= 0; owner--) {
      for (int value : lists[owner]) {
        transposed[value][--sizes[value]] = owner;
      }
    }
    return transposed;
  }

  private static int[][] allocate(int[] sizes) {
    int[][] lists = new int[sizes.length][];
    for (int i = 0; i < sizes.length; i++) {
      lists[i] = new int[sizes[i]];
    }
    return lists;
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
