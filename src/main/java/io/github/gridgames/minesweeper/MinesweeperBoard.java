package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.text.GridPicture;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The space of a game: covered, flagged and open cells. It knows no win and no loss, so it suits
 * rules of your own, such as three lives. Not thread-safe; most users want {@link MinesweeperGame}.
 */
public final class MinesweeperBoard {
  private final Shape shape;
  private final int mineCount;
  private final @Nullable MinePlacer placer;
  private final PlayerView.Start start;
  private final short[] faces;

  /** Every uncovered cell in order. Its end is the flood's queue, and undo reads it backwards. */
  private final IntList uncovered = new IntList();

  private @Nullable Minefield layout;
  private int flagCount;
  private int explodedCount;

  /**
   * Creates a covered board. The mines are laid at the first reveal.
   *
   * @param grid the shape
   * @param mineCount how many mines
   * @param placer decides where they go
   * @throws IllegalArgumentException if the count is negative, or leaves no cell safe
   */
  public MinesweeperBoard(Grid grid, int mineCount, MinePlacer placer) {
    this(requireNonNull(grid, "grid").shape(), mineCount, requireNonNull(placer, "placer"), null);
  }

  MinesweeperBoard(Minefield layout) {
    this(layout.shape(), layout.mineCount(), null, layout);
  }

  private MinesweeperBoard(
      Shape shape, int mineCount, @Nullable MinePlacer placer, @Nullable Minefield layout) {
    shape.checkMineCount(mineCount);
    this.shape = shape;
    this.mineCount = mineCount;
    this.placer = placer;
    this.layout = layout;
    if (placer != null) {
      start = placer.promisesOpening() ? PlayerView.Start.OPENING : PlayerView.Start.SAFE;
    } else {
      start = requireNonNull(layout).hasStart() ? PlayerView.Start.SAFE : PlayerView.Start.RISKY;
    }
    faces = new short[shape.area()];
    Arrays.fill(faces, Faces.HIDDEN);
  }

  /**
   * Uncovers a hidden cell, laying the mines first if need be. A 0 floods outward, around flags; a
   * mine turns {@link Tile.Kind#EXPLODED}. Any cell that is not hidden is left alone.
   *
   * @param cell where
   * @return the safe cells opened, in breadth-first order
   * @throws OutOfBounds if the cell is off the grid or in a hole
   * @throws IllegalStateException if the placer's answer is wrong; no mines are laid then
   */
  public List<Cell> reveal(Cell cell) {
    int index = shape.indexOf(cell);
    if (needsMinesFor(index)) {
      lay(askPlacer(index));
    }
    int before = uncoveredCount();
    uncover(index);
    return openedSince(before);
  }

  /**
   * Puts a flag on a hidden cell, or takes it off. An uncovered cell is left alone.
   *
   * @param cell where
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public void toggleFlag(Cell cell) {
    toggleFlag(shape.indexOf(cell));
  }

  /** Returns whether anything changed. */
  boolean toggleFlag(int index) {
    boolean hidden = isHidden(index);
    if (!hidden && faces[index] != Faces.FLAGGED) {
      return false;
    }
    faces[index] = hidden ? Faces.FLAGGED : Faces.HIDDEN;
    flagCount += hidden ? 1 : -1;
    return true;
  }

  /**
   * Looks at a cell.
   *
   * @param cell where
   * @return a tile that is hidden, flagged, open or exploded
   * @throws OutOfBounds if the cell is off the grid or in a hole
   */
  public Tile tile(Cell cell) {
    return Faces.tile(faces[shape.indexOf(cell)]);
  }

  /** {@return how many safe cells are still covered, flagged ones too} */
  public int hiddenSafeCells() {
    return shape.cellCount() - mineCount - (uncovered.size() - explodedCount);
  }

  /** {@return how many flags stand} */
  public int flagCount() {
    return flagCount;
  }

  /** {@return the mines, with the first click as their start; empty until they are laid} */
  public Optional<Layout> layout() {
    return mines().map(Layout::new);
  }

