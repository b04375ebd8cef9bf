package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.bot.internal.search.Balance;
import java.util.List;
import java.util.SplittableRandom;

/** Random gomoku openings of three to five marks that a deep search finds about even. */
public final class Openings {
  private static final int SPREAD = 6;

  private Openings() {}

  public static List<Cell> balanced(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    while (true) {
      Game game = Match.newGame();
      int top = random.nextInt(Match.SIZE - SPREAD + 1);
      int left = random.nextInt(Match.SIZE - SPREAD + 1);
      for (int marks = random.nextInt(3, 6); game.moves().size() < marks; ) {
        Cell cell = new Cell(top + random.nextInt(SPREAD), left + random.nextInt(SPREAD));
        if (game.board().markAt(cell).isEmpty()) {
          game.play(cell);
        }
      }
      if (Balance.isEven(game)) {
        return game.moves();
      }
    }
  }
}
