package io.github.gridgames.console;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.Arrays;

/** The games of k in a row, with the size and the rules that they have unless told otherwise. */
enum Preset {
  TICTACTOE(3, 3),
  GOMOKU(15, 15),
  RENJU(15, 15),
  CONNECT4(6, 7),
  ULTIMATE(9, 9),
  VANISHING(3, 3),
  CONNECT6(19, 19),
  PENTE(19, 19);

  private final Options.Size usualSize;

  Preset(int rows, int cols) {
    usualSize = new Options.Size(rows, cols);
  }

  static Preset called(String name) {
    String plain = Options.lower(name).replace("-", "").replace("four", "4").replace("six", "6");
    return Arrays.stream(values())
        .filter(preset -> preset.name().equalsIgnoreCase(plain))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("There is no game called '" + name + "'"));
  }

  Game newGame(Options options) {
    Options.Size size = options.size().orElse(usualSize);
    int longestSide = Math.max(size.rows(), size.cols());
    WinStrategy rules =
        switch (this) {
          case TICTACTOE, GOMOKU -> line(options, Math.min(5, longestSide));
          case RENJU -> new Renju();
          case CONNECT4 -> new Gravity(line(options, Math.min(4, longestSide)));
          case ULTIMATE -> new Ultimate();
          case VANISHING -> vanishing(options);
          case CONNECT6 -> new Connect6();
          case PENTE -> new Pente();
        };
    Board board = new Board(size.rows(), size.cols());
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
