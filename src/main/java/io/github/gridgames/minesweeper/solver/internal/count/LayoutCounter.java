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
  private static final int BYTES_PER_ENTRY = 64;

  private static final int CELLS_PER_STEP = 8;

  private final IntList clues = new IntList();
  private final IntList cells = new IntList();
  private final Map<IntBuffer, Trellis> remembered = new HashMap<>();
  private @Nullable IndexedGrid lastGrid;
  private int[] visitedIn = {};
  private int[] place = {};
  private long rememberedBytes;
  private int visit;

  /** Propagates, then counts. Empty if no layout fits. */
  public Optional<LayoutCount> count(Knowledge known, Meter meter) {
    known.checkComplete();
    CountAllowance allowance = new CountAllowance(meter);
    return components(known, allowance)
        .flatMap(
            components ->
                LayoutCount.of(components, known.unknownCount(), known.minesLeft(), allowance));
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
    for (Trellis component : componentsOrRefuse(known, meter)) {
      long[] anyTotal = component.layoutsByMines();
      Arrays.fill(anyTotal, WideFloat.ONE);
      component.risks(anyTotal, meter).forEach(group -> group.settleIfProved(known));
    }
    return known.changeCount() > before;
  }

  /** Propagates, then gives the mines of some layout that fits every clue, whatever the total. */
  public BitSet anyLayout(Knowledge known, Meter meter) {
    BitSet layout = new BitSet();
    for (Trellis component : componentsOrRefuse(known, meter)) {
      component.addAnyLayout(layout);
    }
    for (int cell = 0; cell < known.grid().area(); cell++) {
      if (known.isMine(cell)) {
        layout.set(cell);
      }
    }
    return layout;
  }

  /** Propagates, then says whether the clues can all be right, whatever the total. */
  public boolean fitsClues(Knowledge known, Meter meter) {
    return components(known, new CountAllowance(meter)).isPresent();
  }

  private List<Trellis> componentsOrRefuse(Knowledge known, Meter meter) {
    return components(known, new CountAllowance(meter)).orElseThrow(known::noLayout);
  }

  private Optional<List<Trellis>> components(Knowledge known, CountAllowance allowance) {
    if (!known.propagate()) {
      return Optional.empty();
    }
    if (!known.grid().equals(lastGrid)) {
      lastGrid = known.grid();
      visitedIn = new int[lastGrid.area()];
      place = new int[lastGrid.area()];
      forget();
    }
    visit++;
    List<Trellis> components = new ArrayList<>();
    int frontier = 0;
    for (int i = 0; i < known.clues().size(); i++) {
      int clue = known.clues().get(i);
      if (known.isClue(clue) && visitedIn[clue] != visit) {
        walk(known, clue);
        frontier += cells.size();
        if (frontier > MAX_FRONTIER) {
          throw CountAllowance.tooTangled();
        }
        allowance.meter().spend(1 + cells.size() / CELLS_PER_STEP);
        Trellis component = trellisOfWalk(known, allowance);
        if (!component.hasLayouts()) {
          known.blame(clue);
          return Optional.empty();
        }
        components.add(component);
      }
    }
    return Optional.of(components);
  }

  /** Collects the clues and cells of one component, breadth first. */
  private void walk(Knowledge known, int firstClue) {
    clues.clear();
    cells.clear();
    clues.add(firstClue);
    visitedIn[firstClue] = visit;
    place[firstClue] = 0;
    for (int next = 0; next < clues.size() && cells.size() <= MAX_FRONTIER; next++) {
      for (int cell : known.grid().neighbors(clues.get(next))) {
        if (known.isUnknown(cell) && visitedIn[cell] != visit) {
          visitedIn[cell] = visit;
          cells.add(cell);
          addCluesOf(known, cell);
        }
      }
    }
  }

  private void addCluesOf(Knowledge known, int cell) {
    for (int clue : known.grid().neighbors(cell)) {
      if (known.isOpen(clue) && visitedIn[clue] != visit) {
        visitedIn[clue] = visit;
        place[clue] = clues.size();
        clues.add(clue);
      }
    }
  }

  private Trellis trellisOfWalk(Knowledge known, CountAllowance allowance) {
    int[] description = new int[2 * clues.size() + cells.size()];
    for (int i = 0; i < clues.size(); i++) {
      description[2 * i] = ~clues.get(i);
      description[2 * i + 1] = known.need(clues.get(i));
    }
    for (int i = 0; i < cells.size(); i++) {
      description[2 * clues.size() + i] = cells.get(i);
    }
    // A buffer compares by content, which an array does not.
    IntBuffer key = IntBuffer.wrap(description);
    Trellis trellis = remembered.get(key);
    if (trellis == null) {
      allowance.meter().spend(1 + cells.size() / 2);
      allowance.hold((long) description.length * BYTES_PER_ENTRY);
      trellis = TrellisBuilder.build(new Component(known, clues, cells, place), allowance);
      rememberedBytes += trellis.bytes() + (long) description.length * BYTES_PER_ENTRY;
      remembered.put(key, trellis);
      if (rememberedBytes > IndexedGrid.cacheBytes(allowance.meter())) {
        forget();
      }
    }
    return trellis;
  }

  private void forget() {
    remembered.clear();
    rememberedBytes = 0;
  }
}
