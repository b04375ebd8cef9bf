package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.MeteredRules.NO_MOVE;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.List;

/**
 * Plays games on at random, but for moves that lose on the spot, and notes who played what. Not
 * thread-safe.
 */
final class Playouts {
  /** A game may never end, so one that outlasts its cells by so many moves counts as drawn. */
  private static final int EXTRA_MOVES = 40;

  /** Where many moves are legal, guessing so often is cheaper than listing them. */
  private static final int GUESSES = 6;

  private static final int MANY_MOVES = 24;

  /** How often a move that loses on the spot is drawn again. */
  private static final int SECOND_TRIES = 6;

  private final MeteredRules rules;
  private final SplitMix random;

  /** For each side and move, the latest of the times at which it was played. */
  private final long[][] playedAt;

  private final int[] cells;
  private long time;

  /** Its games keep to the cells as long as they can. */
  Playouts(MeteredRules rules, int[] cells, long seed) {
    this.rules = rules;
    this.cells = cells;
    random = new SplitMix(seed);
    playedAt = new long[2][rules.size()];
  }

  /** Notes a move, and returns the time, which counts all moves. */
  long note(Mark mover, int move) {
    playedAt[MeteredRules.sideOf(mover)][move] = ++time;
    return time;
  }

  boolean wasPlayedSince(Mark mover, int move, long since) {
    return playedAt[MeteredRules.sideOf(mover)][move] >= since;
  }

  /** The points that X takes in one game from here. */
  float pointsOfX(GameState start) {
    GameState state = start;
    boolean many = cells.length > MANY_MOVES && !rules.isVariant();
    int movesLeft = cells.length < rules.size() ? cells.length / 2 : cells.length + EXTRA_MOVES;
    while (state instanceof InProgress on && movesLeft-- > 0 && !rules.isSpent()) {
      int move;
      int tries = 0;
      do {
        move = many ? guess(on) : NO_MOVE;
        if (move == NO_MOVE) {
          List<Cell> legal = on.legalMoves();
          many = legal.size() > MANY_MOVES && legal.size() * 2 > cells.length;
          move = rules.indexOf(legal.get(random.nextInt(legal.size())));
        }
        state = rules.play(on, move);
      } while (state instanceof Won won && won.winner() != on.turn() && tries++ < SECOND_TRIES);
      note(on.turn(), move);
    }
    return state instanceof Won won ? (won.winner() == Mark.X ? 1 : 0) : 0.5f;
  }

  private int guess(InProgress state) {
    for (int i = 0; i < GUESSES || (cells.length < rules.size() && i < cells.length); i++) {
      int move = cells[random.nextInt(cells.length)];
      if (rules.allows(state, move)) {
        return move;
      }
    }
    return NO_MOVE;
  }
}
