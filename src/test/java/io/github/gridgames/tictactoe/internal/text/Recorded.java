package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Games;
import io.github.gridgames.tictactoe.Board;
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
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Games with all that a format must hold. */
final class Recorded {
  private Recorded() {}

  /** Games with starts and declared endings, games with passes, and games under the variants. */
  static Arbitrary<Game> games() {
    return Arbitraries.oneOf(
        Games.withStartsAndEndings(7),
        Arbitraries.longs().map(Recorded::withPasses),
        Arbitraries.longs().map(Recorded::underAVariant));
  }

  private static Game withPasses(long seed) {
    Random random = new Random(seed);
    Game game =
        switch (random.nextInt(3)) {
          case 0 -> new Game(new ThreeInARow());
          case 1 -> new Game(new Board(4, 5), new Gravity(new KInARow(4)));
          // Both gaps in Black's rows are fouls, so Black often has to pass.
          default -> new Game(Board.parse("XXX.XX/OO.OO./O.OOXO/XX.XXX/OOXOO."), new Renju());
        };
    while (!game.isOver() && random.nextInt(20) > 0) {
      List<Cell> legal = game.legalMoves();
      if (random.nextInt(5) == 0 && game.rules().allowsPass()) {
        game.pass();
      } else {
        game.play(legal.get(random.nextInt(legal.size())));
      }
    }
    return game;
  }

  private static Game underAVariant(long seed) {
    WinStrategy vanishing = new Vanishing(3, new ThreeInARow());
    List<Game> games =
        List.of(
            new Game(new Board(9), new Ultimate()),
            new Game(new Board(6), new Misere(new Connect6())),
            new Game(new Board(5), new Pente()),
            new Game(Board.parse("XO./.../..."), vanishing));
    return Games.playedAtRandom(games.get(Math.floorMod(seed, games.size())), seed);
  }
}