  /**
   * Copies what the player sees, for a client or a solver. The view is never lost: an exploded mine
   * is one that the player knows. Once every safe cell is open it is won, with the rest flagged.
   *
   * @return the view, which later changes leave alone
   */
  public PlayerView view() {
    if (hiddenSafeCells() == 0) {
      return viewOf(MinesweeperState.WON, Faces.flagHidden(faces(), shape));
    }
    return viewOf(
        uncovered.isEmpty() ? MinesweeperState.NOT_STARTED : MinesweeperState.IN_PROGRESS, faces());
  }

  PlayerView viewOf(MinesweeperState state, short[] shown) {
    return new PlayerView(shape, mineCount, state, shown, start);
  }

  /** Returns the tiles, drawn as {@link PlayerView#toString()} does. */
  @Override
  public String toString() {
    return GridPicture.captioned(shape, index -> Faces.symbol(faces[index]));
  }

  boolean needsMinesFor(int index) {
    return layout == null && isHidden(index);
  }

  /** Changes nothing, so a game can call it while others read the board. */
  Minefield askPlacer(int click) {
    Cell firstClick = shape.cellAt(click);
    Set<Cell> answer = requireNonNull(placer).place(new Grid(shape), mineCount, firstClick);
    BitSet mines = new BitSet(shape.area());
    for (Cell mine : Answers.from("The placer", answer)) {
      if (mine == null || !shape.contains(mine)) {
        throw new IllegalStateException("The placer put a mine at " + mine + ", off the grid");
      }
      mines.set(shape.indexOf(mine));
    }
    if (mines.get(click)) {
      throw new IllegalStateException("The placer put a mine on the first click, " + firstClick);
    }
    if (mines.cardinality() != mineCount) {
      throw new IllegalStateException(
          "The placer returned a mine count of "
              + mines.cardinality()
              + " instead of "
              + mineCount);
    }
    return new Minefield(shape, mines, click);
  }

  void lay(Minefield mines) {
    layout = mines;
  }

  /** Uncovers those of the cells that are hidden, and floods from all of them at once. */
  void uncover(int... cells) {
    int next = uncovered.size();
    for (int cell : cells) {
      enqueueIfHidden(cell);
    }
    int[] around = shape.newBuffer();
    for (; next < uncovered.size(); next++) {
      int cell = uncovered.get(next);
      Minefield mines = requireNonNull(layout);
      if (mines.isMine(cell)) {
        faces[cell] = Faces.EXPLODED;
        explodedCount++;
        continue;
      }
      int count = shape.neighbors(cell, around);
      faces[cell] = (short) mines.minesAmong(around, count);
      for (int i = 0; faces[cell] == 0 && i < count; i++) {
        enqueueIfHidden(around[i]);
      }
    }
  }

  private void enqueueIfHidden(int cell) {
    if (isHidden(cell)) {
      // Any open face keeps the cell from being queued twice; its turn brings the true one.
      faces[cell] = 0;
      uncovered.add(cell);
    }
  }

  /** The safe cells uncovered since {@link #uncoveredCount} was the given number. */
  List<Cell> openedSince(int before) {
    int[] cells = uncovered.copyFrom(before);
    if (explodedCount > 0) {
      cells = Arrays.stream(cells).filter(cell -> faces[cell] != Faces.EXPLODED).toArray();
    }
    return CellList.of(cells, shape.cols());
  }

  /** Covers the latest cells again. With none left open, a placer's mines are taken up. */
  void coverBackTo(int count) {
    while (uncovered.size() > count) {
      int cell = uncovered.removeLast();
      explodedCount -= faces[cell] == Faces.EXPLODED ? 1 : 0;
      faces[cell] = Faces.HIDDEN;
    }
    if (count == 0 && hasPlacer()) {
      layout = null;
    }
  }

  boolean isHidden(int index) {
    return faces[index] == Faces.HIDDEN;
  }

  short face(int index) {
    return faces[index];
  }

  short[] faces() {
    return faces.clone();
  }

  int uncoveredCount() {
    return uncovered.size();
  }

  boolean hasExploded() {
    return explodedCount > 0;
  }

  boolean hasPlacer() {
    return placer != null;
  }

  Optional<Minefield> mines() {
    return Optional.ofNullable(layout);
  }

  Shape shape() {
    return shape;
  }

  int mineCount() {
    return mineCount;
  }
}
