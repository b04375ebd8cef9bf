package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.bot.internal.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.position.PaddedGrid;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.proof.Windows;
import io.github.gridgames.tictactoe.bot.internal.search.FullSearch;
import io.github.gridgames.tictactoe.bot.internal.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.search.SelectiveSearch;
import io.github.gridgames.tictactoe.bot.internal.search.VcfSearch;
import java.util.Optional;

/**
 * Spends one move's budget on the searches that suit the position: exact ones where they may
 * finish, and a selective one everywhere. Not thread-safe.
 */
final class MoveSearch {
  /** With this few empty cells, a search to the end is tried first. */
  private static final int SMALL = 16;

  /** Chains of fours that are found at all are found quickly. */
  private static final double CHAIN_SHARE = 0.25;

  private final MoveTask turn;
  private final Weights weights;
  private final long noise;
  private final Meter meter;

  /** Any noise but 0 varies the choice among moves that are about as good. */
  MoveSearch(MoveTask turn, Weights weights, long noise, Meter meter) {
    this.turn = turn;
    this.weights = weights;
    this.noise = noise;
    this.meter = meter;
  }

  Cell bestMove() {
    Optional<Cell> forced = turn.win().or(turn::block);
    if (forced.isPresent()) {
      return forced.get();
    }
    // On a huge board the scan of runs can outlast a short time, and ordering its cells would add
    // to
    // that.
    if (meter.isExhausted()) {
      return turn.fallback();
    }
    if (turn.shapeRule().isEmpty()) {
      return turn.searchByVerdicts(Scores.MAX_PLY, noise, meter);
    }
    try {
      return byShapes(
          new Position(
              turn.shapeRule().get(), turn.board(), turn.mark(), weights.newEvaluation(), meter));
    } catch (BudgetExceeded noTimeToSetUp) {
      return turn.fallback();
    }
  }

  private Cell byShapes(Position position) {
    PaddedGrid grid = position.grid();
    boolean solvable = position.emptyCount() <= Windows.MAX_EMPTY;
    int[] moves = RootMoves.of(position, solvable);
    if (moves.length == 1) {
      return grid.cellAt(moves[0]);
    }
    if (position.emptyCount() <= SMALL) {
      Optional<Cell> perfect = searchToEnd(position, moves.clone());
      if (perfect.isPresent()) {
        return perfect.get();
      }
    }
    VcfSearch vcf = new VcfSearch(position, meter.share(CHAIN_SHARE));
    int chain = vcf.shortest();
    Meter effort = solvable ? meter.share(0.3) : meter;
    // With a win in hand, a little more thought only looks for a faster one.
    effort = chain == VcfSearch.NO_WIN ? effort : effort.atMost(20_000);
    SelectiveSearch search = new SelectiveSearch(position, Pruning.TUNED, effort, solvable, noise);
    Cell favorite = grid.cellAt(search.bestOf(moves));
    if (chain != VcfSearch.NO_WIN && chain >= search.score()) {
      return grid.cellAt(vcf.firstMove());
    }
    return solvable && !Scores.isDecided(search.score())
        ? verified(favorite, moves, grid)
        : favorite;
  }

  private Optional<Cell> searchToEnd(Position position, int[] moves) {
    if (noise != 0) {
      new SplitMix(noise).sampleToFront(moves, moves.length, moves.length);
    }
    try {
      return Optional.of(
          position.grid().cellAt(new FullSearch(position, meter.share(0.7)).bestOf(moves)));
    } catch (BudgetExceeded unfinished) {
      return Optional.empty();
    }
  }

  /** The favorite, unless the budget proves another move better. */
  private Cell verified(Cell favorite, int[] moves, PaddedGrid grid) {
    OutcomeSearch exact = new OutcomeSearch(turn.rules(), meter);
    Cell best = favorite;
    try {
      Outcome reached = exact.outcomeAfter(turn.board(), turn.mark(), favorite);
      Outcome possible =
          reached == Outcome.WIN ? reached : exact.outcome(turn.board(), turn.mark());
      for (int i = 0; i < moves.length && reached != possible; i++) {
        Outcome outcome = exact.outcomeAfter(turn.board(), turn.mark(), grid.cellAt(moves[i]));
        if (outcome.compareTo(reached) < 0) {
          best = grid.cellAt(moves[i]);
          reached = outcome;
        }
      }
      return best;
    } catch (BudgetExceeded unfinished) {
      return best;
    }
  }
}
