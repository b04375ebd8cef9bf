package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.Solver;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;

/**
 * How long {@link Solver#winsWithin} takes to find all wins in three turns on 15x15. It is asked
 * about every position of some games, and the times are grouped by the answer.
 */
final class WinsInThree {
  private static final int TURNS = 3;

  private WinsInThree() {}

  static void run(int games) {
    for (Arena arena : List.of(Arena.FREESTYLE, Arena.STANDARD, Arena.RENJU)) {
      measure(arena, "self-play", games, seed -> Level.MEDIUM.bot(arena.rules(), seed));
      measure(arena, "random play", games, RandomMove::new);
    }
  }

  private static void measure(
      Arena arena, String kind, int games, LongFunction<MoveStrategy> bots) {
    Solver solver = new Solver(arena.rules());
    Map<String, Timings> byAnswer = new TreeMap<>();
    for (int seed = 0; seed < games; seed++) {
      Game game = arena.after(List.of());
      MoveStrategy bot = bots.apply(seed);
      while (!game.isOver()) {
        GameState state = game.state();
        long start = System.nanoTime();
        List<Cell> wins = solver.winsWithin(state, TURNS);
        long nanos = System.nanoTime() - start;
        String answer = wins.isEmpty() ? "no such win" : kindOfWin(solver, state);
        byAnswer.computeIfAbsent(answer, first -> new Timings()).add(nanos);
        game.play(game.turn(), bot);
      }
    }
    byAnswer.forEach(
        (answer, timings) -> System.out.printf("%s, %s, %s: %s%n", arena, kind, answer, timings));
  }

  private static String kindOfWin(Solver solver, GameState state) {
    return solver.winsWithin(state, TURNS - 1).isEmpty() ? "a win in three" : "a faster win too";
  }
}
