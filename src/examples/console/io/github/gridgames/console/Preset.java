package io.github.gridgames.console;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.Arrays;

/** The games of k in a row, with the rules that they have unless told otherwise. */
enum Preset {
  TICTACTOE("three-in-a-row"),
  GOMOKU("k-in-a-row 5"),
  RENJU("renju"),
  CONNECT4("gravity k-in-a-row 4"),
  ULTIMATE("ultimate"),
  VANISHING("vanishing 3 three-in-a-row"),
  CONNECT6("connect6"),
  PENTE("pente");

  private final WinStrategy usualRules;

  Preset(String rules) {
    usualRules = GameNotation.readRules(rules);
  }

  static Preset called(String name) {
    String plain = Options.lower(name).replace("-", "").replace("four", "4").replace("six", "6");
    return Arrays.stream(values())
        .filter(preset -> preset.name().equalsIgnoreCase(plain))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("There is no game called '" + name + "'"));
  }

  Game newGame(Options options) {
    Board board =
        options
            .size()
            .map(size -> new Board(size.rows(), size.cols()))
            .orElseGet(usualRules::startingBoard);
    int longestSide = Math.max(board.rows(), board.cols());
    WinStrategy rules =
        switch (this) {
          case TICTACTOE, GOMOKU -> line(options, Math.min(5, longestSide));
          case CONNECT4 -> new Gravity(line(options, Math.min(4, longestSide)));
          case VANISHING -> vanishing(options);
          default -> usualRules;
        };
    return new Game(board, options.has("misere") ? new Misere(rules) : rules);
  }

  private static WinStrategy vanishing(Options options) {
    int k = options.number("k").orElse(3);
    int marks = options.number("marks").orElse(k);
    if (marks < k) {
      throw new IllegalArgumentException(marks + " marks can make no line of " + k);
    }
    return new Vanishing(marks, line(options, k));
  }

  private static WinStrategy line(Options options, int usualLength) {
    int k = options.number("k").orElse(usualLength);
    return options.has("exact") ? new ExactlyKInARow(k) : new KInARow(k);
  }

  /** The rules that decide the moves, which misère leaves as they are. */
  static WinStrategy coreOf(WinStrategy rules) {
    return rules instanceof Misere misere ? coreOf(misere.rules()) : rules;
  }
}
