package io.github.gridgames.minesweeper.solver;

import static io.github.gridgames.internal.Plural.count;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.proof.Proof;
import java.util.List;

/** Turns the solver's findings into hints, in words that a player can follow. */
final class Wording {
  /** A longer list would not be read; the hint's cells are there to be highlighted instead. */
  private static final int MAX_NAMED = 4;

  private final IndexedGrid grid;
  private final PlayerView view;

  Wording(IndexedGrid grid, PlayerView view) {
    this.grid = grid;
    this.view = view;
  }

  Hint firstClick(int index) {
    Cell cell = grid.cellAt(index);
    String why = "The first click is safe, and " + cell + " is the best place to start.";
    return new Hint(Hint.Kind.SAFE, cell, 0, List.of(), why);
  }

  Hint guess(int index, double risk) {
    Cell cell = grid.cellAt(index);
    long percent = MineOdds.percent(risk);
    String why =
        "No cell is sure to be safe. "
            + cell
            + " gives the best chance to win, with a risk of about "
            + percent
            + "%.";
    return new Hint(Hint.Kind.GUESS, cell, risk, List.of(), why);
  }

  Hint sureStep(Proof proof) {
    Cell cell = grid.cellAt(proof.cell());
    List<Cell> clues = proof.clues().stream().map(grid::cellAt).collect(toList());
    String reason;
    if (proof.usesTotal() || clues.size() > 2) {
      reason = byContradiction(proof, cell, clues);
    } else {
      reason = clues.size() == 1 ? bySingle(proof, clues.get(0)) : byPair(proof, clues);
    }
    String why = reason + " So " + cell + (proof.mine() ? " is a mine." : " is safe.");
    return proof.mine()
        ? new Hint(Hint.Kind.MINE, cell, 1, clues, why)
        : new Hint(Hint.Kind.SAFE, cell, 0, clues, why);
  }

  private String bySingle(Proof proof, Cell clue) {
    return "The "
        + name(clue)
        + (proof.mine()
            ? " has only " + count(number(clue), "covered neighbor") + "."
            : " touches no mine.");
  }

  /** A cell that both clues touch is never proved by two, as one of them would do. */
  private String byPair(Proof proof, List<Cell> clues) {
    boolean firstTouches = grid.areNeighbors(proof.clues().get(0), proof.cell());
    Cell own = clues.get(firstTouches ? 0 : 1);
    Cell other = clues.get(firstTouches ? 1 : 0);
    if (proof.mine()) {
      return "The "
          + name(other)
          + " allows only "
          + count(number(other), "mine")
          + " in the cells that it shares with the "
          + name(own)
          + ", which then needs all its other covered neighbors.";
    }
    return "The "
        + name(other)
        + " needs "
        + count(number(own), "mine")
        + " in the cells that it shares with the "
        + name(own)
        + ", which then has no more.";
  }

  private String byContradiction(Proof proof, Cell cell, List<Cell> clues) {
    String suppose = "If " + cell + (proof.mine() ? " were safe, " : " were a mine, ");
    String total = "the total of " + count(view.mineCount(), "mine");
    if (clues.isEmpty()) {
      return suppose + total + " could not be right.";
    }
    if (proof.usesTotal()) {
      return suppose + list(clues) + " could not agree with " + total + ".";
    }
    return suppose + list(clues) + " could not all be right.";
  }

  private String list(List<Cell> clues) {
    String last = "the " + name(clues.get(clues.size() - 1));
    if (clues.size() > MAX_NAMED) {
      return clues.size() + " numbers, from the " + name(clues.get(0)) + " to " + last + ",";
    }
    String others =
        clues.stream()
            .limit(clues.size() - 1L)
            .map(clue -> "the " + name(clue))
            .collect(joining(", "));
    return others.isEmpty() ? last : others + " and " + last;
  }

  private String name(Cell clue) {
    return number(clue) + " at " + clue;
  }

  private int number(Cell clue) {
    return view.tile(clue).adjacentMines();
  }
}
