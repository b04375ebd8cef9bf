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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays and solves any rules. The choice of a move falls to a {@link SetSearch} if the rules have
 * winning shapes, and else to a {@link MonteCarloSearch}. A {@link TurnCheck} guards either against
 * a blunder, and a {@link ProofSearch} proves what it can, which on a small board is all.
 */
public final class GeneralLoop implements InnerLoop {
  /** The weak levels choose among so many moves. */
  private static final int NOTICED_MOVES = 10;

  /** Once a safe move is known, others are sought for so many more passes over the board. */
  private static final int SPARE_PASSES = 4;

  /** The moves that are combined within a turn, where sets have ordered them and where not. */
  private static final int TURN_WIDTH = 40;

  private static final int BLIND_TURN_WIDTH = 400;

  /** The random games of a first look, and the urgency of a point that a move yields in them. */
  private static final int FIRST_GAMES = 48;

  private static final int URGENCY_PER_POINT = 1_500;

  /** With no more empty cells than this, a search to the end may finish, and has half the steps. */
  private static final int FEW_CELLS = 20;

  /** With so few it is sure to, unless marks can leave the board. */
  private static final int TINY_CELLS = 10;

  /** The most positions that a proof of what the sets suggest may be expected to take. */
  private static final double MAX_PROOF_SIZE = 1e6;

  private final boolean misere;
  private final SetMemory memory;
  private final boolean exact;
  private final long noise;
  private final MeteredRules rules;
  private final ProofSearch proofs;
  private final long searchBytes;

  /** What set searches have found, as long as they go by the same sets. */
  private @Nullable TranspositionTable setTable;

  private @Nullable WinningSets tableSets;
  private int emptyCells;
  private @Nullable TurnCheck check;
  private @Nullable SetSearch setSearch;
  private @Nullable MonteCarloSearch monteCarlo;

  /**
   * Makes a loop for boards of this one's size.
   *
   * @param exact whether it will only be asked to solve
   * @param noise varies its choice among moves that are about as good, unless it is 0
   */
  public GeneralLoop(
      RuleDescriptor rule, SetMemory sets, Board board, boolean exact, long noise, Meter meter) {
    this.memory = sets;
    this.exact = exact;
    this.noise = noise;
    misere = rule.misere();
    rules = new MeteredRules(rule, board, meter);
    proofs = new ProofSearch(rules, meter.memoryLeft() * (exact ? 7 : 3) / 8);
    searchBytes = meter.memoryLeft() / 2;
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
    TurnCheck first = new TurnCheck(rules, proofs, state, order, TURN_WIDTH);
    check = first;
    if (first.proveWins(moves, false) || exact) {
      moves.promoteBest().setUrgency(0);
      return;
    }
    if (!rules.isVariant()) {
      // Before learning, which may take most of a small budget.
      keepSafe(moves, first, 1);
    }
    WinningSets sets = memory.recall(state, payer.share(0.7));
    boolean shapes = sets.count() > 0 && !sets.areLosing() && !rules.isVariant();
    IntUnaryOperator urgency = shapes ? bySets(state, sets) : byGames(moves, sets, order);
    int[] urgent = CellOrder.sorted(order, urgency);
    arrange(moves, urgent);
    TurnCheck second =
        rules.isVariant()
            ? new TurnCheck(rules, proofs, state, urgent, shapes ? TURN_WIDTH : BLIND_TURN_WIDTH)
            : first;
    check = second;
    if (!rules.isVariant() || !second.proveWins(moves, true)) {
      for (RootMove move : keepSafe(moves, second, memory.isMetered() ? 1 : NOTICED_MOVES)) {
        move.setUrgency(urgency.applyAsInt(rules.indexOf(move.cell())));
      }
    }
    moves.sort(Comparator.comparingInt(move -> move.isLikely() ? 0 : move.isRefuted() ? 2 : 1));
    moves.promoteBest();
  }

