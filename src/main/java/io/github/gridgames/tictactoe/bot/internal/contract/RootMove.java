package io.github.gridgames.tictactoe.bot.internal.contract;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Won;
import java.util.List;

/** A move of the root's position, and all that the searches have found out about it. */
public final class RootMove {
  private static final int UNKNOWN = Integer.MIN_VALUE;
  private static final int DISMISSED = -Scores.MAX_ESTIMATE;

  private final Cell cell;
  private int atLeast = -Scores.winAt(1);
  private int atMost = Scores.winAt(1);
  private int urgency = UNKNOWN;
  private int estimate = UNKNOWN;
  private List<Cell> line = List.of();

  RootMove(Cell cell) {
    this.cell = cell;
  }

  public Cell cell() {
    return cell;
  }

  /** Whether it has an urgency. */
  public boolean isLikely() {
    return urgency != UNKNOWN;
  }

  /** How good it looks without a search, in hundredths of a natural logarithm of the odds. */
  public int urgency() {
    return urgency;
  }

  public void setUrgency(int urgency) {
    this.urgency = urgency;
  }

  /** The expected play, from this move on. */
  public List<Cell> line() {
    return line.isEmpty() ? List.of(cell) : line;
  }

  public void setLine(List<Cell> line) {
    this.line = line;
  }

  /** Notes a search's opinion, which proves nothing even if it is a win or a loss. */
  public void setEstimate(int score) {
    estimate = Math.max(DISMISSED + 1, Math.min(Scores.MAX_ESTIMATE, score));
  }

  /** Notes the opinion that it is worth no more than this. */
  public void limitEstimate(int score) {
    setEstimate(estimate <= DISMISSED ? score : Math.min(estimate, score));
  }

  /**
   * Marks a move that is too far from the play to put a loss off, unless a search finds it does.
   */
  public void dismiss() {
    estimate = DISMISSED;
  }

  public void proveAtLeast(int score) {
    atLeast = Math.max(atLeast, score);
  }

  public void proveAtMost(int score) {
    atMost = Math.min(atMost, score);
  }

  /** Notes the result of an exact fail-soft search with the window from alpha to beta. */
  public void prove(int score, int alpha, int beta) {
    proveAtLeast(score > alpha ? score : -Scores.INFINITE);
    proveAtMost(score < beta ? score : Scores.INFINITE);
  }

  /** As {@link #prove}, for a search that leaves moves out, and so proves only wins and losses. */
  public void proveWinOrLoss(int score, int alpha, int beta) {
    proveAtLeast(Scores.isWin(score) && score > alpha ? score : -Scores.INFINITE);
    proveAtMost(Scores.isLoss(score) && score < beta ? score : Scores.INFINITE);
  }

  public void proveExactly(int score) {
    prove(score, -Scores.INFINITE, Scores.INFINITE);
  }

  public int atLeast() {
    return atLeast;
  }

  public int atMost() {
    return atMost;
  }

  public boolean isWon() {
    return Scores.isWin(atLeast);
  }

  public boolean isRefuted() {
    return Scores.isLoss(atMost);
  }

  /** Whether it is proved to win, to lose or to draw. */
  public boolean isProved() {
    return isWon() || isRefuted() || atLeast == atMost;
  }

  /** Whether any search has an opinion of it. */
  public boolean isReached() {
    return estimate > DISMISSED || isProved();
  }

  /** The estimate, kept within what is proved; a draw if there is neither. */
  public int score() {
    return Math.max(atLeast, Math.min(atMost, estimate == UNKNOWN ? Scores.DRAW : estimate));
  }

  /** Whether it needs no line to the end of the game, or has one that ends as is proved. */
  public boolean isPlayedOut(InProgress state) {
    if (!isWon() && !isRefuted()) {
      return true;
    }
    GameState end = state;
    for (Cell move : line()) {
      end = end.play(move);
    }
    return end instanceof Won won && (won.winner() == state.turn()) == isWon();
  }

  /** Whether that line is also as long as its score says. */
  public boolean hasPerfectLine(InProgress state) {
    return !Scores.isDecided(score())
        || (line().size() == Scores.pliesOf(score()) && isPlayedOut(state));
  }

  /** Whether what is proved puts it before a move that a search has preferred. */
  boolean isProvedBetterThan(RootMove other) {
    if (other.isRefuted() && atMost > other.atMost && estimate != DISMISSED) {
      return true;
    }
    boolean surer = atLeast > other.atLeast && atLeast >= other.score();
    boolean cannotBeWorse = atLeast >= other.atMost && atMost > other.atLeast;
    return (surer || cannotBeWorse) && !isRefuted();
  }
}
