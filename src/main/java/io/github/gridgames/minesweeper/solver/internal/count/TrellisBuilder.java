package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.IntList;
import java.util.Arrays;

/**
 * Sweeps a component group by group. A node is what the live clues still need after some groups; an
 * edge puts a number of mines in the next group. Partial layouts that need the same share a node,
 * which is why a long frontier costs in proportion to its length and not to its layouts.
 */
final class TrellisBuilder {
  private static final int EDGE_BYTES = 3 * Integer.BYTES;

  private final Component component;
  private final CountAllowance allowance;
  private final int slotBits;
  private final int slotsPerWord;
  private final IntList freeSlots = new IntList();

  /** For each live clue, the word and the bit at which its need is packed into a state. */
  private final int[] wordOf;

  private final int[] shiftOf;
  private final int[] cellsLeft;
  private final boolean[] live;
  private final long[] state;
  private final long[] entering;
  private final long[] perMine;
  private final IntList edges = new IntList(64);
  private StateSet before;
  private int firstNode;

  private TrellisBuilder(Component component, int width, CountAllowance allowance) {
    this.component = component;
    this.allowance = allowance;
    wordOf = new int[component.clueCount()];
    shiftOf = new int[component.clueCount()];
    cellsLeft = new int[component.clueCount()];
    live = new boolean[component.clueCount()];
    int allNeeds = 1;
    for (int clue = 0; clue < component.clueCount(); clue++) {
      allNeeds |= component.need(clue);
      for (int group : component.groupsOf(clue)) {
        cellsLeft[clue] += component.cellsOf(group).length;
      }
    }
    slotBits = Integer.SIZE - Integer.numberOfLeadingZeros(allNeeds);
    slotsPerWord = Long.SIZE / slotBits;
    for (int slot = width - 1; slot >= 0; slot--) {
      freeSlots.add(slot);
    }
    state = new long[(width + slotsPerWord - 1) / slotsPerWord];
    entering = new long[state.length];
    perMine = new long[state.length];
    before = new StateSet(state.length);
    before.numberOf(state);
  }

  static Trellis build(Component component, CountAllowance allowance) {
    Sweep sweep = new Sweep(component, allowance.meter());
    TrellisBuilder builder = new TrellisBuilder(component, sweep.width(), allowance);
    int[][] groups = new int[component.groupCount()][];
    int[] edgeEnds = new int[groups.length];
    for (int step = 0; step < groups.length; step++) {
      groups[step] = component.cellsOf(sweep.groupAt(step));
      builder.addLayer(component.cluesOf(sweep.groupAt(step)), groups[step].length);
      edgeEnds[step] = builder.edges.size();
    }
    // No clue is live at the end, so the last layer is one node, or none if no layout fits.
    return new Trellis(groups, builder.edges, edgeEnds, builder.firstNode, allowance);
  }

  private void addLayer(int[] clues, int size) {
    Arrays.fill(entering, 0);
    Arrays.fill(perMine, 0);
    for (int clue : clues) {
      enter(clue);
      cellsLeft[clue] -= size;
      perMine[wordOf[clue]] += 1L << shiftOf[clue];
    }
    StateSet after = new StateSet(state.length);
    for (int node = 0; node < before.size(); node++) {
      addEdges(node, clues, size, after);
    }
    for (int clue : clues) {
      if (cellsLeft[clue] == 0) {
        freeSlots.add(wordOf[clue] * slotsPerWord + shiftOf[clue] / slotBits);
      }
    }
    firstNode += before.size();
    before = after;
  }

  private void enter(int clue) {
    if (!live[clue]) {
      live[clue] = true;
      int slot = freeSlots.removeLast();
      wordOf[clue] = slot / slotsPerWord;
      shiftOf[clue] = slot % slotsPerWord * slotBits;
      entering[wordOf[clue]] += (long) component.need(clue) << shiftOf[clue];
    }
  }

  private void addEdges(int node, int[] clues, int size, StateSet after) {
    before.copy(node, state);
    shift(entering, 1);
    int least = 0;
    int most = size;
    for (int clue : clues) {
      int need = (int) (state[wordOf[clue]] >>> shiftOf[clue]) & ((1 << slotBits) - 1);
      least = Math.max(least, need - cellsLeft[clue]);
      most = Math.min(most, need);
    }
    allowance.take(
        (long) Math.max(0, most - least + 1) * EDGE_BYTES + (long) state.length * Long.BYTES);
    shift(perMine, -least);
    for (int mines = least; mines <= most; mines++) {
      edges.add(firstNode + node);
      edges.add(firstNode + before.size() + after.numberOf(state));
      edges.add(mines);
      shift(perMine, -1);
    }
  }

  private void shift(long[] change, int times) {
    for (int word = 0; word < state.length; word++) {
      state[word] += times * change[word];
    }
  }
}
