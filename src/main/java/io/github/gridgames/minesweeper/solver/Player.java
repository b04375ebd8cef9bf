package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import java.util.List;

/** Chooses moves on one grid, from what a player sees. It always answers. Not thread-safe. */
final class Player {
  private final Field field;
  private final Counter counter;
  private final Budget budget;

  Player(Grid grid, Budget budget) {
    this.budget = budget;
    field = new Field(grid);
    counter = new Counter(field);
  }

  Cell choose(PlayerView view) {
    Meter meter = new Meter(budget);
    if (view.state() == MinesweeperState.NOT_STARTED) {
      return field.cellAt(FirstMove.choose(field, view, meter));
    }
    Knowledge known = Knowledge.of(field, view);
    int safe = new Deducer(known).nextByPatterns();
    try {
      // Even with a safe cell at hand, this is what refuses a view that no layout fits.
      Census census = counter.countOrRefuse(known, safe == Deducer.NONE ? meter : meter.share(0.1));

      return field.cellAt(
          safe == Deducer.NONE ? new Guesser(known, counter, meter).choose(census) : safe);
    } catch (BudgetExceeded tooHard) {
      return field.cellAt(safe == Deducer.NONE ? roughlySafest(known) : safe);
    }
  }

  void playOut(MinesweeperGame game) {
    for (PlayerView view = game.view(); !isOver(view); view = game.view()) {
      reveal(game, choose(view));
      revealSafeCells(game);
    }
  }

  static boolean isOver(PlayerView view) {
    return view.state() == MinesweeperState.WON || view.state() == MinesweeperState.LOST;
  }

  /** Learns from each reveal as it goes, so that a large board is not read again for each move. */
  void revealSafeCells(MinesweeperGame game) {
    PlayerView view = game.view();
    if (view.state() != MinesweeperState.IN_PROGRESS) {
      return;
    }
    Knowledge known = Knowledge.of(field, view);
    Deducer deducer = new Deducer(known);
    for (int cell = nextSafe(deducer); cell != Deducer.NONE; cell = nextSafe(deducer)) {
      List<Cell> opened = reveal(game, field.cellAt(cell));
      if (opened.isEmpty() || game.isOver()) {
        return;
      }
      for (Cell shown : opened) {
        known.open(field.indexOf(shown), game.tile(shown).adjacentMines());
      }
    }
  }

  private int nextSafe(Deducer deducer) {
    Meter.checkInterrupt();
    int cell = deducer.nextByPatterns();
    try {
      return cell != Deducer.NONE ? cell : deducer.next(counter, new Meter(budget).share(0.1));
    } catch (BudgetExceeded tooHard) {
      return Deducer.NONE;
    }
  }

  private static List<Cell> reveal(MinesweeperGame game, Cell cell) {
    if (game.tile(cell).kind() == Tile.Kind.FLAGGED) {
      game.toggleFlag(cell);
    }
    return game.reveal(cell);
  }

  /** With no count to go by, a cell is as risky as its worst clue, or else as the average cell. */
  private int roughlySafest(Knowledge known) {
    double[] risks = new double[field.area()];
    for (int i = 0; i < known.clues().size(); i++) {
      int clue = known.clues().get(i);
      for (int cell : field.neighbors(clue)) {
        if (known.isUnknown(cell)) {
          risks[cell] =
              Math.max(risks[cell], (double) known.need(clue) / known.unknownAround(clue));
        }
      }
    }
    for (int cell = 0; cell < risks.length; cell++) {
      risks[cell] =
          risks[cell] > 0 ? risks[cell] : (double) known.minesLeft() / known.unknownCount();
    }
    return Guesser.safest(known, risks);
  }
}
