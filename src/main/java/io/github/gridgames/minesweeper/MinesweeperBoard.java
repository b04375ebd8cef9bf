package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.internal.Faces;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a game: hidden, flagged and open. It lays the mines at the first reveal, and floods.
 * It knows no loss and no history, so it suits rules of your own. Not thread-safe; most users want
 * {@link MinesweeperGame}.
 */
public final class MinesweeperBoard {
  private static final int[] NO_CELLS = {};

  private final MineSource source;
  private final Grid grid;

  /** The {@link Faces face} of each cell. It tells nothing of a mine that is still covered. */
  private final short[] faces;

  /** The open and exploded cells, in order. A flood uses it as a queue, and undo as a stack. */
  private final IntList uncovered = new IntList();

  private int flagCount;
  private int explodedCount;
  private @Nullable Layout mines;

  /** The mines for the next reveal or chord, if a game knows them already. */
  private @Nullable Layout nextMines;

  /**
   * Creates a covered board. The mines are laid at the first reveal.
   *
   * @param grid the shape
   * @param mineCount how many mines
   * @param placer decides where they go
   * @throws IllegalArgumentException if the count is negative, or leaves no cell safe
   */
  public MinesweeperBoard(Grid grid, int mineCount, MinePlacer placer) {
    this(MineSource.of(requireNonNull(grid, "grid"), mineCount, placer));
  }

  MinesweeperBoard(MineSource source) {
    this.source = source;
    grid = source.grid();
    faces = new short[grid.area()];
    Arrays.fill(faces, Faces.HIDDEN);
    mines = source.given().orElse(null);
    if (mines != null && mines.start().isPresent()) {
      flood(mines, mines.startIndex());
    }
  }

  /**
   * Uncovers a hidden cell, laying the mines first if need be. A 0 floods outward, around flags; a
   * mine turns {@link Tile.Kind#EXPLODED}. Any cell that is not hidden is left alone.
   *
   * @param cell where
   * @return the safe cells opened, in breadth-first order
   * @throws OutOfBounds if the cell is off the grid or in a hole
   * @throws IllegalStateException if the placer's answer is wrong; nothing changes then
   * @throws BudgetExceeded if the placer searches, and runs out; nothing changes then
   */
  public List<Cell> reveal(Cell cell) {
    return uncover(targetsOf(Click.Kind.REVEAL, cell));
  }

  /** As {@link MinesweeperGame#chord}. */
  List<Cell> chord(Cell cell) {
    return uncover(targetsOf(Click.Kind.CHORD, cell));
  }

  private List<Cell> uncover(int[] targets) {
    if (targets.length == 0) {
      return List.of();
    }
    mines = nextMines != null ? nextMines : minesFor(targets);
    nextMines = null;
    return flood(mines, targets);
  }

  /** Asks the placer, at the first reveal or if it moves mines. This changes nothing. */
  Layout minesFor(int[] targets) {
    if (mines == null) {
      return source.place(targets[0]);
    }
    return source.mover().isPresent() ? source.move(mines, view(), targets) : mines;
  }

  /** Uncovers hidden cells, and spreads from every 0, breadth first. */
  private List<Cell> flood(Layout layout, int... targets) {
    int first = uncovered.size();
    for (int target : targets) {
      lift(target);
    }
    int[] around = grid.newBuffer();
    // The list of uncovered cells is the queue: it grows while it is read.
    for (int next = first; next < uncovered.size(); next++) {
      int cell = uncovered.get(next);
      if (layout.mineBits().get(cell)) {
        faces[cell] = Faces.EXPLODED;
        explodedCount++;
        continue;
      }
      int neighbors = grid.neighbors(cell, around);
      faces[cell] = (short) layout.minesAmong(around, neighbors);
      for (int i = 0; faces[cell] == 0 && i < neighbors; i++) {
        if (isHidden(around[i])) {
          lift(around[i]);
        }
      }
    }
    int[] cells = uncovered.copyFrom(first);
    return CellList.of(
        explodedCount == 0 ? cells : Arrays.stream(cells).filter(this::isOpen).toArray(),
        grid.cols());
  }

  /** Queues a hidden cell, which counts as a 0 until its turn comes. */
  private void lift(int cell) {
    faces[cell] = 0;
    uncovered.add(cell);
  }

