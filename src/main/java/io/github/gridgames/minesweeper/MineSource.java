package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.minesweeper.internal.Faces;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;

/**
 * Where a board's mines come from: a given layout, or a placer, whose answers are checked here. An
 * error message may reach a player, so it never says where a hidden mine is. Immutable.
 */
record MineSource(
    Grid grid,
    int mineCount,
    Optional<Layout> given,
    Optional<MinePlacer> placer,
    Optional<MinePlacer.Mover> mover,
    PlayerView.Start start) {
  MineSource {
    grid.checkMineCount(mineCount);
  }

  static MineSource of(Grid grid, int mineCount, MinePlacer placer) {
    Optional<MinePlacer.Mover> mover = moverOf(requireNonNull(placer, "placer"));
    PlayerView.Start start =
        placer.promisesOpening() ? PlayerView.Start.OPENING : PlayerView.Start.SAFE;
    return new MineSource(grid, mineCount, Optional.empty(), Optional.of(placer), mover, start);
  }

  static MineSource of(Layout given) {
    PlayerView.Start start =
        given.start().isPresent() ? PlayerView.Start.SAFE : PlayerView.Start.RISKY;
    int mineCount = given.mines().size();
    return new MineSource(
        given.grid(), mineCount, Optional.of(given), Optional.empty(), Optional.empty(), start);
  }

  static Optional<MinePlacer.Mover> moverOf(MinePlacer placer) {
    return Answers.from("The placer's mover()", placer.mover());
  }

  Layout place(int firstClick) {
    Cell cell = grid.cellAt(firstClick);
    BitSet mines = checked(placer.orElseThrow().place(grid, mineCount, cell));
    if (mines.get(firstClick)) {
      throw new IllegalStateException("The placer put a mine on the first click, " + cell);
    }
    return new Layout(grid, mines, firstClick);
  }

  /** Asks where the mines are to be when the cells are revealed. */
  Layout move(Layout layout, PlayerView view, int[] cells) {
    Set<Cell> answer =
        mover.orElseThrow().move(view, layout.mines(), CellList.of(cells, grid.cols()));
    Layout moved = new Layout(grid, checked(answer), Layout.NO_START);
    int[] around = grid.newBuffer();
    for (int cell = 0; cell < grid.area(); cell++) {
      short shown = view.face(cell);
      if ((shown >= 0 || shown == Faces.EXPLODED) && shown != moved.faceAt(cell, around)) {
        throw new IllegalStateException(
            String.format(
                "The placer moved the mines to a layout that does not fit the %s at %s",
                shown == Faces.EXPLODED ? "exploded mine" : shown, grid.cellAt(cell)));
      }
    }
    return new Layout(grid, moved.mineBits(), layout.startIndex());
  }

  private BitSet checked(Set<Cell> answer) {
    BitSet mines = new BitSet(grid.area());
    for (Cell mine : Answers.from("The placer", answer)) {
      if (mine == null || !grid.contains(mine)) {
        throw new IllegalStateException("The placer put a mine at " + mine + ", off the grid");
      }
      mines.set(grid.indexOf(mine));
    }
    if (mines.cardinality() != mineCount) {
      throw new IllegalStateException(
          String.format(
              "The placer returned a mine count of %s instead of %s",
              mines.cardinality(), mineCount));
    }
    return mines;
  }
}
