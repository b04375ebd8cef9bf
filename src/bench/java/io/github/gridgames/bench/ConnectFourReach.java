package io.github.gridgames.bench;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.Solver;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the default bots and solver make of random positions of Connect Four. */
final class ConnectFourReach {
  private static final WinStrategy RULES = Arena.CONNECT4.rules();
  private static final Solver SOLVER = new Solver(RULES);

  /** The fewest and the most marks of each group of positions. */
  private static final int[][] GROUPS = {{0, 7}, {8, 9}, {10, 12}, {13, 20}};

  private final Timings outcomes = new Timings();
  private final Timings bestPlays = new Timings();
  private final List<MoveStrategy> bots = List.of(new Minimax(RULES), Level.BEST.bot(RULES, 1));
  private final List<Timings> moves = List.of(new Timings(), new Timings());
  private int unsolved;
  private int valuesLost;

  private ConnectFourReach() {}

  static void run(int count) {
    Timings first = new Timings();
    first.time(() -> SOLVER.outcomes(random(0, 0)));
    System.out.println("outcomes, with the reading of the book: " + first);
    for (int[] group : GROUPS) {
      ConnectFourReach reach = new ConnectFourReach();
      Progress progress = new Progress("positions", count);
      for (int i = 0; i < count; i++) {
        reach.ask(random(group[0] + i % (group[1] - group[0] + 1), i));
        progress.advance(reach.outcomes::toString);
      }
      System.out.printf("%d to %d marks%n%s%n", group[0], group[1], reach);
    }
  }

  private static InProgress random(int marks, long seed) {
    MoveStrategy random = new RandomMove(RULES, seed);
    while (true) {
      Game game = Arena.CONNECT4.after(List.of());
      while (!game.isOver() && game.moves().size() < marks) {
        game.play(game.turn(), random);
      }
      if (game.state() instanceof InProgress going) {
        return going;
      }
    }
  }

  private void ask(InProgress state) {
    Map<Cell, Outcome> known = outcomes.time(() -> SOLVER.outcomes(state));
    Outcome best =
        Stream.of(Outcome.WIN, Outcome.DRAW)
            .filter(known::containsValue)
            .findFirst()
            .orElse(Outcome.LOSS);
    for (int i = 0; i < bots.size(); i++) {
      MoveStrategy bot = bots.get(i);
      valuesLost += known.get(moves.get(i).time(() -> bot.choose(state))) == best ? 0 : 1;
    }
    try {
      bestPlays.time(() -> SOLVER.bestPlays(state));
    } catch (BudgetExceeded tooHard) {
      unsolved++;
    }
  }

  @Override
  public String toString() {
    return String.format(
        "  outcomes: %s%n  bestPlays, of which %d ran out: %s%n"
            + "  Minimax: %s%n  BEST: %s%n  moves that gave value away: %d",
        outcomes, unsolved, bestPlays, moves.get(0), moves.get(1), valuesLost);
  }
}
