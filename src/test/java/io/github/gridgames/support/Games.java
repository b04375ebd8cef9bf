package io.github.gridgames.support;

import io.github.gridgames.Cell;
import io.github.gridgames.testkit.GridArbitraries;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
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
            sides, sides, Arbitraries.integers().between(1, 5), Arbitraries.of(0, 1, 2, 3, 4))
        .flatAs(
            (rows, cols, k, kind) ->
                GridArbitraries.games(
                    new Board(rows, cols), rule(kind, Math.min(k, Math.max(rows, cols)))));
  }

  private static WinStrategy rule(int kind, int k) {
    return switch (kind) {
      case 0 -> k == 3 ? new ThreeInARow() : new KInARow(k);
      case 1 -> new ExactlyKInARow(k);
      case 2 -> new Misere(new KInARow(k));
      case 3 -> new Misere(new ExactlyKInARow(k));
      default -> new Misere(new Misere(new KInARow(k)));
    };
  }
}
