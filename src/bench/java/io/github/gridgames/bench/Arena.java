package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import java.util.Locale;

/** A board and its rules, on which matches are played. */
public enum Arena {
  FREESTYLE(new KInARow(5)),
  STANDARD(new ExactlyKInARow(5)),
  RENJU(new Renju()),
  NINETEEN(new Board(19), new KInARow(5)),
  CLASSIC(new ThreeInARow()),
  MISERE(new Board(4), new Misere(new KInARow(3))),
  CONNECT4(new Gravity(new KInARow(4))),
  SQUARE(new Board(8), OwnRules.SQUARE),
  CARO(new Board(15), OwnRules.CARO),
  WRAPPED(new Board(11), OwnRules.WRAPPED),
  HEX(new Board(7), OwnRules.HEX),
  ULTIMATE(new Ultimate()),
  VANISHING(new Vanishing(3, new ThreeInARow())),
  CONNECT6(new Connect6()),
  PENTE(new Pente()),
  REVERSI(new OwnGames.Reversi(8));

  private final Board board;
  private final WinStrategy rules;

  Arena(WinStrategy rules) {
    this(rules.startingBoard(), rules);
  }

  Arena(Board board, WinStrategy rules) {
    this.board = board;
    this.rules = rules;
  }

  public static Arena named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  public Board board() {
    return board;
  }

  public WinStrategy rules() {
    return rules;
  }

  public Game after(List<Cell> opening) {
    Game game = new Game(board, rules);
    opening.forEach(game::play);
    return game;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
