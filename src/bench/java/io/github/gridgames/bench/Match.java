package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Freestyle gomoku on 15x15. Each opening is played twice, with the colors swapped. */
final class Match {
  static final int SIZE = 15;
  static final WinStrategy RULES = new KInARow(5);

  private final Contestant first;
  private final Contestant second;
  private final Timings firstTimes = new Timings();
  private final Timings secondTimes = new Timings();
  private int wins;
  private int draws;
  private int losses;

  /** The two games of an opening are not independent, so the interval is over pairs. */
  private final Mean points = new Mean();

  Match(Contestant first, Contestant second) {
    this.first = first;
    this.second = second;
  }

  static void againstEngine(int games, int millis, List<String> commandLine) throws IOException {
    Contestant minimax = Contestant.of(new Minimax(RULES, Budget.of(Duration.ofMillis(millis))));
    try (Contestant engine = new GomocupEngine(commandLine, millis)) {
      new Match(minimax, engine).play("Minimax against the engine", games);
    }
  }

  static void betweenLevels(int games) {
    Level[] levels = Level.values();
    for (int i = 1; i < levels.length; i++) {
      new Match(Contestant.of(levels[i].bot(RULES, 1)), Contestant.of(levels[i - 1].bot(RULES, 2)))
          .play(levels[i] + " against " + levels[i - 1], games);
    }
  }

  static Game newGame() {
    return new Game(new Board(SIZE), RULES);
  }

  void play(String title, int games) {
    Progress progress = new Progress("openings", (games + 1) / 2);
    for (int pair = 0; 2 * pair < games; pair++) {
      List<Cell> opening = Openings.balanced(pair);
      points.add(50 * (playGame(opening, Mark.X) + playGame(opening, Mark.O)));
      progress.advance(this::toString);
    }
    System.out.println(title + ": " + this);
    System.out.println("  its moves, " + firstTimes);
    System.out.println("  the other's, " + secondTimes);
  }

  private double playGame(List<Cell> opening, Mark firstSide) {
    Game game = newGame();
    opening.forEach(game::play);
    first.newGame(SIZE);
    second.newGame(SIZE);
    while (!game.isOver()) {
      game.play(
          game.turn() == firstSide
              ? firstTimes.time(() -> first.move(game))
              : secondTimes.time(() -> second.move(game)));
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
