package io.github.gridgames.console;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.IllegalMove;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The commands that both games share. It takes them past a game's end. */
abstract class GameConsole {
  static final String AFTER_THE_END = "Now: review, rematch, new, undo, save FILE or quit.";

  final Screen screen;
  final Coordinates coordinates = new Coordinates();

  GameConsole(Screen screen) {
    this.screen = screen;
  }

  abstract String help();

  abstract String prompt();

  abstract boolean isOver();

  /** Lets any bots move, and draws the game. */
  abstract void show();

  /** Obeys a move, or a command of this game alone. */
  abstract void obeyOwn(String command, String rest, String line);

  abstract void hint();

  abstract String review();

  abstract boolean undo();

  abstract boolean redo();

  abstract void rematch();

  abstract void save(String file);

  abstract void load(String file);

  final void begin() {
    screen.say(help());
    show();
  }

  /**
   * Obeys commands until {@code new}, and gives the words after that; empty if the player quits.
   */
  final Optional<List<String>> runUntilNew() {
    for (Optional<List<String>> line = ask(); line.isPresent(); line = ask()) {
      List<String> words = line.get();
      if (words.get(0).equalsIgnoreCase("new")) {
        return Optional.of(words.subList(1, words.size()));
      }
      try {
        obey(words);
      } catch (IllegalMove
          | IllegalArgumentException
          | BudgetExceeded
          | UncheckedIOException mistake) {
        screen.say(mistake.getMessage() + ".");
      }
    }
    return Optional.empty();
  }

  final void showAfter(Runnable change) {
    change.run();
    show();
  }

  private Optional<List<String>> ask() {
    return screen.ask(isOver() ? "over" : prompt());
  }

  private void obey(List<String> words) {
    String command = Options.lower(words.get(0));
    String rest = String.join(" ", words.subList(1, words.size()));
    switch (command) {
      case "help" -> screen.say(help());
      case "hint" -> hint();
      case "review" -> screen.say(isOver() ? review() : "The review comes after the end.");
      case "undo" -> showIf(undo(), "There is nothing to undo.");
      case "redo" -> showIf(redo(), "There is nothing to redo.");
      case "rematch" -> showAfter(this::rematch);
      case "load" -> showAfter(() -> load(rest));
      case "save" -> {
        save(rest);
        screen.say("Saved to " + rest + ".");
      }
      default -> obeyOwn(command, rest, String.join(" ", words));
    }
  }

  private void showIf(boolean changed, String otherwise) {
    if (changed) {
      show();
    } else {
      screen.say(otherwise);
    }
  }

  /** Rounding never turns a doubt into 0% or 100%. */
  static String percent(double share) {
    long percent = Math.round(100 * share);
    return (share == 0 || share == 1 ? percent : Math.max(1, Math.min(99, percent))) + "%";
  }
}
