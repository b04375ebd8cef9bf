package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.SplitMix;
import java.util.Arrays;
import java.util.List;

/**
 * Layouts as the paths through a layered graph. A layer stands for some cells, and an edge puts a
 * number of mines in them. A forward pass counts the ways to each node by the mines used. A
 * backward pass, given what the rest of the board makes of each total, weighs the choices of every
 * layer. Counts are {@link WideFloat}. Immutable.
 */
final class Trellis {
  static final int EDGE_BYTES = 32;

  /** Nodes are numbered from 0, layer after layer. */
  record Edge(int from, int to, int mines) {}

  /**
   * One step of every path.
   *
   * @param layouts in how many ways the layer's cells hold no mine, one mine and so on
   */
  @SuppressWarnings("ArrayRecordComponent") // No layer is compared or hashed.
  record Layer(long[] layouts, List<Edge> edges) {}

  private final List<Layer> layers;
  private final int lastNode;

  /** For each node, the fewest mines on a path to it, and where its counts begin in the arrays. */
  private final int[] fewest;

  private final int[] offsets;
  private final long[] ways;

  /** Takes the layers without copying them, and removes the edges that lead nowhere. */
  Trellis(List<Layer> layers, int lastNode, CountAllowance allowance) {
    this.layers = layers;
    this.lastNode = lastNode;
    fewest = new int[lastNode + 1];
    offsets = new int[lastNode + 2];
    removeDeadEnds();
    measureNodes(allowance);
    ways = new long[offsets[lastNode + 1]];
    countForward(allowance);
  }

  int fewestMines() {
    return fewest[lastNode];
  }

  /** The layouts with {@link #fewestMines}, with one more, and so on. Empty if there is none. */
  long[] layoutsByMines() {
    return Arrays.copyOfRange(ways, offsets[lastNode], ways.length);
  }

  long bytes() {
    long edges = layers.stream().mapToLong(layer -> layer.edges().size()).sum();
    return edges * EDGE_BYTES + (long) (fewest.length + ways.length) * Long.BYTES;
  }

  /**
   * For each layer, and each number of mines in it, the weight of all that the other layers can do.
   * The argument has a weight for each of {@link #layoutsByMines}.
   */
  long[][] weighChoices(long[] weights, CountAllowance allowance) {
    long[] onward = new long[ways.length];
    System.arraycopy(weights, 0, onward, offsets[lastNode], weights.length);
    long[][] byLayer = new long[layers.size()][];
    for (int layer = layers.size() - 1; layer >= 0; layer--) {
      long[] layouts = layers.get(layer).layouts();
      long[] byMines = new long[layouts.length];
      for (Edge edge : layers.get(layer).edges()) {
        allowance.work(2L * length(edge.from()));
        long through = byMines[edge.mines()];
        for (int from = offsets[edge.from()], to = target(edge);
            from < offsets[edge.from() + 1];
            from++, to++) {
          onward[from] = WideFloat.addProduct(onward[from], onward[to], layouts[edge.mines()]);
          through = WideFloat.addProduct(through, onward[to], ways[from]);
        }
        byMines[edge.mines()] = through;
      }
      byLayer[layer] = byMines;
    }
    return byLayer;
  }

  /**
   * Each layer's mines in one of the layouts with so many more than {@link #fewestMines}, each as
   * likely as any other. It walks back from the end, taking each edge by the ways that lead to it.
   */
  int[] draw(int extraMines, SplitMix random) {
    int[] mines = new int[layers.size()];
    int node = lastNode;
    int place = offsets[lastNode] + extraMines;
    for (int layer = layers.size() - 1; layer >= 0; layer--) {
      List<Edge> edges = layers.get(layer).edges();
      long[] weights = new long[edges.size()];
      for (int i = 0; i < weights.length; i++) {
        Edge edge = edges.get(i);
        int shift = place - target(edge);
        if (edge.to() == node && shift >= 0 && shift < length(edge.from())) {
          long own = layers.get(layer).layouts()[edge.mines()];
          weights[i] = WideFloat.multiply(ways[offsets[edge.from()] + shift], own);
        }
      }
      Edge taken = edges.get(WideFloat.pick(weights, random));
      mines[layer] = taken.mines();
      node = taken.from();
      place += offsets[node] - target(taken);
    }
    return mines;
  }

  private void removeDeadEnds() {
    boolean[] reachesEnd = new boolean[lastNode + 1];
    reachesEnd[lastNode] = true;
    for (int layer = layers.size() - 1; layer >= 0; layer--) {
      layers.get(layer).edges().removeIf(edge -> !reachesEnd[edge.to()]);
      layers.get(layer).edges().forEach(edge -> reachesEnd[edge.from()] = true);
    }
  }

  private void measureNodes(CountAllowance allowance) {
    int[] mostPlusOne = new int[lastNode + 1];
    mostPlusOne[0] = 1;
    for (Layer layer : layers) {
      for (Edge edge : layer.edges()) {
        int to = edge.to();
        int low = fewest[edge.from()] + edge.mines();
        fewest[to] = mostPlusOne[to] == 0 ? low : Math.min(fewest[to], low);
        mostPlusOne[to] = Math.max(mostPlusOne[to], mostPlusOne[edge.from()] + edge.mines());
      }
    }
    long total = 0;
    for (int node = 0; node <= lastNode; node++) {
      total += mostPlusOne[node] - fewest[node];
      offsets[node + 1] = (int) total;
    }
    // A backward pass needs as many counts again.
    allowance.take(2 * (total + lastNode) * Long.BYTES);
  }

  private void countForward(CountAllowance allowance) {
    ways[0] = WideFloat.ONE;
    for (Layer layer : layers) {
      for (Edge edge : layer.edges()) {
        allowance.work(length(edge.from()));
        long own = layer.layouts()[edge.mines()];
        for (int from = offsets[edge.from()], to = target(edge);
            from < offsets[edge.from() + 1];
            from++, to++) {
          ways[to] = WideFloat.addProduct(ways[to], ways[from], own);
        }
      }
    }
  }

  /** Where the counts of an edge's source land among those of its target. */
  private int target(Edge edge) {
    return offsets[edge.to()] + fewest[edge.from()] + edge.mines() - fewest[edge.to()];
  }

  private int length(int node) {
    return offsets[node + 1] - offsets[node];
  }
}
