package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.SetGame.NO_CELL;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;

/**
 * Looks for a win by threats that must each be blocked at once, as gomoku's victory by continuous
 * fours. Each threat builds on the one before, which keeps the search small. Not thread-safe.
 */
final class ThreatChains {
  static final int NO_WIN = Scores.DRAW;

  /** The threats that one look may try, for rules under which they abound. */
  private static final int MAX_THREATS = 16;

  private final SetGame game;
  private int threatsLeft;

  ThreatChains(SetGame game) {
    this.game = game;
  }

  /** The score of a win for the side to move, which has nothing to block, or {@link #NO_WIN}. */
  int win() {
    threatsLeft = MAX_THREATS;
    return extend(NO_CELL);
  }

  private int extend(int last) {
    SetPosition position = game.position();
    int side = game.side();
    int[] gaps = position.gaps(side, 2);
    int score = NO_WIN;
    for (int i = 0; i < gaps.length && score == NO_WIN; i++) {
      boolean builds = last == NO_CELL || position.areLinked(side, gaps[i], last);
      if (builds && position.leadsOn(side, gaps[i], gaps[i ^ 1])) {
        score = threaten(gaps[i]);
      }
    }
    return score;
  }

  private int threaten(int cell) {
    if (threatsLeft-- <= 0 || !game.canGoOn() || !game.allows(cell)) {
      return NO_WIN;
    }
    game.play(cell);
    int block = game.canWinNow() ? NO_CELL : game.neededBlock();
    int score = block == NO_CELL ? NO_WIN : blockAndGoOn(block, cell);
    game.undo();
    return score;
  }

  private int blockAndGoOn(int block, int threat) {
    if (!game.allows(block)) {
      return Scores.winAt(game.ply() + 2);
    }
    game.play(block);
    int score = goOn(threat);
    game.undo();
    return score;
  }

  private int goOn(int last) {
    if (game.canWinNow()) {
      return Scores.winAt(game.ply() + 1);
    }
    int block = game.neededBlock();
    if (block != NO_CELL) {
      return threaten(block);
    }
    return game.fork(game.side()).exists() ? Scores.winAt(game.ply() + 3) : extend(last);
  }
}
