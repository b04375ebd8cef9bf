package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Counts the layouts that fit some knowledge. It remembers components from one count to the next,
 * as looking ahead changes only one or two. Not thread-safe.
 */
public final class LayoutCounter {
  /** Beyond this, counts could overflow {@link WideFloat}. */
  private static final int MAX_FRONTIER = 20_000;

  /** What describing a component takes for each of its clues and cells. */
  private static final int BYTES_PER_ENTRY = 192;

  private final Map<IntBuffer, Component> remembered = new HashMap<>();
  private @Nullable IndexedGrid lastGrid;
  private long rememberedBytes;

  /** Propagates, then counts. Empty if no layout fits. */
  public Optional<LayoutCount> count(Knowledge known, Meter meter) {
    known.checkComplete();
    CountAllowance allowance = new CountAllowance(meter);
    return components(known, allowance)
        .map(components -> new LayoutCount(components, known, allowance))
        .filter(counted -> counted.logLayouts() > Double.NEGATIVE_INFINITY);
  }

  /** As {@link #count}, for a user's view. */
  public LayoutCount countOrRefuse(Knowledge known, Meter meter) {
    return count(known, meter).orElseThrow(known::noLayout);
  }

  /** Settles every cell that a count proves; false if none is. */
  public boolean settleProved(Knowledge known, Meter meter) {
    return known.unknownCount() > 0 && countOrRefuse(known, meter).settleProved(known);
  }

  /** Settles every cell that the clues prove whatever the total; false if none is. */
  public boolean settleProvedByClues(Knowledge known, Meter meter) {
    int before = known.changeCount();
    CountAllowance allowance = new CountAllowance(meter);
    for (Component component : components(known, allowance).orElseThrow(known::noLayout)) {
      long[] anyTotal = component.trellis().layoutsByMines();
      Arrays.fill(anyTotal, WideFloat.ONE);
      component.risks(anyTotal, allowance).forEach(group -> group.settleIfProved(known));
    }
    return known.changeCount() > before;
  }

  /** Propagates, then says whether the clues can all be right, whatever the total. */
  public boolean fitsClues(Knowledge known, Meter meter) {
    return components(known, new CountAllowance(meter)).isPresent();
  }

  private Optional<List<Component>> components(Knowledge known, CountAllowance allowance) {
    if (!known.propagate()) {
      return Optional.empty();
    }
    List<Component> components = new ArrayList<>();
    BitSet visited = new BitSet();
    int frontier = 0;
    allowance.meter().spend(1);
    for (int i = 0; i < known.clues().size(); i++) {
      int clue = known.clues().get(i);
      if (known.isClue(clue) && !visited.get(clue)) {
        Component component = componentOf(walk(known, clue, visited, allowance), known, allowance);
        if (component.trellis().layoutsByMines().length == 0) {
          known.blame(clue);
          return Optional.empty();
        }
        frontier += component.cellCount();
        if (frontier > MAX_FRONTIER) {
          throw CountAllowance.tooTangled();
        }
        components.add(component);
      }
    }
    return Optional.of(components);
  }

  /** The clues and unknown cells of one component, breadth first. */
  private static int[] walk(Knowledge known, int clue, BitSet visited, CountAllowance allowance) {
    IntList found = new IntList();
    found.add(clue);
    visited.set(clue);
    for (int next = 0; next < found.size(); next++) {
      boolean fromClue = known.isOpen(found.get(next));
      int[] neighbors = known.grid().neighbors(found.get(next));
      allowance.work(neighbors.length / 2);
      for (int cell : neighbors) {
        if ((fromClue ? known.isUnknown(cell) : known.isOpen(cell)) && !visited.get(cell)) {
          visited.set(cell);
          found.add(cell);
        }
      }
    }
    return found.toArray();
  }

  private Component componentOf(int[] walk, Knowledge known, CountAllowance allowance) {
    if (!known.grid().equals(lastGrid)
        || rememberedBytes > IndexedGrid.cacheBytes(allowance.meter())) {
      lastGrid = known.grid();
      remembered.clear();
      rememberedBytes = 0;
    }
    int[] description = Arrays.copyOf(walk, 2 * walk.length);
    for (int i = 0; i < walk.length; i++) {
      description[walk.length + i] = known.isOpen(walk[i]) ? known.need(walk[i]) : -1;
    }
    // A buffer compares by content, which an array does not.
    return remembered.computeIfAbsent(
        IntBuffer.wrap(description),
        unseen -> {
          allowance.take((long) walk.length * BYTES_PER_ENTRY);
          Component component = Sweep.of(known, walk, allowance);
          rememberedBytes += component.trellis().bytes() + (long) walk.length * BYTES_PER_ENTRY;
          return component;
        });
  }
}
