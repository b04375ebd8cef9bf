package io.github.gridgames.console;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.Hint;
import java.util.List;

/** Puts a hint in words of the console's own, which name cells as the player does. */
final class MineHints {
  private MineHints() {}

  static String explain(Hint hint, PlayerView view, Coordinates coordinates) {
    int rows = view.grid().rows();
    String cell = coordinates.nameOf(hint.cell(), rows);
    List<Cell> open =
        hint.focus().stream().filter(seen -> view.tile(seen).kind() == Tile.Kind.OPEN).toList();
    String numbers = coordinates.namesOf(open, rows);
    boolean mine = hint.kind() == Hint.Kind.MINE;
    String suppose = "If " + cell + (mine ? " were safe, " : " were a mine, ");
    String why =
        switch (hint.reason()) {
          case FIRST_CLICK -> "The first click cannot lose, and this is the best place to start.";
          case ONE_NUMBER ->
              "The %d at %s %s."
                  .formatted(
                      view.tile(open.get(0)).adjacentMines(),
                      numbers,
                      mine ? "needs all its covered neighbors" : "already touches all its mines");
          case TWO_NUMBERS -> suppose + "the numbers at " + numbers + " could not both be right.";
          case SEVERAL_NUMBERS ->
              suppose + "the numbers at " + numbers + " could not all be right.";
          case MINE_TOTAL -> suppose + "the mines could not add up to " + view.mineCount() + ".";
          case GUESS -> "No cell is sure to be safe.";
        };
    String step =
        switch (hint.kind()) {
          case SAFE -> hint.isWronglyFlagged() ? " is safe, and its flag is wrong." : " is safe.";
          case MINE -> " is a mine.";
          case GUESS ->
              " is the best guess, with a risk of " + GameConsole.percent(hint.risk()) + ".";
        };
    return why + "\nSo " + cell + step;
  }
}
