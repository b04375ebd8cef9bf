package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares the scores of {@link Minimax#analyze} with the points that self-play then yields. */
final class Calibration {
  private static final int BANDS = 10;
  private static final int CASUAL_MOVES = 5;

  private Calibration() {}

  static void run(int games, Arena arena, int steps) {
    Minimax bot = new Minimax(arena.rules(), Budget.ofSteps(steps));
    List<Mean> scores = Stream.generate(Mean::new).limit(BANDS).toList();
    List<Mean> yields = Stream.generate(Mean::new).limit(BANDS).toList();
    for (int number = 0; number < games; number++) {
      Game game = arena.after(Openings.random(arena, number));
      // So that not every game is even, and few on a small board are the same.
      MoveStrategy casual = Level.MEDIUM.bot(arena.rules(), number);
      for (int move = 0; move <= number % CASUAL_MOVES && !game.isOver(); move++) {
        game.play(game.turn(), casual);
      }
      List<Map.Entry<Mark, Double>> claims = new ArrayList<>();
      while (!game.isOver()) {
        Analysis analysis = bot.analyze(game.board(), game.turn());
        if (!analysis.proved()) {
          claims.add(Map.entry(game.turn(), analysis.score()));
        }
        game.play(analysis.move());
      }
      for (Map.Entry<Mark, Double> claim : claims) {
        int band = (int) (claim.getValue() * BANDS);
        scores.get(band).add(claim.getValue());
        yields
            .get(band)
            .add(game.winner().map(mark -> mark == claim.getKey() ? 1.0 : 0.0).orElse(0.5));
      }
    }
    for (int band = 0; band < BANDS; band++) {
      System.out.printf(
          "scored %.3f, yielded %.3f, in %d positions%n",
          scores.get(band).value(), yields.get(band).value(), scores.get(band).count());
    }
  }
}
