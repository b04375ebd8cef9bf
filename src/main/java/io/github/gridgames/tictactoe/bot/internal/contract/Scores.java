package io.github.gridgames.tictactoe.bot.internal.contract;

/**
 * The one scale of search results, for the side to move. A win counts for less the more moves it
 * takes from the root, which gives the fastest win and the slowest loss. Between the wins and the
 * losses lie the estimates, which are logarithms of the odds.
 */
public final class Scores {
  public static final int INFINITE = 32_000;
  public static final int DRAW = 0;

  /** No line of a search is longer, which bounds the stack. */
  public static final int MAX_PLY = 250;

  /** Estimates stay within this of 0. */
  public static final int MAX_ESTIMATE = 20_000;

  /** The least that a win can be worth, for one whose length is not known. */
  public static final int SOME_WIN = MAX_ESTIMATE + 1;

  /** The estimate at which a side takes e times the points of the other. */
  public static final int PER_LOG_ODDS = 280;

  private static final int WIN = 30_000;

  private Scores() {}

  /** A win by the move that is the given number of moves from the root, counting from 1. */
  public static int winAt(int ply) {
    return WIN - ply;
  }

  /** Keeps what an evaluation says well below every win and above every loss. */
  public static int asEstimate(int points) {
    return Math.max(-MAX_ESTIMATE / 2, Math.min(MAX_ESTIMATE / 2, points));
  }

  /** The points, from 0 to 1, that a score is expected to yield. */
  public static double pointsOf(int score) {
    return 1 / (1 + StrictMath.exp(-(double) score / PER_LOG_ODDS));
  }

  /** The estimate that expects so many points. */
  public static int ofPoints(double points) {
    return asEstimate((int) Math.rint(PER_LOG_ODDS * StrictMath.log(points / (1 - points))));
  }

  public static boolean isWin(int score) {
    return score > MAX_ESTIMATE;
  }

  public static boolean isLoss(int score) {
    return score < -MAX_ESTIMATE;
  }

  /** The same result, counted from a root that lies so many moves later. */
  public static int shifted(int score, int plies) {
    return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
  }

  /** The moves from the root to the end of a game that is won or lost. */
  public static int pliesOf(int score) {
    return WIN - Math.abs(score);
  }

  public static boolean isDecided(int score) {
    return isWin(score) || isLoss(score);
  }
}
