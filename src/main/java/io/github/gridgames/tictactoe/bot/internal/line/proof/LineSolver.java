package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.search.FullSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;

/** The exact half of the {@link InnerLoop} for lines, by whichever search is sound and fastest. */
public final class LineSolver {
  private final Workspace workspace;
  private final ProofTable proofs;

  public LineSolver(Workspace workspace) {
    this.workspace = workspace;
    proofs = new ProofTable(workspace.proofBytes());
  }

  /** See {@link InnerLoop#solve}. */
  public int solve(InProgress state, int alpha, int beta, Meter meter) {
    Position position = workspace.setUp(state.board(), state.turn(), meter);
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return verdict;
    }
    FullSearch search = new FullSearch(position, workspace, meter);
    if (Scores.isLoss(alpha) || Scores.isWin(beta)) {
      return search.exactScore(Scores.isWin(beta));
    }
    if (WindowProofs.takes(position)) {
      verdict = new WindowProofs(position, state.board(), proofs, meter).outcome();
    }
    return verdict == Tactics.UNDECIDED ? search.outcome(alpha, beta) : verdict;
  }

  /** See {@link InnerLoop#moveThatReaches}. */
  public Cell moveThatReaches(InProgress state, int score, Meter meter) {
    Position position = workspace.setUp(state.board(), state.turn(), meter);
    if (Scores.isWin(Tactics.verdict(position))) {
      return position.grid().cellAt(Tactics.winningMove(position));
    }
    if (score != Scores.SOME_WIN) {
      int move = new FullSearch(position, workspace, meter).moveThatReaches(score);
      return position.grid().cellAt(move);
    }
    for (int move : LikelyMoves.of(position)) {
      Cell cell = position.grid().cellAt(move);
      if (outcomeAfter(state, cell, meter) >= score) {
        return cell;
      }
    }
    // Only the likely moves were tried, which on a large board are not all.
    throw meter.exceeded();
  }

  /** For a move that does not win at once. */
  private int outcomeAfter(InProgress state, Cell move, Meter meter) {
    if (state.play(move) instanceof InProgress next) {
      int score = solve(next, Scores.DRAW - 1, Scores.DRAW + 1, meter);
      return next.turn() == state.turn() ? score : -score;
    }
    return Scores.DRAW;
  }
}
