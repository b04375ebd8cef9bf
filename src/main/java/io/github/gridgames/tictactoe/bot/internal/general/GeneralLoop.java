package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;
import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plays and solves any rules. An {@link EstimatingSearch} uses what its {@link Experience} knows,
 * or a {@link MonteCarloSearch} plays where nothing guides it. A {@link TurnGuard} keeps either
 * from a blunder, and a {@link ProvingSearch} answers the root's exact questions.
 */
public final class GeneralLoop implements InnerLoop {
  /** The weak levels choose among so many moves. */
  private static final int NOTICED_MOVES = 10;

  /** The random games of a first look, and the urgency of a point that a move yields in them. */
  private static final int FIRST_GAMES = 32;

  private static final int URGENCY_PER_POINT = 1_500;

  /** It tries to solve a position with few empty cells soon, and a tiny one at once. */
  private static final int FEW_CELLS = 16;

  private static final int TINY_CELLS = 10;
  private static final int STEPS_BEFORE_SOLVING = 5_000;

  /** A search that gets so far has little left to see. */
  private static final int ROUNDS_TO_THE_END = 40;

  /** The most positions that a proof of a foreseen result may be expected to take. */
  private static final double MOST_PROOF_SIZE = 1e6;

  private static final int CELLS_PER_HORIZON = 128;
  private static final int LEAST_HORIZON = 3;

  private final MeteredRules rules;
  private final Experience experience;
  private final @Nullable ScaledEvaluator own;
  private final @Nullable Meter levelsLimit;
  private final boolean exact;
  private final long noise;
  private final TranspositionTable table;
  private final MoveRecords records;
  private final long spareBytes;
  private final int horizon;
  private @Nullable Opened opened;
  private long stepsBeforeSolving = NEVER;

  /** The steps of deepening that no self-play has matched yet. */
  private long searched;

  private boolean hasPracticed;

  /** Once a position of the game is solved, the next is likely to be in the table. */
  private boolean hasSolved;

  /** The searches of the open position. It has a tree only while nothing else guides it. */
  private record Opened(
      SearchContext context,
      ProvingSearch proofs,
      TurnGuard guard,
      RootRounds rounds,
      @Nullable MonteCarloSearch tree) {}

  /**
   * Makes a loop for the rules' size of board.
   *
   * @param evaluator a user's own, if any
   * @param levelsLimit null unless it plays a level; then it pays for learning and random games
   * @param exact whether it will only be asked to solve
   * @param noise varies its choice among moves that are about as good, unless it is 0
   */
  public GeneralLoop(
      MeteredRules rules,
      Experience experience,
      @Nullable ToDoubleFunction<InProgress> evaluator,
      @Nullable Meter levelsLimit,
      boolean exact,
      long noise) {
    Meter meter = rules.meter();
    this.rules = rules;
    this.experience = experience;
    this.levelsLimit = levelsLimit;
    this.exact = exact;
    this.noise = noise;
    own = evaluator == null ? null : new ScaledEvaluator(evaluator, rules);
    spareBytes = meter.memoryLeft() * 3 / 8;
    table = new TranspositionTable(meter.memoryLeft() - spareBytes);
    records = new MoveRecords(rules.size());
    horizon = levelsLimit == null ? Scores.MAX_PLY : horizonOfLevel(meter.stepsLeft());
  }

  /**
   * On a small board a few steps see through every chain of threats, and all levels would play
   * alike. So a level's horizon is the cube root of its positions, scaled by the board's size.
   */
  private int horizonOfLevel(long steps) {
    double moves = (double) steps / GamePath.stepsPerMove(rules.size());
    double plies = StrictMath.cbrt(moves) * rules.size() / CELLS_PER_HORIZON;
    return (int) Math.max(LEAST_HORIZON, Math.min(Scores.MAX_PLY, plies));
  }

  /** A budget in which it visits about as many positions as a faster loop does in the steps. */
  public static long stepsToMatch(int steps, RuleDescriptor rule, Board board) {
    int cells = board.rows() * board.cols();
    int perMove = Math.max(MeteredRules.verdictSteps(rule, board), GamePath.stepsPerMove(cells));
    // Each new best move is checked against every reply.
    return (2L * Math.min(cells, TurnGuard.NEAR_CELLS) + steps) * perMove;
  }

