package io.github.gridgames.minesweeper.solver;

import static io.github.gridgames.internal.Plural.count;
import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import io.github.gridgames.minesweeper.solver.internal.proof.Proof;
import io.github.gridgames.minesweeper.solver.internal.proof.Tutor.Lesson;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the solver's findings into hints, in words that a player can follow. */
final class Wording {
  /** A player would not read a longer list of cells; {@link Hint#focus} has them all. */
  private static final int MAX_NAMED = 4;

  private static final double ONE_PERCENT = 0.01;

  private final Knowledge known;
  private final IndexedGrid grid;
  private final PlayerView view;

  Wording(Knowledge known, PlayerView view) {
    this.known = known;
    this.view = view;
    grid = known.grid();
  }

  Hint firstClick(Cell cell) {
    String why = "The first click is safe, and " + cell + " is the best place to start.";
    return withoutProof(cell, 0, Reason.FIRST_CLICK, why);
  }

  Hint guess(Cell cell, double risk) {
    String why =
        String.format(
            "No cell is sure to be safe. %s gives the best chance to win, with a risk of %s.",
            cell, inPercent(risk));
    return withoutProof(cell, risk, Reason.GUESS, why);
  }

  private Hint withoutProof(Cell cell, double risk, Reason reason, String why) {
    String advice = isFlagged(cell) ? " Take its flag off first." : "";
    return new Hint(cell, risk, reason, List.of(), List.of(), isFlagged(cell), why + advice);
  }

  private static String inPercent(double risk) {
    if (risk < ONE_PERCENT) {
      return "less than 1%";
    }
    return risk > 1 - ONE_PERCENT ? "more than 99%" : "about " + Math.round(100 * risk) + "%";
  }

  Hint sureStep(Lesson lesson) {
    Proof step = lesson.step();
    Cell cell = grid.cellAt(step.cell());
    String why =
        switch (step.reason()) {
          case ONE_NUMBER -> bySingle(step, lesson.mines());
          case TWO_NUMBERS -> byPair(step, lesson.mines());
          case SEVERAL_NUMBERS -> bySeveral(step, lesson.mines());
          default -> byTotal(step, lesson.mines());
        };
    StringBuilder text = new StringBuilder(why);
    text.setCharAt(0, Character.toUpperCase(why.charAt(0)));
    if (lesson.flagFree().usesTotal() && !step.usesTotal()) {
      text.append(" The mine total proves the flags.");
    }
    text.append(" So ").append(cell).append(step.mine() ? " is a mine" : " is safe");
    text.append(isFlagged(cell) ? ", and its flag is wrong." : ".");
    return new Hint(
        cell,
        step.mine() ? 1 : 0,
        step.reason(),
        cellsOf(Stream.concat(step.clues().stream(), lesson.mines().stream()).sorted()),
        cellsOf(lesson.flagFree().clues().stream()),
        isFlagged(cell),
        text.toString());
  }

  private String bySingle(Proof step, List<Integer> mines) {
    int clue = step.clues().get(0);
    if (step.mine()) {
      return known.name(clue)
          + " has only "
          + count(known.numberAt(clue), "covered neighbor")
          + ".";
    }
    if (mines.isEmpty()) {
      return known.name(clue) + " touches no mine.";
    }
    String all = mines.size() == 1 ? "its mine" : "its " + mines.size() + " mines";
    return known.name(clue) + " already touches " + all + places(mines) + ".";
  }

  private String byPair(Proof step, List<Integer> mines) {
    int near = step.nearClue(grid);
    int far = step.farClue(grid);
    String shared =
        count(known.numberAt(step.mine() ? far : near) - mines.size(), "mine")
            + " in the cells that it shares with "
            + known.name(near);
    return given(mines)
        + known.name(far)
        + (step.mine()
            ? " allows only " + shared + ", which then needs all its other covered neighbors."
            : " needs " + shared + ", which then has no more.");
  }

  private String bySeveral(Proof step, List<Integer> mines) {
    return given(mines) + suppose(step) + numbers(step.clues()) + " could not all be right.";
  }

  private String byTotal(Proof step, List<Integer> mines) {
    String total = "the total of " + count(view.mineCount(), "mine");
    String found = mines.isEmpty() ? "" : ", with " + mines.size() + " found";
    if (!step.clues().isEmpty()) {
      return suppose(step) + numbers(step.clues()) + " could not agree with " + total + found + ".";
    }
    if (step.mine()) {
      return total
          + found
          + (found.isEmpty() ? "" : ",")
          + " needs every covered cell that is left.";
    }
    return mines.isEmpty() ? "the mine total is 0." : total + " has been found.";
  }

  private String suppose(Proof step) {
    return "if " + grid.cellAt(step.cell()) + (step.mine() ? " were safe, " : " were a mine, ");
  }

  private String given(List<Integer> mines) {
    if (mines.size() >= MAX_NAMED) {
      return "with " + mines.size() + " mines found, ";
    }
    return mines.isEmpty()
        ? ""
        : (mines.size() == 1 ? "with a mine" : "with mines") + places(mines) + ", ";
  }

  private String places(List<Integer> mines) {
    return mines.size() > 2 * MAX_NAMED
        ? ""
        : " at " + list(mines, mine -> grid.cellAt(mine).toString());
  }

  private String numbers(List<Integer> clues) {
    if (clues.size() <= MAX_NAMED) {
      return list(clues, known::name);
    }
    String last = known.name(clues.get(clues.size() - 1));
    return clues.size() + " numbers, from " + known.name(clues.get(0)) + " to " + last + ",";
  }

  private static String list(List<Integer> cells, Function<Integer, String> name) {
    String last = name.apply(cells.get(cells.size() - 1));
    String others =
        String.join(", ", cells.stream().limit(cells.size() - 1L).map(name).collect(toList()));
    return others.isEmpty() ? last : others + " and " + last;
  }

  private List<Cell> cellsOf(Stream<Integer> indexes) {
    return indexes.map(grid::cellAt).collect(toList());
  }

  private boolean isFlagged(Cell cell) {
    return view.tile(cell).kind() == Tile.Kind.FLAGGED;
  }
}
