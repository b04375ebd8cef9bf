package io.github.gridgames.tictactoe.bot.internal.ownrules;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.search.Analyses;
import io.github.gridgames.tictactoe.bot.internal.line.search.Candidate;
import io.github.gridgames.tictactoe.bot.internal.line.search.Engine;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import io.github.gridgames.tictactoe.bot.internal.line.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Plays any rules. A {@link VerdictSearch} proves what it can, which on a small board is all. The
 * choice among the other moves falls to a {@link SetSearch} if the rules have winning shapes, and
 * else to a {@link MonteCarloSearch}.
 */
public final class OwnRulesEngine implements Engine {
  /** On a larger board only so many moves are considered, those nearest the play. */
  private static final int MAX_MOVES = 1024;

  /** With no more moves than this, a search to the end may finish, and has a share of its own. */
  private static final int FEW_MOVES = 20;

  /** Without sets, a bot that must vary its games picks among this many moves. */
  private static final int SHUFFLED = 9;

  /** A move, and the reply that might win. */
  private static final int SAFETY_DEPTH = 2;

  /** The passes over all moves that looking for a win, a threat and a safe move take at most. */
  private static final int SAFETY_PASSES = 5;

  /** The most positions that a proof of what the sets suggest may be expected to take. */
  private static final double MAX_PROOF_SIZE = 1e6;

  /** Fitted to self-play under lines that wrap round the edges. */
  private static final double SCORE_SCALE = 270;

  private final RuleDescriptor rule;
  private final SetMemory memory;

  public OwnRulesEngine(RuleDescriptor rule, SetMemory memory) {
    this.rule = rule;
    this.memory = memory;
  }

  /**
   * A budget in which it visits about as many positions as a faster engine does in the given steps,
   * after it has seen every win in one and every threat of one.
   */
  public static long stepsToMatch(int steps, RuleDescriptor rule, Board board) {
    int cells = board.rows() * board.cols();
    long verdicts =
        (long) SAFETY_PASSES * Math.min(cells, MAX_MOVES) * MeteredRules.verdictSteps(rule, board);
    return verdicts
        + (long) SAFETY_PASSES * cells
        + (long) steps * SetGame.stepsPerMove(Region.around(board));
  }

  /**
   * A win in one, or else some move beside the play, with no thought for the other side's reply.
   */
  public Cell heedless(Request request, SplitMix random, Meter meter) {
    Task task = new Task(request, meter);
    task.moves.shuffle(SHUFFLED, random);
    task.verdicts(meter).rank(1);
    return task.rules.cellAt(task.moves.best());
  }

  /** A win in one; else the first of the cells, or some other move, that no reply defeats. */
  public Cell firstSafe(List<Cell> preferred, Request request, Meter meter) {
    Task task = new Task(request, meter);
    for (int i = preferred.size() - 1; i >= 0; i--) {
      task.moves.prefer(Math.max(0, task.moves.rankOf(task.rules.indexOf(preferred.get(i)))));
    }
    task.verdicts(meter).rank(SAFETY_DEPTH);
    return task.rules.cellAt(task.moves.best());
  }

  @Override
  public Analysis best(Request request, Meter meter) {
    Task task = new Task(request, meter);
    if (request.noise() != 0) {
      task.moves.shuffle(SHUFFLED, new SplitMix(request.noise()));
    }
    // Nothing that is known of sets or of random games helps a player who must avoid lines.
    boolean settled =
        task.verdicts(meter).rank(rule.misere() ? Scores.MAX_PLY : SAFETY_DEPTH)
            || (task.moves.size() <= FEW_MOVES
                && task.verdicts(meter.share(0.5)).rank(Scores.MAX_PLY));
    double points = settled || meter.isExhausted() ? 0.5 : estimate(task, meter);
    return task.analysis(points, meter);
  }

