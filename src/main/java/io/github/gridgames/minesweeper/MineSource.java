package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.CellList;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a board's mines come from: a given layout, or a placer, whose answers are checked here. An
 * error message may reach a player, so it never says where a hidden mine is. Immutable.
 */
final class MineSource {
  private final Shape shape;
  private final int mineCount;
  private final @Nullable Minefield given;
  private final @Nullable MinePlacer placer;
  private final MinePlacer.@Nullable Mover mover;
  private final PlayerView.Start start;

  MineSource(Shape shape, int mineCount, MinePlacer placer) {
    shape.checkMineCount(mineCount);
    this.shape = shape;
    this.mineCount = mineCount;
    this.placer = requireNonNull(placer, "placer");
    given = null;
    mover = moverOf(placer).orElse(null);
    start = placer.promisesOpening() ? PlayerView.Start.OPENING : PlayerView.Start.SAFE;
  }

  MineSource(Minefield given) {
    this.given = given;
    shape = given.shape();
    mineCount = given.mineCount();
    shape.checkMineCount(mineCount);
    placer = null;
    mover = null;
    start = given.hasStart() ? PlayerView.Start.SAFE : PlayerView.Start.RISKY;
  }

  static Optional<MinePlacer.Mover> moverOf(MinePlacer placer) {
    return Answers.from("The placer's mover()", placer.mover());
  }

  Shape shape() {
    return shape;
  }

  int mineCount() {
    return mineCount;
  }

  Optional<Minefield> given() {
    return Optional.ofNullable(given);
  }

  Optional<MinePlacer> placer() {
    return Optional.ofNullable(placer);
  }

  boolean movesMines() {
    return mover != null;
  }

  PlayerView.Start start() {
    return start;
  }

  Minefield place(int firstClick) {
    Cell cell = shape.cellAt(firstClick);
    BitSet mines = checked(requireNonNull(placer).place(new Grid(shape), mineCount, cell));
    if (mines.get(firstClick)) {
      throw new IllegalStateException("The placer put a mine on the first click, " + cell);
    }
    return new Minefield(shape, mines, firstClick);
  }

  /** Asks where the mines are to be when the cells are revealed. */
  Minefield move(Minefield mines, PlayerView view, int[] cells) {
    BitSet moved =
        checked(requireNonNull(mover).move(view, mines.mines(), CellList.of(cells, shape.cols())));
    short[] faces = view.picture().faces();
    int[] around = shape.newBuffer();
    for (int cell = 0; cell < faces.length; cell++) {
      if (!fits(moved, cell, faces[cell], around)) {
        throw new IllegalStateException(
            "The placer moved the mines to a layout that does not fit the "
                + (faces[cell] == Faces.EXPLODED ? "exploded mine" : faces[cell])
                + " at "
                + shape.cellAt(cell));
      }
    }
    return new Minefield(shape, moved, mines.start());
  }

  private boolean fits(BitSet mines, int cell, short face, int[] around) {
    if (face < 0) {
      return face != Faces.EXPLODED || mines.get(cell);
    }
    int number = 0;
    for (int i = shape.neighbors(cell, around) - 1; i >= 0; i--) {
      number += mines.get(around[i]) ? 1 : 0;
    }
    return number == face && !mines.get(cell);
  }

  private BitSet checked(Set<Cell> answer) {
    BitSet mines = new BitSet(shape.area());
    for (Cell mine : Answers.from("The placer", answer)) {
      if (mine == null || !shape.contains(mine)) {
        throw new IllegalStateException("The placer put a mine at " + mine + ", off the grid");
      }
      mines.set(shape.indexOf(mine));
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