  @Override
  public void open(RootMoves moves, Meter meter) {
    // Under built-in rules no budget is too small for a win in one or a needed block.
    Meter free = rules.rule().isBuiltIn() ? new Meter(Budget.ofSteps(Long.MAX_VALUE)) : meter;
    Meter payer = levelsLimit == null || rules.rule().isBuiltIn() ? free : levelsLimit;
    payer.spend(0);
    rules.charge(payer);
    InProgress state = moves.state();
    int[] order = TurnGuard.orderOfCells(rules, state);
    arrange(moves, order);
    records.expect(order);
    table.newSearch();
    boolean won = TurnGuard.proveWinsInOne(rules, moves);
    GameKnowledge known = experience.recall(state, payer, !won && !exact, opened != null);
    SearchContext context = new SearchContext(rules, table, records, known);
    ProvingSearch proofs = new ProvingSearch(context, spareBytes);
    TurnGuard guard = new TurnGuard(proofs, state);
    EstimatingSearch search = new EstimatingSearch(context, own, horizon, noise);
    RootRounds rounds = new RootRounds(search, guard);
    boolean unguided = own == null && known.patterns() == null && !known.hasSets();
    boolean byGames = unguided && (known.connects() || levelsLimit != null);
    MonteCarloSearch tree =
        byGames ? new MonteCarloSearch(rules, state, noise ^ state.hashCode(), spareBytes) : null;
    opened = new Opened(context, proofs, guard, rounds, tree);
    searched = 0;
    stepsBeforeSolving = stepsBeforeSolvingAt(state, search.path.isExact() && tree == null);
    if (!won && !exact) {
      lookAt(moves, guard, tree == null ? rounds.urgenciesAt(state) : afterGames(tree, moves));
    }
    moves.promoteBest();
  }

  /** Each move's urgency, by a few random games. */
  private ToIntFunction<Cell> afterGames(MonteCarloSearch tree, RootMoves moves) {
    Meter payer = rules.meter();
    rules.charge(payer.share(0.5));
    tree.deepen(moves, FIRST_GAMES);
    rules.charge(payer);
    return cell -> (int) (URGENCY_PER_POINT * tree.promiseOf(cell));
  }

  /** Puts the moves that catch the eye and are safe first, with their urgencies. */
  private void lookAt(RootMoves moves, TurnGuard guard, ToIntFunction<Cell> urgency) {
    RootMoves near = moves.first(TurnGuard.nearCells(rules, moves.state()));
    Map<RootMove, Integer> urgencies = new HashMap<>();
    near.forEach(move -> urgencies.put(move, urgency.applyAsInt(move.cell())));
    near.sort(Comparator.comparingInt(move -> -urgencies.getOrDefault(move, 0)));
    if (!rules.rule().isVariant() || !guard.proveWinningTurn(near)) {
      for (RootMove move : guard.keepSafe(near, levelsLimit == null ? 1 : NOTICED_MOVES)) {
        move.setUrgency(urgencies.getOrDefault(move, 0));
      }
    }
    moves.sort(Comparator.comparingInt(move -> move.isLikely() ? 0 : move.isRefuted() ? 2 : 1));
  }

  /** Where deepening proves endings by itself, a solve helps only on a board that is small. */
  private long stepsBeforeSolvingAt(InProgress state, boolean deepeningProves) {
    int empty = state.board().emptyCells().size();
    if (exact || (empty <= TINY_CELLS && !rules.rule().isVariant())) {
      return 0;
    }
    long wait = hasSolved ? 0 : STEPS_BEFORE_SOLVING;
    return (deepeningProves ? rules.size() : empty) <= FEW_CELLS ? wait : NEVER;
  }

