package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All layouts of one component, as the paths through a layered graph. A forward pass counts the
 * ways to each node by mines used; a backward pass, given what the rest of the board makes of each
 * total, yields every cell's odds. Counts are {@link WideFloat}. Immutable.
 */
public final class Trellis {
  /** Cells that have the same chance of a mine. The caller must not change the array. */
  @SuppressWarnings("ArrayRecordComponent") // No group is compared or hashed.
  public record Group(int[] cells, double risk) {
    void settleIfProved(Knowledge known) {
      for (int i = 0; i < cells.length && LayoutCount.isProof(risk); i++) {
        known.settle(cells[i], risk == 1);
      }
    }
  }

  private static final int FROM = 0;
  private static final int TO = 1;
  private static final int MINES = 2;
  private static final int EDGE_INTS = 3;

  private final int[][] groups;
  private final int[] edges;
  private final int[] edgeStarts;
  private final int lastNode;

  /** For each node, the fewest mines on a path to it, and where its counts begin in the arrays. */
  private final int[] fewest;

  private final int[] offsets;
  private final long[] ways;

  /** Each edge is three ints, and {@code edgeEnds} says where the edges of each layer end. */
  Trellis(
      int[][] groups, IntList allEdges, int[] edgeEnds, int lastNode, CountAllowance allowance) {
    this.groups = groups;
    this.lastNode = lastNode;
    edgeStarts = new int[groups.length + 1];
    edges = withoutDeadEnds(allEdges, edgeEnds);
    fewest = new int[lastNode + 1];
    offsets = new int[lastNode + 2];
    measureNodes(allowance);
    ways = new long[offsets[lastNode + 1]];
    countForward(allowance.meter());
  }

  boolean hasLayouts() {
    return edges.length > 0;
  }

  public int fewestMines() {
    return fewest[lastNode];
  }

  /** The layouts with {@link #fewestMines}, with one more, and so on. */
  public long[] layoutsByMines() {
    return Arrays.copyOfRange(ways, offsets[lastNode], ways.length);
  }

  public boolean hasFixedMineCount() {
    return length(lastNode) == 1;
  }

  public IntStream cells() {
    return Arrays.stream(groups).flatMapToInt(Arrays::stream);
  }

  int cellCount() {
    int count = 0;
    for (int[] group : groups) {
      count += group.length;
    }
    return count;
  }

  long bytes() {
    return (long) (edges.length + 2 * fewest.length) * Integer.BYTES
        + (long) ways.length * Long.BYTES;
  }

  /** Adds the mines of some layout that fits the component's clues. */
  void addAnyLayout(BitSet mines) {
    int node = 0;
    for (int layer = 0; layer < groups.length; layer++) {
      int edge = edgeStarts[layer];
      while (edges[edge + FROM] != node) {
        edge += EDGE_INTS;
      }
      for (int i = 0; i < edges[edge + MINES]; i++) {
        mines.set(groups[layer][i]);
      }
      node = edges[edge + TO];
    }
  }

  /**
   * Adds the mines of one layout among those with so many more than {@link #fewestMines}, each as
   * likely as any other. It walks back from the end, taking each edge by the ways that lead to it.
   */
  void addRandomLayout(int extraMines, SplitMix random, BitSet mines) {
    int node = lastNode;
    int place = offsets[lastNode] + extraMines;
    for (int layer = groups.length - 1; layer >= 0; layer--) {
      long[] choices = Binomials.row(groups[layer].length);
      WeightedPick pick = new WeightedPick(random);
      for (int edge = edgeStarts[layer]; edge < edgeStarts[layer + 1]; edge += EDGE_INTS) {
        int from = edges[edge + FROM];
        int shift = place - target(edge);
        if (edges[edge + TO] == node && shift >= 0 && shift < length(from)) {
          pick.offer(edge, times(ways[offsets[from] + shift], choices[edges[edge + MINES]]));
        }
      }
      int edge = pick.picked();
      int[] group = groups[layer].clone();
      random.sampleToFront(group, group.length, edges[edge + MINES]);
      Arrays.stream(group, 0, edges[edge + MINES]).forEach(mines::set);
      node = edges[edge + FROM];
      place = offsets[node] + place - target(edge);
    }
  }

