package io.github.gridgames.support;

import io.github.gridgames.Cell;
import io.github.gridgames.testkit.GridArbitraries;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Random;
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

  /**
   * Games under the built-in rules that allow every empty cell, on boards of up to the given side.
   */
  public static Arbitrary<Game> underBuiltInRules(int maxSide) {
    Arbitrary<Integer> sides = Arbitraries.integers().between(1, maxSide);
    return Combinators.combine(
            sides, sides, Arbitraries.integers().between(1, 5), Arbitraries.of(0, 1, 2, 3, 4))
        .flatAs(
            (rows, cols, k, kind) ->
                GridArbitraries.games(
                    new Board(rows, cols), rule(kind, Math.min(k, Math.max(rows, cols)))));
  }

  /** Games under every built-in rule, on boards of up to the given side. */
  public static Arbitrary<Game> underEveryRule(int maxSide) {
    Arbitrary<Integer> sides = Arbitraries.integers().between(1, maxSide);
    Arbitrary<Integer> kinds = Arbitraries.integers().between(0, 9);
    return Combinators.combine(
            sides, sides, Arbitraries.integers().between(1, 5), kinds, Arbitraries.longs())
        .as(
            (rows, cols, k, kind, seed) -> {
              int side = Math.max(rows, cols);
              WinStrategy core =
                  kind >= 8 && side >= 5 ? new Renju() : rule(kind % 5, Math.min(k, side));
              WinStrategy rules =
                  kind == 7
                      ? new Misere(new Gravity(core))
                      : kind % 3 == 0 ? new Gravity(core) : core;
              return playedAtRandom(new Game(new Board(rows, cols), rules), seed);
            });
  }

  /** Makes any number of legal moves, often to the end. */
  public static Game playedAtRandom(Game game, long seed) {
    Random random = new Random(seed);
    int moves = random.nextInt(game.board().emptyCells().size() * 3 / 2 + 1);
    for (; moves > 0 && game.state() instanceof InProgress state; moves--) {
      List<Cell> legal = state.legalMoves();
      game.play(legal.get(random.nextInt(legal.size())));
    }
    return game;
  }

  /** How many sequences there are of one move, of two, and so on. */
  public static long[] sequences(GameState start, int longest) {
    long[] counts = new long[longest];
    count(start, counts, 0);
    return counts;
  }

  private static void count(GameState state, long[] counts, int played) {
    if (state instanceof InProgress going) {
      counts[played] += going.legalMoves().size();
      if (played + 1 < counts.length) {
        going.legalMoves().forEach(move -> count(going.play(move), counts, played + 1));
      }
    }
  }

  /** As {@link #underEveryRule}, but some start from a position, and some end by declaration. */
  public static Arbitrary<Game> withStartsAndEndings(int maxSide) {
    Arbitrary<Integer> numbers = Arbitraries.integers().between(0, 7);
    return Combinators.combine(underEveryRule(maxSide), numbers, numbers)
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
