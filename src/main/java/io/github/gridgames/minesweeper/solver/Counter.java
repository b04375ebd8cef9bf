package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Counts the layouts that fit some knowledge. It remembers islands from one count to the next, as
 * looking ahead changes only one or two. Not thread-safe.
 */
final class Counter {
  /** Beyond this, counts could overflow {@link Wide}. */
  private static final int MAX_FRONTIER = 20_000;

  private static final long MAX_REMEMBERED_BYTES = 4L << 20;
  private static final int BYTES_PER_ENTRY = 64;
  private static final int CELLS_PER_STEP = 8;

  private final Field field;
  private final int[] visitedIn;
  private final int[] place;
  private final IntList clues = new IntList();
  private final IntList cells = new IntList();
  private final Map<IntBuffer, Trellis> remembered = new HashMap<>();
  private long rememberedBytes;
  private int visit;

  Counter(Field field) {
    this.field = field;
    visitedIn = new int[field.area()];
    place = new int[field.area()];
  }

  /** Propagates, then counts. Empty if no layout fits. */
  Optional<Census> count(Knowledge known, Meter meter) {
    Room room = new Room(meter);
    return islands(known, room)
        .flatMap(islands -> Census.of(islands, known.unknownCount(), known.minesLeft(), room));
  }

  /** As {@link #count}, for a user's view. */
  Census countOrRefuse(Knowledge known, Meter meter) {
    int mineCount = known.mineCount();
    return count(known, meter).orElseThrow(() -> noLayout(mineCount));
  }

  static IllegalArgumentException noLayout(int mineCount) {
    return new IllegalArgumentException(
        "No layout fits the view: its numbers contradict each other, or the total of " + mineCount);
  }

  /** Propagates, then says whether the clues can all be right, whatever the total. */
  boolean fitsClues(Knowledge known, Meter meter) {
    return islands(known, new Room(meter)).isPresent();
  }

  private Optional<List<Trellis>> islands(Knowledge known, Room room) {
    if (!known.propagate()) {
      return Optional.empty();
    }
    visit++;
    List<Trellis> islands = new ArrayList<>();
    int frontier = 0;
    for (int i = 0; i < known.clues().size(); i++) {
      int clue = known.clues().get(i);
      if (known.isClue(clue) && visitedIn[clue] != visit) {
        walk(known, clue);
        frontier += cells.size();
        if (frontier > MAX_FRONTIER) {
          throw Room.tooTangled();
        }
        room.meter().spend(1 + cells.size() / CELLS_PER_STEP);
        Trellis island = trellisOfWalk(known, room);
        if (!island.hasLayouts()) {
          return Optional.empty();
        }
        islands.add(island);
      }
    }
    return Optional.of(islands);
  }

  /** Collects the clues and cells of one island, breadth first. */
  private void walk(Knowledge known, int firstClue) {
    clues.clear();
    cells.clear();
    clues.add(firstClue);
    visitedIn[firstClue] = visit;
    for (int next = 0; next < clues.size() && cells.size() <= MAX_FRONTIER; next++) {
      for (int cell : field.neighbors(clues.get(next))) {
        if (known.isUnknown(cell) && visitedIn[cell] != visit) {
          visitedIn[cell] = visit;
          place[cell] = cells.size();
          cells.add(cell);
          addCluesOf(known, cell);
        }
      }
    }
  }

  private void addCluesOf(Knowledge known, int cell) {
    for (int clue : field.neighbors(cell)) {
      if (known.isOpen(clue) && visitedIn[clue] != visit) {
        visitedIn[clue] = visit;
        clues.add(clue);
      }
    }
  }

  private Trellis trellisOfWalk(Knowledge known, Room room) {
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
      room.meter().spend(1 + cells.size() / 2);
      trellis = TrellisBuilder.build(new Island(known, clues, cells, place), room);
      rememberedBytes += trellis.bytes() + (long) description.length * BYTES_PER_ENTRY;
      remembered.put(key, trellis);
      if (rememberedBytes > MAX_REMEMBERED_BYTES) {
        remembered.clear();
        rememberedBytes = 0;
      }
    }
    return trellis;
  }
}