  @Override
  public boolean deepen(RootMoves moves, int round, Meter meter) {
    rules.charge(meter);
    RootProofs root = new RootProofs(rules, proofs, moves);
    long steps = (long) rules.verdictSteps() << Math.min(round + 8, 40);
    boolean settled = moves.isSettled();
    if (settled || emptyCells <= FEW_CELLS) {
      rules.charge(meter.atMost(steps));
      boolean done = root.deepen(Scores.MAX_PLY);
      rules.charge(meter);
      if (done || settled) {
        return !done;
      }
    }
    TurnCheck guard = Objects.requireNonNull(check, "No position is open");
    if (setSearch != null) {
      int score = setSearch.deepen(moves, round, guard);
      if (score != RootMoves.STOPPED && Scores.isDecided(score) && emptyCells > FEW_CELLS) {
        // A proof tries every reply at every turn, so on a large board only a short one can end.
        int plies = Scores.pliesOf(score);
        root.deepen(StrictMath.pow(emptyCells, plies / 2.0) <= MAX_PROOF_SIZE ? plies : 0);
        return false;
      }
      return round < SetSearch.MAX_ROUND || emptyCells <= FEW_CELLS;
    }
    if (monteCarlo != null) {
      rules.charge(meter.atMost(steps));
      monteCarlo.deepen(moves, Long.MAX_VALUE);
      rules.charge(meter);
      keepSafe(moves, guard, 1);
    }
    return monteCarlo != null;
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

  private IntUnaryOperator bySets(InProgress state, WinningSets sets) {
    monteCarlo = null;
    if (setTable == null || !sets.equals(tableSets)) {
      setTable = new TranspositionTable(searchBytes - sets.bytes());
      tableSets = sets;
    }
    SetGame game = new SetGame(rules, sets, state);
    setSearch = new SetSearch(rules, game, setTable, noise);
    return SetMoves.urgencyOnBoard(game);
  }

  private IntUnaryOperator byGames(RootMoves moves, WinningSets sets, int[] order) {
    setSearch = null;
    InProgress state = moves.state();
    long seed = noise ^ rules.keyOf(state);
    MonteCarloSearch search = new MonteCarloSearch(rules, proofs, order, searchBytes, seed);
    monteCarlo = search;
    if (sets.count() > 0 && sets.areLosing()) {
      SetGame game = new SetGame(rules, sets, state);
      return move -> game.cellOf(move) < 0 ? 0 : -game.urgencyOf(game.cellOf(move));
    }
    search.deepen(moves, FIRST_GAMES);
    return move -> (int) (URGENCY_PER_POINT * search.promiseOf(rules.cellAt(move)));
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

  /**
   * Checks moves in their order until so many have held, and returns those, the first in front.
   * Under a threat it wants at least two, which shows the root when a block is forced.
   */
  private List<RootMove> keepSafe(RootMoves moves, TurnCheck guard, int wanted) {
    List<RootMove> safe = new ArrayList<>();
    long pass = (long) rules.size() * rules.verdictSteps();
    long enough = rules.meter().spent() + (wanted + SPARE_PASSES) * pass;
    int threat = MeteredRules.NO_MOVE;
    for (int rank = 0; rank < moves.size() && !rules.isSpent(); rank++) {
      if (guard.holds(moves.get(rank))) {
        safe.add(moves.get(rank));
        if (safe.size() >= Math.max(wanted, threat == MeteredRules.NO_MOVE ? 1 : 2)) {
          break;
        }
      } else if (!safe.isEmpty() && rules.meter().spent() > enough) {
        break;
      } else if (threat != guard.threat() && safe.isEmpty()) {
        threat = guard.threat();
        bringForward(moves.from(rank + 1), threat);
      }
    }
    moves.promoteBest();
    return safe;
  }

  private void bringForward(RootMoves moves, int cell) {
    for (int rank = 0; rank < moves.size(); rank++) {
      if (rules.indexOf(moves.get(rank).cell()) == cell) {
        moves.prefer(rank);
      }
    }
  }
}
