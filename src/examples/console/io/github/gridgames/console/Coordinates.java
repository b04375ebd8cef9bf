package io.github.gridgames.console;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.tictactoe.CellOccupied;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and names cells: as {@code b2}, with a1 at the bottom left, or as {@code 1 1}, a row and a
 * column from 0 at the top left. Labels and names follow the form that the player last used.
 */
final class Coordinates {
  private static final int LETTERS = 26;
  private static final Pattern LETTERED = Pattern.compile("([a-z]{1,5})([0-9]+)");
  private static final Pattern NUMBERED = Pattern.compile("[ ,()]*(-?\\d+)[ ,()]+(-?\\d+)[ ,()]*");

  private static final Pattern IN_A_MESSAGE = Pattern.compile("\\((\\d+),(\\d+)\\)");

  private static final List<List<String>> SMALL_BOARDS =
      List.of(
          List.of("top left", "top", "top right"),
          List.of("left", "center", "right"),
          List.of("bottom left", "bottom", "bottom right"));

  private boolean lettered = true;

  /** Hands the typed cell to the move, and names it as typed if it is off the board or taken. */
  void play(String typed, int rows, Consumer<Cell> move) {
    Matcher letters = LETTERED.matcher(Options.lower(typed));
    Matcher numbers = NUMBERED.matcher(typed);
    if (!letters.matches() && !numbers.matches()) {
      String found = typed.isEmpty() ? "Name" : "'" + typed + "' is not";
      throw new IllegalArgumentException(
          found + " a cell such as b2 or 1 1; type help for the commands");
    }
    Cell cell =
        numbers.matches()
            ? cellOf(numbers)
            : new Cell(rows - Options.wholeNumber(letters.group(2)), columnOf(letters.group(1)));
    try {
      move.accept(cell);
    } catch (OutOfBounds refusal) {
      throw new IllegalArgumentException("Cell " + typed + " is not on the board", refusal);
    } catch (CellOccupied refusal) {
      throw new IllegalArgumentException(
          "Cell " + typed + " is occupied by " + refusal.mark(), refusal);
    }
    lettered = !numbers.matches();
  }

  static boolean isColumn(String typed) {
    return typed.matches("\\p{Alpha}{1,2}|\\d+");
  }

  /** A number is a column's label where those are numbers, and otherwise counts letters from 1. */
  int column(String typed) {
    return Character.isDigit(typed.charAt(0))
        ? Options.wholeNumber(typed) - (lettered ? 1 : 0)
        : columnOf(Options.lower(typed));
  }

  String columnLabel(int col) {
    if (!lettered) {
      return Integer.toString(col);
    }
    return (col < LETTERS ? "" : columnLabel(col / LETTERS - 1)) + (char) ('a' + col % LETTERS);
  }

  String rowLabel(int row, int rows) {
    return Integer.toString(lettered ? rows - row : row);
  }

  String nameOf(Cell cell, int rows) {
    return lettered ? columnLabel(cell.col()) + rowLabel(cell.row(), rows) : cell.toString();
  }

  String namesOf(List<Cell> cells, int rows) {
    return cells.stream().map(cell -> nameOf(cell, rows)).collect(joining(" "));
  }

  /** One of Ultimate's nine boards, by its cell on the 3x3 board of them all. */
  static String nameOfSmallBoard(Cell small) {
    return SMALL_BOARDS.get(small.row()).get(small.col());
  }

  /** Gives other names to the cells in a message of the library, which writes them as (1,2). */
  static String renameCells(String message, Function<Cell, String> names) {
    return IN_A_MESSAGE.matcher(message).replaceAll(found -> names.apply(cellOf(found)));
  }

  private static Cell cellOf(MatchResult numbers) {
    return new Cell(Options.wholeNumber(numbers.group(1)), Options.wholeNumber(numbers.group(2)));
  }

  private static int columnOf(String letters) {
    return letters.chars().reduce(0, (col, letter) -> col * LETTERS + letter - 'a' + 1) - 1;
  }
}
