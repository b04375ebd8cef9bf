package io.github.gridgames.gomocup;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Answers a manager's commands. One that gets ERROR changes nothing. */
final class Brain {
  private final Info info = new Info();

  /** The protocol knows no colors, so here the engine's stones are X. Null before START. */
  private Board stones;

  /** The lines of a BOARD that waits for its DONE, or null. */
  private List<String> setUp;

  /** Whether the last command was unknown, and so may have points and a DONE after it. */
  private boolean skipping;

  private MoveStrategy bot;
  private Info.Settings botSettings;

  /** Throws {@link CancellationException} in place of a move if the thread is interrupted. */
  Optional<String> answer(String line) {
    try {
      return line.isBlank() ? Optional.empty() : Optional.ofNullable(obey(line.strip()));
    } catch (IllegalArgumentException | IllegalMove refusal) {
      return Optional.of("ERROR " + refusal.getMessage());
    }
  }

  /** Returns null for a line that gets no answer. */
  private String obey(String line) {
    if (setUp != null && !line.equalsIgnoreCase("DONE")) {
      setUp.add(line);
      return null;
    }
    if (skipping && (line.matches("[-\\d].*") || line.equalsIgnoreCase("DONE"))) {
      skipping = !line.equalsIgnoreCase("DONE");
      return null;
    }
    skipping = false;
    String command = line.split("\\s", 2)[0];
    String rest = line.substring(command.length()).strip();
    return switch (command.toUpperCase(Locale.ROOT)) {
      case "START" -> start(numbers(rest, "size"));
      case "RECTSTART" -> start(numbers(rest, "width,height"));
      case "RESTART" -> start(stones().cols(), stones().rows());
      case "BEGIN" -> move(stones());
      case "TURN" -> move(place(stones(), numbers(rest, "x,y"), Mark.O));
      case "DONE" -> move(positionSetUp());
      case "TAKEBACK" -> takeBack(numbers(rest, "x,y"));
      case "ABOUT" -> "name=\"Grid Games\", version=\"1.0.0\"";
      case "BOARD" -> {
        setUp = new ArrayList<>();
        yield null;
      }
      case "INFO" -> {
        info.put(rest);
        yield null;
      }
      default -> {
        skipping = true;
        yield "UNKNOWN There is no command called '" + command + "'";
      }
    };
  }

  /** Takes a square's side, or a width and a height. */
  private String start(int... sides) {
    int cols = sides[0];
    int rows = sides[sides.length - 1];
    require(Math.min(rows, cols) >= 5, "A side must be at least 5, but is " + Math.min(rows, cols));
    stones = new Board(rows, cols);
    botSettings = null;
    return "OK";
  }

  private Board positionSetUp() {
    require(setUp != null, "DONE needs a BOARD before it");
    List<String> lines = setUp;
    setUp = null;
    Board position = new Board(stones().rows(), stones().cols());
    for (String line : lines) {
      int[] stone = numbers(line, "x,y,owner");
      require(stone[2] == 1 || stone[2] == 2, "The owner in '" + line + "' is neither 1 nor 2");
      position = place(position, stone, stone[2] == 1 ? Mark.X : Mark.O);
    }
    return position;
  }

  private String takeBack(int[] point) {
    Cell cell = cellAt(point);
    require(stones.markAt(cell).isPresent(), nameOf(cell) + " is empty");
    stones = stones.without(cell);
    return "OK";
  }

  private String move(Board position) {
    Info.Settings settings = info.settings();
    if (!settings.equals(botSettings)) {
      bot = new Minimax(settings.rules(), settings.budget()).forOneGame();
      botSettings = settings;
    }
    boolean black = position.cellsOf(Mark.X).size() >= position.cellsOf(Mark.O).size();
    Cell cell = black ? bot.choose(position, Mark.X) : bot.choose(swapColors(position), Mark.O);
    // A short search may end without looking at the flag.
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    stones = position.place(cell, Mark.X);
    return nameOf(cell);
  }

  private static Board swapColors(Board position) {
    Board swapped = new Board(position.rows(), position.cols());
    for (Mark mark : Mark.values()) {
      for (Cell cell : position.cellsOf(mark)) {
        swapped = swapped.place(cell, mark.opponent());
      }
    }
    return swapped;
  }

  private Board place(Board position, int[] point, Mark mark) {
    Cell cell = cellAt(point);
    require(position.markAt(cell).isEmpty(), nameOf(cell) + " is occupied");
    return position.place(cell, mark);
  }

  private Cell cellAt(int[] point) {
    Cell cell = new Cell(point[1], point[0]);
    require(stones().contains(cell), nameOf(cell) + " is off the board");
    return cell;
  }

  private static String nameOf(Cell cell) {
    return cell.col() + "," + cell.row();
  }

  private Board stones() {
    require(stones != null, "There is no game yet: send START first");
    return stones;
  }

  /** Reads as many numbers as the form has names. */
  private static int[] numbers(String text, String form) {
    require(
        text.matches(form.replace(",", " *, *").replaceAll("\\w+", "-?[0-9]{1,9}")),
        "Expected " + form + ", but found '" + text + "'");
    return Arrays.stream(text.split(" *, *")).mapToInt(Integer::parseInt).toArray();
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
