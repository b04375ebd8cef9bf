package io.github.gridgames.support;

import io.github.gridgames.Cell;
import io.github.gridgames.testkit.GridArbitraries;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Games of k in a row for tests. */
public final class Games {
  private Games() {}

  /** A 3x3 cell by its number, counted by rows from 0. */
  public static Cell cell(int number) {
    return new Cell(number / 3, number % 3);
  }

  public static Game after(int... cells) {
    Game game = new Game(new ThreeInARow());
    for (int number : cells) {
      game.play(cell(number));
    }
    return game;
  }

  /** Games under every built-in rule, on boards of up to the given side. */
  public static Arbitrary<Game> underBuiltInRules(int maxSide) {
    Arbitrary<Integer> sides = Arbitraries.integers().between(1, maxSide);
    return Combinators.combine(
            sides,
            sides,
            Arbitraries.integers().between(1, 5),
            Arbitraries.integers().between(0, 8))
        .flatAs(
            (rows, cols, k, kind) ->
                GridArbitraries.games(new Board(rows, cols), rule(kind, k, Math.max(rows, cols))));
  }

  /** As {@link #underBuiltInRules}, but some start from a position, and some end by declaration. */
  public static Arbitrary<Game> withStartsAndEndings(int maxSide) {
    Arbitrary<Integer> numbers = Arbitraries.integers().between(0, 7);
    return Combinators.combine(underBuiltInRules(maxSide), numbers, numbers)
        .as((game, setUp, ending) -> ended(startingAfter(game, setUp), ending));
  }

  private static Game startingAfter(Game played, int count) {
    List<Cell> moves = played.moves();
    int setUp = Math.min(count, moves.size());
    GameState start = played.start();
    for (Cell move : moves.subList(0, setUp)) {
      start = start.play(move);
    }
    Game game = new Game(start.board(), played.rules());
    moves.subList(setUp, moves.size()).forEach(game::play);
    return game;
  }

  private static Game ended(Game game, int ending) {
    if (!game.isOver()) {
      Mark player = Mark.values()[ending % 2];
      switch (ending / 2) {
        case 1 -> game.resign(player);
        case 2 -> game.loseOnTime(player);
        case 3 -> game.agreeDraw();
        default -> {}
      }
    }
    return game;
  }

  private static WinStrategy rule(int kind, int longestK, int side) {
    int k = Math.min(longestK, side);
    return switch (kind) {
      case 0 -> k == 3 ? new ThreeInARow() : new KInARow(k);
      case 1 -> new ExactlyKInARow(k);
      case 2 -> new Misere(new KInARow(k));
      case 3 -> new Misere(new ExactlyKInARow(k));
      case 4 -> new Gravity(new KInARow(k));
      case 5 -> new Misere(new Gravity(new ExactlyKInARow(k)));
      case 6 -> new Gravity(new Misere(side < 5 ? new KInARow(k) : new Renju()));
      case 7 -> side < 5 ? new ExactlyKInARow(k) : new Renju();
      default -> new Misere(new Misere(new KInARow(k)));
    };
  }
}