  @Override
  public boolean deepen(RootMoves moves, int round, Meter meter) {
    Meter payer = levelsLimit == null ? meter : levelsLimit;
    Opened open = afterPractice(requireNonNull(opened), moves.state(), payer);
    MonteCarloSearch tree = open.tree();
    if (tree != null) {
      long steps =
          Math.min(meter.stepsLeft(), (long) rules.verdictSteps() << Math.min(round + 8, 40));
      // A level's steps would buy too few games, so it pays for only a quarter of them.
      rules.charge(payer.atMost(levelsLimit == null ? steps : 4 * steps));
      tree.deepen(moves, Long.MAX_VALUE);
      rules.charge(payer);
      open.guard().keepSafe(moves, 1);
      meter.trySpend(levelsLimit == null ? 0 : steps);
      searched += steps;
      return true;
    }
    long before = meter.spent();
    rules.charge(meter);
    int score = open.rounds().deepen(moves, round);
    searched += meter.spent() - before;
    if (score == RootMoves.STOPPED || !GamePath.isWon(Math.abs(score))) {
      stepsBeforeSolving = Math.min(stepsBeforeSolving, round < ROUNDS_TO_THE_END ? NEVER : 1);
      return open.rounds().guessed();
    }
    // A proof tries every reply at every turn, so on a large board only a short one can end.
    int plies =
        Scores.isDecided(score) ? Scores.pliesOf(score) : GamePath.FORESEEN - Math.abs(score);
    if (moves.size() <= FEW_CELLS || StrictMath.pow(moves.size(), plies / 2.0) <= MOST_PROOF_SIZE) {
      stepsBeforeSolving = Math.min(stepsBeforeSolving, 1);
    }
    return Scores.isDecided(score);
  }

  /** Self-play waits until a position proves hard, so that an easy one is answered at once. */
  @SuppressWarnings("ReferenceEquality") // New patterns are a new object.
  private Opened afterPractice(Opened open, InProgress state, Meter payer) {
    GameKnowledge known = open.context().known();
    Patterns patterns = experience.practice(state, known, payer, searched, hasPracticed);
    searched = levelsLimit == null && payer.isTimed() ? 0 : searched;
    if (patterns == null || patterns == known.patterns()) {
      return open;
    }
    hasPracticed = true;
    SearchContext context = new SearchContext(rules, table, records, known.with(patterns));
    RootRounds rounds =
        new RootRounds(new EstimatingSearch(context, own, horizon, noise), open.guard());
    opened = new Opened(context, open.proofs(), open.guard(), rounds, null);
    return opened;
  }

  @Override
  public long stepsBeforeSolving() {
    return stepsBeforeSolving;
  }

  @Override
  public boolean mayNeverEnd() {
    return rules.rule().isVariant();
  }

  @Override
  public int solve(InProgress state, int alpha, int beta, Meter meter) {
    rules.charge(meter);
    int score = requireNonNull(opened).proofs().solve(state, alpha, beta);
    hasSolved = !rules.isSpent();
    return score;
  }

  @Override
  public Cell moveThatReaches(InProgress state, int score, Meter meter) {
    rules.charge(meter);
    Opened open = requireNonNull(opened);
    int move = open.rounds().provedMove(state, score);
    return rules.cellAt(move == NO_MOVE ? open.proofs().moveThatReaches(state, score) : move);
  }

  /**
   * Whether a side can force a win within so many turns of its own, after a move of the open
   * position. That move's turn counts if it is the side's.
   *
   * @param byOwnMove whether the side's own move must end the game, and not a forced losing reply
   * @throws BudgetExceeded if the meter runs out first
   */
  public boolean winsWithin(
      InProgress state, Cell move, Mark side, int turns, boolean byOwnMove, Meter meter) {
    rules.charge(meter);
    ProvingSearch proofs = requireNonNull(opened).proofs();
    int score = proofs.winWithin(state, rules.indexOf(move), side, turns, byOwnMove, false);
    meter.spend(0);
    return score != Scores.DRAW;
  }

  /** Sorts the moves into an order of all cells. */
  private void arrange(RootMoves moves, int[] order) {
    int[] ranks = new int[order.length];
    for (int rank = 0; rank < order.length; rank++) {
      ranks[order[rank]] = rank;
    }
    moves.sort(Comparator.comparingInt(move -> ranks[rules.indexOf(move.cell())]));
  }
}