  @Override
  public List<Candidate> candidates(Request request, Meter meter) {
    Task task = new Task(request, meter);
    IntStream all = IntStream.range(0, task.moves.size()).map(task.moves::get);
    WinningSets sets = rule.misere() ? null : memory.recall(request.board(), meter);
    if (sets == null || sets.count() == 0) {
      return all.limit(SHUFFLED)
          .mapToObj(move -> new Candidate(task.rules.cellAt(move), 0))
          .collect(toList());
    }
    IntUnaryOperator urgency =
        SetMoves.urgencyOnBoard(new SetGame(task.rules, sets, request.board(), request.turn()));
    task.moves.sortBy(urgency);
    return all.limit(SHUFFLED)
        .mapToObj(move -> new Candidate(task.rules.cellAt(move), urgency.applyAsInt(move)))
        .collect(toList());
  }

  /** Ranks the moves by a heuristic search, then lets the rules' verdicts check its favorite. */
  private double estimate(Task task, Meter meter) {
    Request request = task.request;
    WinningSets sets = memory.recall(request.board(), meter.share(0.7));
    MeteredRules rules = new MeteredRules(rule, request.board(), meter.share(0.9));
    long bytes = meter.memoryLeft() / 2 - sets.bytes();
    int depth = SAFETY_DEPTH;
    double points = 0.5;
    if (sets.count() > 0 && bytes > 0) {
      SetGame game = new SetGame(rules, sets, request.board(), request.turn());
      int score = new SetSearch(game, bytes, request.noise()).rank(task.moves);
      depth = isWorthProving(score, task.moves.size()) ? Scores.pliesOf(score) : depth;
      points = Analyses.pointsOf(score, SCORE_SCALE);
    } else if (sets.isFinished()) {
      points = new MonteCarloSearch(rules, request, task.choices, bytes).rank(task.moves);
    }
    VerdictSearch verdicts = task.verdicts(meter);
    for (int checked = -1; checked != task.moves.bestRank() && !meter.hasRunOut(); ) {
      checked = task.moves.bestRank();
      verdicts.check(checked, SAFETY_DEPTH);
    }
    if (depth > SAFETY_DEPTH || (!sets.isFinished() && sets.count() == 0)) {
      verdicts.rank(depth > SAFETY_DEPTH ? depth : Scores.MAX_PLY);
    }
    return points;
  }

  /** A proof tries every reply at every turn, so on a large board only a short one can end. */
  private static boolean isWorthProving(int score, int moves) {
    return Scores.isDecided(score)
        && StrictMath.pow(moves, Scores.pliesOf(score) / 2.0) <= MAX_PROOF_SIZE;
  }

  /** One request, with its moves and what has been proved of them. */
  private final class Task {
    private final Request request;
    private final MeteredRules rules;
    private final Choices choices;
    private final RootMoves moves;
    private final TranspositionTable table;

    Task(Request request, Meter meter) {
      this.request = request;
      rules = new MeteredRules(rule, request.board(), meter);
      choices = Choices.of(rules, rule.misere(), request, MAX_MOVES);
      moves = choices.moves();
      table = new TranspositionTable(meter.memoryLeft() * 3 / 8);
    }

    VerdictSearch verdicts(Meter meter) {
      return new VerdictSearch(
          new MeteredRules(rule, request.board(), meter),
          request.board(),
          request.turn(),
          choices,
          table);
    }

    Analysis analysis(double points, Meter meter) {
      List<Cell> move = List.of(rules.cellAt(moves.best()));
      Optional<Outcome> outcome = moves.outcome();
      if (outcome.isEmpty()) {
        return Analyses.estimated(move, moves.areAllRefuted() ? 0 : points);
      }
      if (outcome.get() == Outcome.DRAW) {
        return Analyses.proved(move, Outcome.DRAW);
      }
      boolean winning = outcome.get() == Outcome.WIN;
      return verdicts(meter)
          .lineToTheEnd(winning ? request.turn() : request.turn().opponent())
          .map(line -> Analyses.proved(line, outcome.get()))
          .orElseGet(() -> Analyses.estimated(move, winning ? 1 : 0));
    }
  }
}
