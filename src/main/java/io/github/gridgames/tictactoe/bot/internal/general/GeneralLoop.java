package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays and solves any rules. The choice of a move falls to a {@link SetSearch} if the rules need
 * only the board and have a few winning shapes, and else to a {@link TreeChooser}. A {@link
 * TurnCheck} guards either against a blunder, and a {@link ProofSearch} proves what it can, which
 * on a small board is all.
 */
public final class GeneralLoop implements InnerLoop {
  /** The weak levels choose among so many moves. */
  private static final int NOTICED_MOVES = 10;

  /** With no more empty cells than this, a search to the end may finish. */
  private static final int FEW_CELLS = 20;

  /** It then gets so many steps for each one of the chooser. */
  private static final int PROVING_SHARE = 3;

  /** With so few it is sure to, unless marks can leave the board. */
  private static final int TINY_CELLS = 10;

  /** The most positions that a proof of what the sets suggest may be expected to take. */
  private static final double MAX_PROOF_SIZE = 1e6;

  /** A level sees the cube root of its positions in moves ahead on a board of so many cells. */
  private static final int CELLS_PER_HORIZON = 128;

  private static final int LEAST_HORIZON = 2;

  private final boolean misere;
  private final SetMemory memory;
  private final boolean exact;
  private final long noise;
  private final MeteredRules rules;
  private final ProofSearch proofs;
  private final long searchBytes;
  private final int horizon;

  /** What set searches have found, as long as they go by the same sets. */
  private @Nullable TranspositionTable setTable;

  private @Nullable WinningSets sets;
  private @Nullable Chooser chooser;
  private @Nullable TurnCheck guard;
  private int emptyCells;

  /**
   * Makes a loop for boards of this one's size.
   *
   * @param exact whether it will only be asked to solve
   * @param noise varies its choice among moves that are about as good, unless it is 0
   */
  public GeneralLoop(
      RuleDescriptor rule, SetMemory memory, Board board, boolean exact, long noise, Meter meter) {
    this.memory = memory;
    this.exact = exact;
    this.noise = noise;
    misere = rule.misere();
    rules = new MeteredRules(rule, board, meter);
    proofs = new ProofSearch(rules, meter.memoryLeft() * (exact ? 7 : 2) / 8);
    searchBytes = meter.memoryLeft() * 5 / 8;
    horizon = memory.isMetered() ? SetGame.MAX_PLY : horizonOfLevel(meter.stepsLeft(), board);
  }

  /**
   * On a small board a few steps see through every chain of threats, and all levels would play
   * alike. So a level looks only so far ahead as its budget and the board's size warrant.
   */
  private static int horizonOfLevel(long steps, Board board) {
    double moves = (double) steps / SetGame.stepsPerMove(Patch.around(board));
    int cells = board.rows() * board.cols();
    return (int) Math.max(LEAST_HORIZON, StrictMath.cbrt(moves) * cells / CELLS_PER_HORIZON);
  }

  /** A budget in which it visits about as many positions as a faster loop does in the steps. */
  public static long stepsToMatch(int steps, RuleDescriptor rule, Board board) {
    // Each new favorite is checked against every reply.
    long checks = (long) board.rows() * board.cols() * MeteredRules.verdictSteps(rule, board);
    return 2 * checks + (long) steps * SetGame.stepsPerMove(Patch.around(board));
  }

