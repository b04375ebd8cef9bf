package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import java.util.List;
import java.util.function.IntFunction;

/** Games between two sides. Each opening is played twice, with the colors swapped. */
final class Match {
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

  void play(String title, int games, IntFunction<List<Cell>> openings) {
    Progress progress = new Progress("openings", (games + 1) / 2);
    for (int pair = 0; 2 * pair < games; pair++) {
      List<Cell> opening = openings.apply(pair);
      points.add(50 * (playGame(opening, Mark.X) + playGame(opening, Mark.O)));
      progress.advance(this::toString);
    }
    System.out.println(arena + ", " + title + ": " + this);
    System.out.println("  its moves, " + firstTimes);
    System.out.println("  the other's, " + secondTimes);
  }

  private double playGame(List<Cell> opening, Mark firstSide) {
    Game game = arena.after(opening);
    first.newGame(game.board().rows());
    second.newGame(game.board().rows());
    while (!game.isOver()) {
      Contestant mover = game.turn() == firstSide ? first : second;
      mover.settle();
      game.play((mover == first ? firstTimes : secondTimes).time(() -> mover.move(game)));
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

  @Override
  public String toString() {
    return points + "% of the points (" + wins + " won, " + draws + " drawn, " + losses + " lost)";
  }
}
