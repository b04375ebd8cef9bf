package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.CellSum;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.PaddedGrid;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import org.jspecify.annotations.Nullable;

/**
 * Judges a position in which nobody wins at once, by the shapes in its empty cells and by whose
 * threats will tell when the board fills up. See {@link Term}. Not thread-safe.
 */
final class GravityEvaluation implements Evaluation {
  // The sum of terms that makes the odds e to 1, as fitted to self-play.
  private static final double PER_LOG_ODDS = 100;
  private static final double PER_LOG_ODDS_ON_SMALL_EMPTY_BOARD = 36;

  /** Threats further above a pile count only as shapes, which bounds the work on tall boards. */
  private static final int HIGHEST_THREAT = 7;

  private final Position position;
  private final PaddedGrid grid;
  private final int opener;
  private final int closer;
  private final double scale;
  private final CellSum shapes;

  GravityEvaluation(Position position) {
    this.position = position;
    grid = position.grid();
    opener = (position.side() + position.emptyCount()) & 1;
    closer = 1 - opener;
    // On a small board an early lead mostly lasts, while a late one that no search can turn into a
    // proof is mostly a draw.
    double perLogOdds =
        BitGrid.fits(grid.rows(), grid.cols())
            ? PER_LOG_ODDS_ON_SMALL_EMPTY_BOARD / StrictMath.pow(emptyShare(), 3)
            : PER_LOG_ODDS;
    scale = Scores.PER_LOG_ODDS / perLogOdds;
    shapes = new CellSum(position, this::worthToOpener);
  }

  @Override
  public int estimate() {
    return Scores.asEstimate((int) (scale * sumOfTerms()));
  }

  /** For the side to move. */
  int sumOfTerms() {
    int forOpener = shapes.get() + threatTerms();
    return (position.side() == opener ? forOpener : -forOpener) + Term.HAVING_THE_MOVE.weight();
  }

  @Override
  public int urgency(int cell) {
    int own = position.side();
    int above = cell - grid.down();
    return sum(position.code(cell, own), Term.TAKING, Term.TAKING_UPRIGHT, Term.TAKING)
        + sum(position.code(cell, 1 - own), Term.DENYING, Term.DENYING_UPRIGHT, Term.DENYING)
        + Term.GIVING_UP.weights[Shapes.strongestOf(position.code(above, own))]
        + Term.HANDING_OVER.weights[Shapes.strongestOf(position.code(above, 1 - own))];
  }

  @Override
  public void backTo(int ply) {
    shapes.backTo(ply);
  }

  private int worthToOpener(int cell, int codes) {
    int owner = ownerOfLevel(cell);
    int own = Position.codeOf(codes, owner);
    int other = Position.codeOf(codes, 1 - owner);
    int worth =
        sum(own, Term.ALONG_OWN_LEVEL, Term.UPRIGHT, Term.SLANTED_OWN_LEVEL)
            - sum(other, Term.ALONG_OTHER_LEVEL, Term.UPRIGHT, Term.SLANTED_OTHER_LEVEL);
    return owner == opener ? worth : -worth;
  }

  private static int sum(int code, Term level, Term upright, Term slanted) {
    return level.weights[Shapes.at(code, 0)]
        + upright.weights[Shapes.at(code, 1)]
        + slanted.weights[Shapes.at(code, 2)]
        + slanted.weights[Shapes.at(code, 3)];
  }

  /**
   * For the opener. Each threat on its levels keeps an odd number of cells out of play, and so
   * changes who runs out of safe moves first; giving up a threat of one's own changes it back.
   */
  private int threatTerms() {
    ThreatCounts threats = position.threats();
    int sum = 0;
    int lead = 0;
    int shared = 0;
    boolean closerWaits = false;
    for (int side = Position.X; side <= Position.O; side++) {
      for (int at = threats.nextFour(side, 0); at >= 0; at = threats.nextFour(side, at + 1)) {
        Term term = side == closer && wins(opener, at) ? null : termOf(at);
        if (term != null && isLowest(at)) {
          sum += term.weight();
          lead += term == Term.OPENER_THREAT ? 1 : 0;
          lead -= term == Term.CLOSER_OFF_LEVEL_THREAT ? 1 : 0;
          shared += term == Term.SHARED_THREAT ? 1 : 0;
          closerWaits |= term == Term.CLOSER_THREAT || term == Term.SHARED_THREAT;
        }
      }
    }
    Term zugzwang = lead < -1 || closerWaits ? Term.CLOSER_ZUGZWANG : Term.NO_ZUGZWANG;
    if (lead > 0 || (lead == 0 && shared % 2 == 1)) {
      zugzwang = Term.OPENER_ZUGZWANG;
    }
    return sum + (int) (zugzwang.weight() * (1 - emptyShare()));
  }

  /** The threat in an empty cell, unless it has none that can decide the game. */
  private @Nullable Term termOf(int cell) {
    boolean ofOpener = wins(opener, cell);
    boolean ofCloser = wins(closer, cell);
    if (ofOpener != ofCloser && wins(ofOpener ? opener : closer, cell - grid.down())) {
      return ofOpener ? Term.OPENER_STACKED_THREATS : Term.CLOSER_STACKED_THREATS;
    }
    if (ownerOfLevel(cell) == closer) {
      return ofCloser ? Term.CLOSER_THREAT : null;
    }
    if (ofOpener) {
      return ofCloser ? Term.SHARED_THREAT : Term.OPENER_THREAT;
    }
    return ofCloser ? Term.CLOSER_OFF_LEVEL_THREAT : null;
  }

  /** Whether a cell is near its pile, with no threat that can decide the game in between. */
  private boolean isLowest(int cell) {
    int below = cell + grid.down();
    int deepest = below + HIGHEST_THREAT * grid.down();
    while (below < deepest && position.isEmpty(below) && termOf(below) == null) {
      below += grid.down();
    }
    return !position.isEmpty(below);
  }

  private boolean wins(int side, int cell) {
    return position.threat(cell, side) == Threats.FIVE;
  }

  private int ownerOfLevel(int cell) {
    return (closer + grid.rowOf(cell)) & 1;
  }

  private double emptyShare() {
    return (double) position.emptyCount() / (grid.rows() * grid.cols());
  }
}
