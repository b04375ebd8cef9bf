package io.github.gridgames.tictactoe.bot.internal.line;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.proof.LineSolver;
import io.github.gridgames.tictactoe.bot.internal.line.proof.WindowProofs;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.PrincipalVariation;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.SelectiveSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.VcfSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Searches the rules that {@link Position} can play, those with gravity too. A {@link
 * SelectiveSearch} deepens on any board, and a {@link LineSolver} solves where few cells are empty.
 */
public final class LineLoop implements InnerLoop {
  /** With no more empty cells than this, perfect play is within reach. */
  private static final int SMALL = 16;

  /** With no more than this, an exact answer is sought by solving alone. */
  private static final int FEW_CELLS = 30;

  /** With more, deepening first gets so many steps to find a win, when solving and in play. */
  private static final int STEPS_BEFORE_EXACT_ANSWER = 30_000;

  private static final int STEPS_BEFORE_PROOF_IN_PLAY = 300;

  /** The share of the budget for chains of fours, which are found quickly or not at all. */
  private static final double VCF_SHARE = 0.25;

  /** The search by threats starts only after so many, so that the lower levels stay beatable. */
  private static final int STEPS_BEFORE_THREATS = 1_000;

  private static final int STEPS_PER_THREAT_STEP = 4;

  /**
   * The network overlooks wins by fouls. So at renju the search by threats gets so many more steps
   * for each step of deepening, up to a limit.
   */
  private static final int EXTRA_FOR_FOULS = 2;

  private static final int MOST_EXTRA_FOR_FOULS = 30_000;

  private final Workspace workspace;
  private final Pruning pruning;
  private final boolean exact;
  private final long noise;
  private final LineSolver solver;
  private @Nullable SelectiveSearch search;
  private long spentDeepening;
  private long spentOnThreats;

  /** Whether tactics or threats have shown a win, which may not be among the moves asked about. */
  private boolean winIsKnown;

  /**
   * Makes the loop.
   *
   * @param exact whether only proofs are wanted
   * @param noise any number but 0 varies the choice among moves that are about as good
   */
  public LineLoop(Workspace workspace, Pruning pruning, boolean exact, long noise) {
    this.workspace = workspace;
    this.pruning = pruning;
    this.exact = exact;
    this.noise = noise;
    solver = new LineSolver(workspace);
  }

  @Override
  public void open(RootMoves moves, Meter meter) {
    workspace.table().newSearch();
    Position position = workspace.setUp(moves.state().board(), moves.state().turn(), meter);
    search = new SelectiveSearch(position, workspace, pruning, noise, meter);
    spentDeepening = 0;
    spentOnThreats = 0;
    LikelyMoves.putFirst(moves, position);
    if (noise != 0 && position.emptyCount() <= SMALL) {
      moves.shuffle(new SplitMix(noise));
    }
    int verdict = Tactics.verdict(position);
    winIsKnown = Scores.isWin(verdict);
    if (Scores.isWin(verdict)) {
      for (RootMove move : moves) {
        move.proveAtMost(verdict);
      }
      noteWin(moves, verdict);
      noteLine(moves.promoteBest(), meter);
    }
  }

  @Override
  public boolean deepen(RootMoves moves, int round, Meter meter) {
    RootMove before = moves.first();
    int scoreBefore = before.score();
    if (round == 1 && !before.isWon()) {
      tryFours(moves, meter.share(VCF_SHARE));
    }
    boolean finished = winsByThreats(moves, meter) || deepenSelectively(moves, round, meter);
    if (exact) {
      return finished;
    }
    RootMove best = moves.promoteBest();
    boolean known = best == before && best.score() == scoreBefore && best.line().size() > 1;
    if (!known || !Scores.isDecided(scoreBefore)) {
      noteLine(best, meter);
    }
    return finished;
  }

  @Override
  public long stepsBeforeSolving() {
    Position position = search().position();
    if (position.emptyCount() <= (exact ? FEW_CELLS : SMALL)) {
      return 0;
    }
    int brief = exact ? STEPS_BEFORE_EXACT_ANSWER : STEPS_BEFORE_PROOF_IN_PLAY;
    return WindowProofs.takes(position) ? brief : NEVER;
  }

  @Override
  public int solve(InProgress state, int alpha, int beta, Meter meter) {
    return solver.solve(state, alpha, beta, meter);
  }

  @Override
  public Cell moveThatReaches(InProgress state, int score, Meter meter) {
    return solver.moveThatReaches(state, score, meter);
  }

  private boolean deepenSelectively(RootMoves moves, int round, Meter meter) {
    long before = meter.spent();
    boolean finished = search().deepen(moves, round, meter);
    spentDeepening += meter.spent() - before;
    return finished;
  }

  /** Gives the search by threats the steps that the deepening has earned it. */
  private boolean winsByThreats(RootMoves moves, Meter meter) {
    Position position = search().position();
    boolean due = spentDeepening >= STEPS_BEFORE_THREATS && !winIsKnown && moves.size() > 1;
    if (!due || moves.isSettled() || position.rule().gravity()) {
      return false;
    }
    boolean fouls = position.rule().renju() && !Tactics.isThreatened(position);
    long extra = fouls ? Math.min(MOST_EXTRA_FOR_FOULS, EXTRA_FOR_FOULS * spentDeepening) : 0;
    Meter share = meter.atMost(spentDeepening / STEPS_PER_THREAT_STEP + extra - spentOnThreats);
    int score = search().threats().resume(share);
    spentOnThreats += share.spent();
    winIsKnown = score != VcfSearch.NO_WIN;
    if (winIsKnown) {
      noteWin(moves, score);
    }
    return moves.promoteBest().isWon();
  }

  /** Seeks the mover's chain of fours or, if only one move is asked about, the opponent's. */
  private void tryFours(RootMoves moves, Meter meter) {
    Position position = search().position();
    VcfSearch vcf = new VcfSearch(position, workspace, meter);
    if (moves.size() > 1 && !Scores.isWin(Tactics.verdict(position))) {
      int score = vcf.shortest();
      if (score != VcfSearch.NO_WIN) {
        noteWin(moves, score);
      }
    } else if (moves.size() == 1) {
      position.play(position.grid().indexOf(moves.first().cell()));
      int score =
          Tactics.verdict(position) == Tactics.UNDECIDED ? vcf.shortest() : VcfSearch.NO_WIN;
      moves.first().proveAtMost(score == VcfSearch.NO_WIN ? Scores.INFINITE : -score);
      position.undo();
    }
  }

  private void noteWin(RootMoves moves, int score) {
    Position position = search().position();
    int winningMove = workspace.winningMove(position);
    for (RootMove move : moves) {
      if (position.grid().indexOf(move.cell()) == winningMove) {
        move.setUrgency(position.urgency(winningMove));
        move.proveAtLeast(score);
      }
    }
  }

  private void noteLine(RootMove move, Meter meter) {
    if (!exact) {
      move.setLine(PrincipalVariation.of(move, search(), workspace, meter));
    }
  }

  private SelectiveSearch search() {
    return requireNonNull(search, "No position is open");
  }
}
