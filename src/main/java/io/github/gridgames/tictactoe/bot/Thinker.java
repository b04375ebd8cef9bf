package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import java.util.Optional;

/**
 * Spends one move's budget on the searches that suit the position: exact ones where they may
 * finish, and a selective one everywhere. Not thread-safe.
 */
final class Thinker {
  /** With this few empty cells, a search to the end is tried first. */
  private static final int SMALL = 16;

  /** Chains of fours that are found at all are found quickly. */
  private static final double CHAIN_SHARE = 0.25;

  private final Turn turn;
  private final Weights weights;
  private final long noise;
  private final Meter meter;

  /** Any noise but 0 varies the choice among moves that are about as good. */
  Thinker(Turn turn, Weights weights, long noise, Meter meter) {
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
    // On a huge board the glance can outlast a short time, and ordering its cells would add to
    // that.
    if (meter.isExhausted()) {
      return turn.impulse();
    }
    if (turn.shapeRule().isEmpty()) {
      return turn.searchBlindly(Scores.MAX_PLY, noise, meter);
    }
    try {
      return byShapes(
          new Position(turn.shapeRule().get(), turn.board(), turn.mark(), weights, meter));
    } catch (BudgetExceeded noTimeToSetUp) {
      return turn.impulse();
    }
  }

  private Cell byShapes(Position position) {
    Frame frame = position.frame();
    boolean solvable = position.emptyCount() <= Windows.MAX_EMPTY;
    int[] moves = RootMoves.of(position, solvable);
    if (moves.length == 1) {
      return frame.cellAt(moves[0]);
    }
    if (position.emptyCount() <= SMALL) {
      Optional<Cell> perfect = searchToEnd(position, moves.clone());
      if (perfect.isPresent()) {
        return perfect.get();
      }
    }
    FourChains chains = new FourChains(position, meter.share(CHAIN_SHARE));
    int chain = chains.shortest();
    Meter effort = solvable ? meter.share(0.3) : meter;
    // With a win in hand, a little more thought only looks for a faster one.
    effort = chain == FourChains.NO_WIN ? effort : effort.atMost(20_000);
    SelectiveSearch search = new SelectiveSearch(position, Pruning.TUNED, effort, solvable, noise);
    Cell favorite = frame.cellAt(search.bestOf(moves));
    if (chain != FourChains.NO_WIN && chain >= search.score()) {
      return frame.cellAt(chains.firstMove());
    }
    return solvable && !Scores.isDecided(search.score())
        ? verified(favorite, moves, frame)
        : favorite;
  }

  private Optional<Cell> searchToEnd(Position position, int[] moves) {
    if (noise != 0) {
      new SplitMix(noise).sampleToFront(moves, moves.length, moves.length);
    }
    try {
      return Optional.of(
          position.frame().cellAt(new FullSearch(position, meter.share(0.7)).bestOf(moves)));
    } catch (BudgetExceeded unfinished) {
      return Optional.empty();
    }
  }

  /** The favorite, unless the budget proves another move better. */
  private Cell verified(Cell favorite, int[] moves, Frame frame) {
    Judge judge = new Judge(turn.rules(), meter);
    Cell best = favorite;
    try {
      Outcome reached = judge.outcomeAfter(turn.board(), turn.mark(), favorite);
      Outcome possible =
          reached == Outcome.WIN ? reached : judge.outcome(turn.board(), turn.mark());
      for (int i = 0; i < moves.length && reached != possible; i++) {
        Outcome outcome = judge.outcomeAfter(turn.board(), turn.mark(), frame.cellAt(moves[i]));
        if (outcome.compareTo(reached) < 0) {
          best = frame.cellAt(moves[i]);
          reached = outcome;
        }
      }
      return best;
    } catch (BudgetExceeded unfinished) {
      return best;
    }
  }
}
