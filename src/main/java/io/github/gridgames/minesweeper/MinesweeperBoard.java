package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.minesweeper.internal.Cover;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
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
  private final Shape shape;
  private final Cover cover;
  private @Nullable Minefield mines;

  /** The mines for the next reveal or chord, if a game knows them already. */
  private @Nullable Minefield nextMines;

  /**
   * Creates a covered board. The mines are laid at the first reveal.
   *
   * @param grid the shape
   * @param mineCount how many mines
   * @param placer decides where they go
   * @throws IllegalArgumentException if the count is negative, or leaves no cell safe
   */
  public MinesweeperBoard(Grid grid, int mineCount, MinePlacer placer) {
    this(new MineSource(requireNonNull(grid, "grid").shape(), mineCount, placer));
  }

  MinesweeperBoard(MineSource source) {
    this.source = source;
    shape = source.shape();
    cover = new Cover(shape);
    mines = source.given().orElse(null);
    if (mines != null && mines.hasStart()) {
      flood(mines, mines.start());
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
  Minefield minesFor(int[] targets) {
    if (mines == null) {
      return source.place(targets[0]);
    }
    return source.movesMines() ? source.move(mines, view(), targets) : mines;
  }

  /** Uncovers hidden cells, and spreads from every 0, breadth first. */
  private List<Cell> flood(Minefield field, int... targets) {
    int first = cover.uncoveredCount();
    for (int target : targets) {
      cover.uncover(target);
    }
    int[] around = shape.newBuffer();
    // The list of uncovered cells is the queue: it grows while it is read.
    for (int next = first; next < cover.uncoveredCount(); next++) {
      int cell = cover.uncoveredAt(next);
      if (field.isMine(cell)) {
        cover.explode(cell);
        continue;
      }
      int neighbors = shape.neighbors(cell, around);
      int number = field.minesAmong(around, neighbors);
      cover.showNumber(cell, number);
      for (int i = 0; number == 0 && i < neighbors; i++) {
        if (cover.isHidden(around[i])) {
          cover.uncover(around[i]);
        }
      }
    }
    return cover.openedSince(first);
  }

  /**
   * Puts a flag on a hidden cell, or takes it off. An uncovered cell is left alone.
   *
   * @param cell where
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public void toggleFlag(Cell cell) {
    for (int target : targetsOf(Click.Kind.FLAG, cell)) {
      cover.toggleFlag(target);
    }
  }

  /** The cells that a click changes, before any flood; none if it is wasted. */
  int[] targetsOf(Click.Kind kind, Cell clicked) {
    int cell = shape.indexOf(clicked);
    return switch (kind) {
      case REVEAL -> cover.isHidden(cell) ? new int[] {cell} : NO_CELLS;
      case FLAG -> cover.isHidden(cell) || cover.isFlagged(cell) ? new int[] {cell} : NO_CELLS;
      case CHORD -> {
        int[] around = shape.neighbors(cell);
        long marked =
            Arrays.stream(around).filter(n -> cover.isFlagged(n) || cover.isExploded(n)).count();
        boolean ready = cover.isOpen(cell) && marked == cover.face(cell);
        yield ready ? Arrays.stream(around).filter(cover::isHidden).toArray() : NO_CELLS;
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
    return Faces.tile(shownAt(shape.indexOf(cell), state));
  }

  /** {@return how many safe cells are still covered, flagged ones too} */
  public int hiddenSafeCells() {
    int open = cover.uncoveredCount() - cover.explodedCount();
    return shape.cellCount() - source.mineCount() - open;
  }

  /** Never lost, as only a game counts lives. */
  MinesweeperState state() {
    if (cover.uncoveredCount() == 0) {
      return MinesweeperState.NOT_STARTED;
    }
    return hiddenSafeCells() == 0 ? MinesweeperState.WON : MinesweeperState.IN_PROGRESS;
  }

  /** {@return how many flags stand} */
  public int flagCount() {
    return cover.flagCount();
  }

  /** {@return the mines, with the first click as their start; empty until they are laid} */
  public Optional<Layout> layout() {
    return mines().map(Layout::new);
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
    short[] faces = cover.faces();
    for (int cell = 0; state.isOver() && cell < faces.length; cell++) {
      faces[cell] = shownAt(cell, state);
    }
    return new PlayerView(shape, source.mineCount(), state, faces, source.start());
  }

  private short shownAt(int cell, MinesweeperState state) {
    return state.isOver()
        ? Faces.atTheEnd(cover.face(cell), requireNonNull(mines).isMine(cell), state)
        : cover.face(cell);
  }

  /** Returns the tiles, drawn as {@link PlayerView#toString()} does. */
  @Override
  public String toString() {
    return view(MinesweeperState.IN_PROGRESS).toString();
  }

  void setNextMines(@Nullable Minefield known) {
    nextMines = known;
  }

  /** Covers the latest cells again. Once all are covered, a placer must lay the mines anew. */
  void coverBackTo(int count) {
    cover.coverBackTo(count);
    if (count == 0) {
      mines = source.given().orElse(null);
    }
  }

  Optional<Minefield> mines() {
    return Optional.ofNullable(mines);
  }

  MineSource source() {
    return source;
  }

  Cover cover() {
    return cover;
  }
}
