package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount.Group;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.List;

/**
 * Unknown cells that are linked by clues, and so must be counted together. Immutable.
 *
 * @param groups cells that touch the same clues, so that only the number of their mines matters
 * @param trellis their layouts, with a layer for each group
 */
record Component(List<int[]> groups, int cellCount, Trellis trellis) {
  /** Each group's chance of a mine, given a weight for each of {@link Trellis#layoutsByMines}. */
  List<Group> risks(long[] weights, CountAllowance allowance) {
    long[][] choices = trellis.weighChoices(weights, allowance);
    List<Group> risks = new ArrayList<>(choices.length);
    for (int layer = 0; layer < choices.length; layer++) {
      int[] cells = groups.get(layer);
      long[] layouts = WideFloat.products(Binomials.row(cells.length), choices[layer]);
      risks.add(new Group(cells, LayoutCount.risk(cells.length, layouts, mines -> mines)));
    }
    return risks;
  }

  /** Settles the cells as in a layout that {@link Trellis#draw} gives. */
  void draw(int extraMines, SplitMix random, Knowledge known) {
    int[] mines = trellis.draw(extraMines, random);
    for (int layer = 0; layer < mines.length; layer++) {
      int[] cells = groups.get(layer).clone();
      random.sampleToFront(cells, cells.length, mines[layer]);
      for (int i = 0; i < cells.length; i++) {
        known.settle(cells[i], i < mines[layer]);
      }
    }
  }
}