  /**
   * The chance of a mine for each group's cells, given a weight for each of {@link
   * #layoutsByMines}.
   */
  List<Group> risks(long[] weights, Meter meter) {
    long[] onward = new long[ways.length];
    System.arraycopy(weights, 0, onward, offsets[lastNode], weights.length);
    Group[] risks = new Group[groups.length];
    long products = 0;
    for (int layer = groups.length - 1; layer >= 0; layer--) {
      int size = groups[layer].length;
      long[] choices = Binomials.row(size);
      long mined = WideFloat.ZERO;
      long clear = WideFloat.ZERO;
      for (int edge = edgeStarts[layer]; edge < edgeStarts[layer + 1]; edge += EDGE_INTS) {
        int mines = edges[edge + MINES];
        int from = offsets[edges[edge + FROM]];
        int to = target(edge);
        long through = WideFloat.ZERO;
        for (int i = length(edges[edge + FROM]) - 1; i >= 0; i--) {
          long rest = times(onward[to + i], choices[mines]);
          onward[from + i] = WideFloat.add(onward[from + i], rest);
          through = WideFloat.addProduct(through, ways[from + i], rest);
        }
        mined = WideFloat.add(mined, times(through, WideFloat.of(mines)));
        clear = WideFloat.add(clear, times(through, WideFloat.of(size - mines)));
        products = charge(products + 2L * length(edges[edge + FROM]), meter);
      }
      risks[layer] = new Group(groups[layer], WideFloat.share(mined, clear));
    }
    return Arrays.asList(risks);
  }

  private int[] withoutDeadEnds(IntList all, int[] edgeEnds) {
    boolean[] reachesEnd = new boolean[lastNode + 1];
    reachesEnd[lastNode] = true;
    int size = 0;
    for (int edge = all.size() - EDGE_INTS; edge >= 0; edge -= EDGE_INTS) {
      if (reachesEnd[all.get(edge + TO)]) {
        reachesEnd[all.get(edge + FROM)] = true;
        size += EDGE_INTS;
      }
    }
    int[] kept = new int[size];
    for (int layer = 0, edge = 0, at = 0; layer < groups.length; layer++) {
      for (; edge < edgeEnds[layer]; edge += EDGE_INTS) {
        for (int i = 0; i < EDGE_INTS && reachesEnd[all.get(edge + TO)]; i++) {
          kept[at++] = all.get(edge + i);
        }
      }
      edgeStarts[layer + 1] = at;
    }
    return kept;
  }

  private void measureNodes(CountAllowance allowance) {
    int[] mostPlusOne = new int[lastNode + 1];
    mostPlusOne[0] = 1;
    for (int edge = 0; edge < edges.length; edge += EDGE_INTS) {
      int from = edges[edge + FROM];
      int to = edges[edge + TO];
      int low = fewest[from] + edges[edge + MINES];
      fewest[to] = mostPlusOne[to] == 0 ? low : Math.min(fewest[to], low);
      mostPlusOne[to] = Math.max(mostPlusOne[to], mostPlusOne[from] + edges[edge + MINES]);
    }
    long total = 0;
    for (int node = 0; node <= lastNode; node++) {
      total += mostPlusOne[node] - fewest[node];
      offsets[node + 1] = (int) total;
    }
    allowance.take(total * Long.BYTES);
  }

  private void countForward(Meter meter) {
    ways[0] = WideFloat.ONE;
    long products = 0;
    for (int layer = 0; layer < groups.length; layer++) {
      long[] choices = Binomials.row(groups[layer].length);
      for (int edge = edgeStarts[layer]; edge < edgeStarts[layer + 1]; edge += EDGE_INTS) {
        int from = offsets[edges[edge + FROM]];
        int to = target(edge);
        long choice = choices[edges[edge + MINES]];
        for (int i = length(edges[edge + FROM]) - 1; i >= 0; i--) {
          ways[to + i] = WideFloat.add(ways[to + i], times(ways[from + i], choice));
        }
        products = charge(products + length(edges[edge + FROM]), meter);
      }
    }
  }

  /** Where the counts of an edge's source land among those of its target. */
  private int target(int edge) {
    int to = edges[edge + TO];
    return offsets[to] + fewest[edges[edge + FROM]] + edges[edge + MINES] - fewest[to];
  }

  private int length(int node) {
    return offsets[node + 1] - offsets[node];
  }

  /** Most groups are one cell, so most factors are 1. */
  private static long times(long count, long factor) {
    return factor == WideFloat.ONE ? count : WideFloat.multiply(count, factor);
  }

  /** Spends whole steps, and returns the products that are still owed. */
  private static long charge(long products, Meter meter) {
    if (products >= WideFloat.PRODUCTS_PER_STEP) {
      meter.spend(products / WideFloat.PRODUCTS_PER_STEP);
    }
    return products % WideFloat.PRODUCTS_PER_STEP;
  }
}
