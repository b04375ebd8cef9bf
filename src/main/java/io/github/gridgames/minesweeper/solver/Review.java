package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Click;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinePlacer;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.Deducer;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Plays a game again, and judges each click by what had been shown before it. Not thread-safe. */
final class Review {
  private static final double ROUNDING = 1e-11;

  private final MinesweeperGame replay;
  private final Budget budget;
  private final IndexedGrid grid;
  private final Knowledge known;
  private final Deducer deducer;
  private final LayoutCounter counter = new LayoutCounter();
  private final boolean safeStart;

  /** The replay has no clicks yet. */
  private Review(MinesweeperGame replay, IndexedGrid grid, Budget budget) {
    this.replay = replay;
    this.grid = grid;
    this.budget = budget;
    PlayerView view = replay.view();
    safeStart = view.promisesSafeStart();
    known = Knowledge.of(grid, view);
    deducer = new Deducer(known);
  }

  static List<Verdict> of(MinesweeperGame game, Budget budget) {
    Grid source = game.view().grid();
    Meter meter = IndexedGrid.meterFor(budget, source);
    IndexedGrid grid = new IndexedGrid(source, meter);
    grid.reserveForGame(meter);
    List<Click> clicks;
    Optional<Layout> layout;
    int undos;
    // Other threads may play on. A later layout fits the clicks, unless one of them was undone.
    do {
      undos = game.undos();
      clicks = game.clicks();
      layout = game.layout();
    } while (undos != game.undos());
    if (layout.isEmpty()) {
      return List.of();
    }
    Review review = new Review(newGameOn(layout.get(), game.placer().isPresent()), grid, budget);
    List<Verdict> verdicts = new ArrayList<>();
    for (Click click : clicks) {
      Meter.checkInterrupt();
      review.play(click).ifPresent(verdicts::add);
    }
    return Collections.unmodifiableList(verdicts);
  }

  /** A game before its first click, with lives for every mine. */
  private static MinesweeperGame newGameOn(Layout layout, boolean byPlacer) {
    MinePlacer same = (grid, count, first) -> layout.mines();
    MinesweeperGame game =
        byPlacer
            ? new MinesweeperGame(layout.grid(), layout.mines().size(), same)
            : new MinesweeperGame(layout);
    return game.withLives(Integer.MAX_VALUE);
  }

  private Optional<Verdict> play(Click click) {
    boolean safeFirstClick = safeStart && replay.state() == MinesweeperState.NOT_STARTED;
    int[] targets = hiddenTargets(click);
    int lives = replay.lives();
    List<Cell> opened = replay.play(click);
    if (opened.isEmpty() && replay.lives() == lives) {
      return Optional.empty();
    }
    Verdict verdict =
        safeFirstClick || areSafe(targets) ? new Verdict(click, 0, 0) : byCount(click, targets);
    for (Cell cell : opened) {
      known.open(grid.indexOf(cell), replay.tile(cell).adjacentMines());
    }
    // A target that did not open has exploded.
    for (int cell : targets) {
      if (known.isUnknown(cell)) {
        known.settle(cell, true);
      }
    }
    return Optional.of(verdict);
  }

  private int[] hiddenTargets(Click click) {
    int index = grid.indexOf(click.cell());
    return click.kind() == Click.Kind.CHORD
        ? Arrays.stream(grid.neighbors(index))
            .filter(cell -> replay.tile(grid.cellAt(cell)).kind() == Tile.Kind.HIDDEN)
            .toArray()
        : new int[] {index};
  }

  /** Most clicks follow from one number or two, and need no count. */
  private boolean areSafe(int[] targets) {
    for (int cell : targets) {
      while (!known.isSafe(cell)) {
        if (deducer.nextByPatterns() == Deducer.NONE) {
          return false;
        }
      }
    }
    return true;
  }

  private Verdict byCount(Click click, int[] targets) {
    Meter meter = IndexedGrid.meterFor(budget, grid.source());
    grid.reserveForGame(meter);
    LayoutCount counted = counter.countOrRefuse(known, meter);
    double[] risks = counted.riskByCell(known);
    double worst = Arrays.stream(targets).mapToDouble(cell -> risks[cell]).max().orElseThrow();
    double least = worst;
    for (int cell = 0; cell < risks.length; cell++) {
      least = known.isUnknown(cell) || known.isSafe(cell) ? Math.min(least, risks[cell]) : least;
    }
    counted.settleProved(known);
    // Cells that are equally safe may differ in the last digits of their counts.
    return new Verdict(click, worst, least > worst * (1 - ROUNDING) ? worst : least);
  }
}