  /**
   * Puts a flag on a hidden cell, or takes it off. An uncovered cell is left alone.
   *
   * @param cell where
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public void toggleFlag(Cell cell) {
    for (int target : targetsOf(Click.Kind.FLAG, cell)) {
      flagCount += isHidden(target) ? 1 : -1;
      faces[target] = isHidden(target) ? Faces.FLAGGED : Faces.HIDDEN;
    }
  }

  /** The cells that a click changes, before any flood; none if it is wasted. */
  int[] targetsOf(Click.Kind kind, Cell clicked) {
    int cell = grid.indexOf(clicked);
    return switch (kind) {
      case REVEAL -> isHidden(cell) ? new int[] {cell} : NO_CELLS;
      case FLAG -> isHidden(cell) || faces[cell] == Faces.FLAGGED ? new int[] {cell} : NO_CELLS;
      case CHORD -> {
        int[] around = grid.neighbors(cell);
        long marked =
            Arrays.stream(around)
                .filter(n -> faces[n] == Faces.FLAGGED || faces[n] == Faces.EXPLODED)
                .count();
        boolean ready = isOpen(cell) && marked == faces[cell];
        yield ready ? Arrays.stream(around).filter(this::isHidden).toArray() : NO_CELLS;
      }
    };
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return a tile that is hidden, flagged, open or exploded
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public Tile tile(Cell cell) {
    return tile(cell, MinesweeperState.IN_PROGRESS);
  }

  Tile tile(Cell cell, MinesweeperState state) {
    return Faces.tile(shownAt(grid.indexOf(cell), state));
  }

  /** {@return how many safe cells are still covered, flagged ones too} */
  public int hiddenSafeCells() {
    int open = uncovered.size() - explodedCount;
    return grid.cellCount() - source.mineCount() - open;
  }

  /** Never lost, as only a game counts lives. */
  MinesweeperState state() {
    if (uncovered.isEmpty()) {
      return MinesweeperState.NOT_STARTED;
    }
    return hiddenSafeCells() == 0 ? MinesweeperState.WON : MinesweeperState.IN_PROGRESS;
  }

  /** {@return how many flags stand} */
  public int flagCount() {
    return flagCount;
  }

  /** {@return the mines, with the first click as their start; empty until they are laid} */
  public Optional<Layout> layout() {
    return Optional.ofNullable(mines);
  }

  /**
   * Copies what the player sees, for a client or a solver. The view is never lost: an exploded mine
   * is one that the player knows. Once every safe cell is open it is won, with the rest flagged.
   * Jackson writes a board as this view.
   *
   * @return the view, which later changes leave alone
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public PlayerView view() {
    return view(state());
  }

  PlayerView view(MinesweeperState state) {
    short[] shown = faces.clone();
    for (int cell = 0; state.isOver() && cell < faces.length; cell++) {
      shown[cell] = shownAt(cell, state);
    }
    return new PlayerView(grid, source.mineCount(), state, shown, source.start());
  }

  private short shownAt(int cell, MinesweeperState state) {
    return state.isOver()
        ? Faces.atTheEnd(faces[cell], requireNonNull(mines).mineBits().get(cell), state)
        : faces[cell];
  }

  /** Returns the tiles, drawn as {@link PlayerView#toString()} does. */
  @Override
  public String toString() {
    return view(MinesweeperState.IN_PROGRESS).toString();
  }

  void setNextMines(@Nullable Layout known) {
    nextMines = known;
  }

  /** Covers the latest cells again. Once all are covered, a placer must lay the mines anew. */
  void coverBackTo(int count) {
    while (uncovered.size() > count) {
      int cell = uncovered.removeLast();
      explodedCount -= faces[cell] == Faces.EXPLODED ? 1 : 0;
      faces[cell] = Faces.HIDDEN;
    }
    if (count == 0) {
      mines = source.given().orElse(null);
    }
  }

  MineSource source() {
    return source;
  }

  short face(int cell) {
    return faces[cell];
  }

  boolean isOpen(int cell) {
    return faces[cell] >= 0;
  }

  private boolean isHidden(int cell) {
    return faces[cell] == Faces.HIDDEN;
  }

  int uncoveredCount() {
    return uncovered.size();
  }

  int explodedCount() {
    return explodedCount;
  }
}