  @Override
  public void open(RootMoves moves, Meter meter) {
    Meter payer = memory.payerFor(meter);
    rules.charge(payer);
    InProgress state = moves.state();
    emptyCells = state.board().emptyCells().size();
    int[] order = CellOrder.of(state, misere);
    arrange(moves, order);
    TurnCheck check = new TurnCheck(rules, proofs, state, order);
    boolean won = check.proveWins(moves);
    if (!won && !exact && !rules.isVariant()) {
      // Before learning, which may take most of a small budget.
      check.keepSafe(moves, 1);
    }
    guard = null;
    if (won || exact || payer.isExhausted()) {
      chooser = null;
      moves.promoteBest();
      return;
    }
    WinningSets known = memory.recall(state.board(), sets, payer.share(0.7));
    Chooser best = chooserFor(state, known, order);
    IntUnaryOperator urgency = best.urgencies(moves);
    int[] urgent = CellOrder.sorted(order, urgency);
    arrange(moves, urgent);
    if (rules.isVariant() && best instanceof TreeChooser tree) {
      check = tree.checkOfTurns(check, urgent);
    }
    guard = check;
    if (!rules.isVariant() || !check.proveWins(moves)) {
      for (RootMove move : check.keepSafe(moves, memory.isMetered() ? 1 : NOTICED_MOVES)) {
        move.setUrgency(urgency.applyAsInt(rules.indexOf(move.cell())));
      }
    }
    moves.sort(Comparator.comparingInt(move -> move.isLikely() ? 0 : move.isRefuted() ? 2 : 1));
    moves.promoteBest();
  }

  @Override
  public boolean deepen(RootMoves moves, int round, Meter meter) {
    RootProofs root = new RootProofs(rules, proofs, moves);
    long steps = (long) rules.verdictSteps() << Math.min(round + 8, 40);
    boolean settled = moves.isSettled();
    boolean nearTheEnd = emptyCells <= FEW_CELLS;
    rules.charge(meter.atMost(PROVING_SHARE * steps));
    if ((settled || nearTheEnd) && root.deepen(Scores.MAX_PLY)) {
      return false;
    }
    rules.charge(meter);
    if (settled || chooser == null || guard == null) {
      return settled || nearTheEnd;
    }
    int score = chooser.deepen(moves, round, steps, guard);
    if (Scores.isDecided(score) && !nearTheEnd) {
      // A proof tries every reply at every turn, so on a large board only a short one can end.
      int plies = Scores.pliesOf(score);
      root.deepen(StrictMath.pow(emptyCells, plies / 2.0) <= MAX_PROOF_SIZE ? plies : 0);
      return false;
    }
    return true;
  }

  @Override
  public long stepsBeforeSolving() {
    // Deepening does its own proving, as that of a game without an end must stop at some depth.
    return exact || (emptyCells <= TINY_CELLS && !rules.isVariant()) ? 0 : NEVER;
  }

  @Override
  public int solve(InProgress state, int alpha, int beta, Meter meter) {
    rules.charge(meter);
    return proofs.solve(state, alpha, beta);
  }

  @Override
  public Cell moveThatReaches(InProgress state, int score, Meter meter) {
    rules.charge(meter);
    return rules.cellAt(proofs.moveThatReaches(state, score));
  }

  private Chooser chooserFor(InProgress state, WinningSets known, int[] order) {
    long bytes = searchBytes - known.bytes();
    if (known.count() > 0 && known.haveFewShapes() && !known.areLosing() && !rules.isVariant()) {
      setTable = setTable == null || known != sets ? new TranspositionTable(bytes) : setTable;
      chooser = new SetSearch(rules, new SetGame(rules, known, state, horizon), setTable, noise);
    } else {
      TreeChooser tree = new TreeChooser(rules, proofs, state, order, known, bytes, noise);
      if (chooser instanceof TreeChooser earlier) {
        tree.inherit(earlier);
      }
      setTable = null;
      chooser = tree;
    }
    sets = known;
    return chooser;
  }

  /** Puts the moves, and those that proofs try, in the order of these cells. */
  private void arrange(RootMoves moves, int[] order) {
    proofs.expect(order);
    int[] ranks = new int[order.length];
    for (int rank = 0; rank < order.length; rank++) {
      ranks[order[rank]] = rank;
    }
    moves.sort(Comparator.comparingInt(move -> ranks[rules.indexOf(move.cell())]));
  }
}
