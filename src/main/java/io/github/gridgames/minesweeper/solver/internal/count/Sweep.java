package io.github.gridgames.minesweeper.solver.internal.count;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.solver.internal.count.Trellis.Edge;
import io.github.gridgames.minesweeper.solver.internal.count.Trellis.Layer;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds a component's trellis group by group. A clue is live from its first group to its last, and
 * a node is what the live clues still need. Partial layouts that need the same share a node, which
 * is why a long frontier costs in proportion to its length and not to its layouts.
 *
 * <p>The nodes grow exponentially with the clues that are live at once. So the sweep starts at one
 * end, and always finishes the live clue that brings in the fewest new ones.
 */
final class Sweep {
  /** What a node takes while it is in a map, besides its needs. */
  private static final int NODE_BYTES = 96;

  private static final class Clue {
    private final int need;
    private final List<Group> groupsLeft = new ArrayList<>();
    private int cellsLeft;
    private boolean started;
    private int countedIn;

    Clue(Knowledge known, int cell) {
      need = known.need(cell);
      cellsLeft = known.unknownAround(cell);
    }
  }

  private record Group(List<Clue> clues, IntList cells) {}

  private final CountAllowance allowance;
  private final List<Clue> live = new ArrayList<>();
  private final List<int[]> swept = new ArrayList<>();
  private final List<Layer> layers = new ArrayList<>();

  /** The latest nodes with their numbers. A key has one character for each live clue: its need. */
  private Map<String, Integer> nodes = Map.of("", 0);

  private int nodeCount = 1;
  private int tally;

  private Sweep(CountAllowance allowance) {
    this.allowance = allowance;
  }

  /** The walk has a component's clues and cells breadth first, so its last clue is at a far end. */
  static Component of(Knowledge known, int[] walk, CountAllowance allowance) {
    Map<Integer, Clue> clues = new HashMap<>();
    Map<List<Clue>, Group> groups = new HashMap<>();
    int[] cells = Arrays.stream(walk).filter(known::isUnknown).sorted().toArray();
    for (int cell : cells) {
      List<Clue> around = new ArrayList<>();
      for (int neighbor : known.grid().neighbors(cell)) {
        if (known.isOpen(neighbor)) {
          around.add(clues.computeIfAbsent(neighbor, clue -> new Clue(known, clue)));
        }
      }
      groups.computeIfAbsent(around, Sweep::newGroup).cells().add(cell);
    }
    int last = Arrays.stream(walk).filter(known::isOpen).reduce(0, (earlier, later) -> later);
    return new Sweep(allowance).from(requireNonNull(clues.get(last)), cells.length);
  }

  private static Group newGroup(List<Clue> clues) {
    Group group = new Group(clues, new IntList(1));
    clues.forEach(clue -> clue.groupsLeft.add(group));
    return group;
  }

  private Component from(Clue first, int cellCount) {
    finish(first);
    while (!live.isEmpty()) {
      allowance.meter().spend(live.size() / 8);
      finish(cheapest(live, clue -> clue.groupsLeft));
    }
    // No clue is live at the end, so the last layer leads to one node, or to none if no layout
    // fits.
    int lastNode = nodes.getOrDefault("", nodeCount);
    return new Component(swept, cellCount, new Trellis(layers, lastNode, allowance));
  }

  private void finish(Clue clue) {
    while (!clue.groupsLeft.isEmpty()) {
      addLayer(cheapest(clue.groupsLeft, List::of));
    }
  }

  /** The first of the options whose groups start the fewest clues. */
  private <T> T cheapest(List<T> options, Function<T, List<Group>> groupsOf) {
    T best = options.get(0);
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < options.size() && fewest > 0; i++) {
      int fresh = freshClues(groupsOf.apply(options.get(i)));
      best = fresh < fewest ? options.get(i) : best;
      fewest = Math.min(fewest, fresh);
    }
    return best;
  }

  private int freshClues(List<Group> groups) {
    int fresh = 0;
    tally++;
    for (Group group : groups) {
      for (Clue clue : group.clues()) {
        fresh += clue.started || clue.countedIn == tally ? 0 : 1;
        clue.countedIn = tally;
      }
    }
    return fresh;
  }

  private void addLayer(Group group) {
    int size = group.cells().size();
    for (Clue clue : group.clues()) {
      clue.groupsLeft.remove(group);
      clue.cellsLeft -= size;
      if (!clue.started) {
        clue.started = true;
        live.add(clue);
      }
    }
    boolean[] touched = new boolean[live.size()];
    group.clues().forEach(clue -> touched[live.indexOf(clue)] = true);
    swept.add(group.cells().toArray());
    layers.add(new Layer(Binomials.row(size), addEdges(size, touched)));
    live.removeIf(clue -> clue.cellsLeft == 0);
  }

  private List<Edge> addEdges(int size, boolean[] touched) {
    List<Edge> edges = new ArrayList<>();
    Map<String, Integer> next = new LinkedHashMap<>();
    for (Map.Entry<String, Integer> node : nodes.entrySet()) {
      for (int mines = 0; mines <= size; mines++) {
        String needs = needsAfter(node.getKey(), mines, touched);
        if (needs != null) {
          allowance.take(Trellis.EDGE_BYTES);
          edges.add(
              new Edge(node.getValue(), next.computeIfAbsent(needs, unseen -> nodeCount++), mines));
        }
      }
      allowance.work((size + 1L) * touched.length / 2);
      allowance.checkRoomFor((long) (nodes.size() + next.size()) * (NODE_BYTES + touched.length));
    }
    nodes = next;
    return edges;
  }

  /** Null if some clue could then not be met. Those that have just started are not in the key. */
  private @Nullable String needsAfter(String before, int mines, boolean[] touched) {
    StringBuilder needs = new StringBuilder(touched.length);
    for (int i = 0; i < touched.length; i++) {
      Clue clue = live.get(i);
      int need = (i < before.length() ? before.charAt(i) : clue.need) - (touched[i] ? mines : 0);
      if (need < 0 || need > clue.cellsLeft) {
        return null;
      }
      if (clue.cellsLeft > 0) {
        needs.append((char) need);
      }
    }
    return needs.toString();
  }
}
