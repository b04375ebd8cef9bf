package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;
import java.util.function.IntFunction;

/** Games between two sides. Each opening is played twice, with the colors swapped. */
final class Match {
  /** A game need not end, so one of so many turns counts as drawn. */
  private static final int MAX_TURNS = 400;

  private final Arena arena;
  private final Contestant first;
  private final Contestant second;
  private final Timings firstTimes = new Timings();
  private final Timings secondTimes = new Timings();
  private int wins;
  private int draws;
  private int losses;

  /** The two games of an opening are not independent, so the interval is over pairs. */
  private final Mean points = new Mean();

  Match(Arena arena, Contestant first, Contestant second) {
    this.arena = arena;
    this.first = first;
    this.second = second;
  }

  void play(String title, Games games, IntFunction<List<Cell>> openings) {
    Progress progress = new Progress("openings", (games.to() - games.from() + 1) / 2);
    for (int pair = games.from() / 2; 2 * pair < games.to(); pair++) {
      List<Cell> opening = openings.apply(pair);
      try {
        points.add(50 * (playGame(opening, Mark.X) + playGame(opening, Mark.O)));
      } catch (IllegalStateException failure) {
        report(title + ", broken off in games " + 2 * pair + "-" + (2 * pair + 2));
        throw failure;
      }
      progress.advance(this::toString);
    }
    report(title);
  }

  /** The first side is X in every game, from the empty board. */
  void playAsX(String title, int games) {
    Progress progress = new Progress("games", games);
    for (int game = 0; game < games; game++) {
      points.add(100 * playGame(List.of(), Mark.X));
      progress.advance(this::toString);
    }
    report(title);
  }

  private void report(String title) {
    System.out.println(arena + ", " + title + ": " + this);
    System.out.println("  its turns, " + firstTimes + first.effort());
    System.out.println("  the other's, " + secondTimes + second.effort());
  }

  /** A game that one of the two cannot follow to its end counts as drawn. */
  private double playGame(List<Cell> opening, Mark firstSide) {
    Game game = arena.after(opening);
    first.newGame(game.board().rows());
    second.newGame(game.board().rows());
    boolean mustAlternate = first.needsAlternateTurns() || second.needsAlternateTurns();
    for (int turns = 0; turns < MAX_TURNS && !game.isOver(); turns++) {
      Mark side = game.turn();
      Contestant mover = side == firstSide ? first : second;
      mover.settle();
      try {
        (mover == first ? firstTimes : secondTimes).time(() -> playTurn(game, mover));
      } catch (IllegalStateException failure) {
        // Where it finds no move to try, Cloudict names a point that is taken or off the board.
        if (!(mover instanceof Cloudict)) {
          throw failure;
        }
        System.out.println("Counted as drawn: " + failure.getMessage());
        break;
      }
      if (mustAlternate && !game.isOver() && game.turn() == side) {
        break;
      }
    }
    if (game.winner().isEmpty()) {
      draws++;
      return 0.5;
    }
    if (game.winner().get() == firstSide) {
      wins++;
      return 1;
    }
    losses++;
    return 0;
  }

  /** All the moves of one turn, which at Connect6 are two. The rules check each. */
  private static GameState playTurn(Game game, Contestant mover) {
    do {
      Cell move = mover.move(game);
      try {
        game.play(move);
      } catch (IllegalMove refusal) {
        throw new IllegalStateException(
            game.turn() + " chose the illegal move " + move + " after " + game.moves(), refusal);
      }
    } while (game.state() instanceof InProgress state && state.movesInTurn() > 0);
    return game.state();
  }

  @Override
  public String toString() {
    return points + "% of the points (" + wins + " won, " + draws + " drawn, " + losses + " lost)";
  }
}
