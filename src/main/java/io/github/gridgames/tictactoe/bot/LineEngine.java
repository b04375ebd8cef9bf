package io.github.gridgames.tictactoe.bot;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.PaddedGrid;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.proof.LineSolver;
import io.github.gridgames.tictactoe.bot.internal.line.proof.WindowProofs;
import io.github.gridgames.tictactoe.bot.internal.line.search.Analyses;
import io.github.gridgames.tictactoe.bot.internal.line.search.Candidate;
import io.github.gridgames.tictactoe.bot.internal.line.search.Engine;
import io.github.gridgames.tictactoe.bot.internal.line.search.FullSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.PrincipalVariation;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import io.github.gridgames.tictactoe.bot.internal.line.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.SelectiveSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.VcfSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Plays the rules that {@link Position} can. It spends a move's budget on the searches that suit
 * the board: exact ones where they may finish, and a selective one everywhere.
 */
final class LineEngine implements Engine {
  /** With this few empty cells, a search to the end is tried first. */
  private static final int SMALL = 16;

  /** Chains of fours that are found at all are found quickly. */
  private static final double VCF_SHARE = 0.25;

  /** With a win in hand, a little more thought only looks for a faster one. */
  private static final int STEPS_AFTER_WIN = 20_000;

  /** The score at which the side to move takes e times the points of the other, in self-play. */
  private static final double SCORE_SCALE = 280;

  private final WinStrategy rules;
  private final LineRule rule;
  private final Workspace workspace;
  private final Pruning pruning;

  /** The moves of a position as the searches have left them, and the best one's score. */
  private record Ranking(RootMoves moves, int score) {}

  LineEngine(WinStrategy rules, LineRule rule, Workspace workspace, Pruning pruning) {
    this.pruning = pruning;
    this.rules = rules;
    this.rule = rule;
    this.workspace = workspace;
  }

  @Override
  public Analysis best(Request request, Meter meter) {
    workspace.table().newSearch();
    Position position = workspace.setUp(request.board(), request.turn(), meter);
    Ranking ranking = rank(position, request, meter);
    int move = ranking.moves().best();
    Optional<Outcome> outcome = ranking.moves().outcome();
    if (outcome.isPresent() && outcome.get() != Outcome.DRAW) {
      int winner = outcome.get() == Outcome.WIN ? position.side() : 1 - position.side();
      Optional<List<Cell>> line =
          PrincipalVariation.toTheEnd(
              position, workspace, move, winner, played -> winningMove(request, played, meter));
      if (line.isPresent()) {
        return Analyses.proved(line.get(), outcome.get());
      }
    }
    List<Cell> line = PrincipalVariation.expected(position, workspace, move);
    return outcome.equals(Optional.of(Outcome.DRAW))
        ? Analyses.proved(line, Outcome.DRAW)
        : Analyses.estimated(line, Analyses.pointsOf(ranking.score(), SCORE_SCALE));
  }

  @Override
  public List<Candidate> candidates(Request request, Meter meter) {
    Position position = workspace.setUp(request.board(), request.turn(), meter);
    RootMoves moves = plainWin(position, request).orElseGet(() -> LikelyMoves.of(position));
    return IntStream.range(0, moves.size())
        .map(moves::get)
        .mapToObj(move -> new Candidate(position.grid().cellAt(move), position.urgency(move)))
        .collect(toList());
  }

  private Ranking rank(Position position, Request request, Meter meter) {
    Optional<RootMoves> plainWin = plainWin(position, request);
    if (plainWin.isPresent()) {
      return new Ranking(plainWin.get(), Scores.SOME_WIN);
    }
    IntPredicate wanted =
        request.excluded().isEmpty()
            ? cell -> true
            : cell -> !request.excluded().contains(position.grid().cellAt(cell));
    RootMoves moves = LikelyMoves.of(position, wanted);
    if (position.emptyCount() <= SMALL && searchesToEnd(position, moves, request.noise(), meter)) {
      return new Ranking(moves, moves.scoreOr(Scores.DRAW));
    }
    boolean solvable = position.emptyCount() <= WindowProofs.MAX_EMPTY;
    boolean winsByFours = request.excluded().isEmpty() && winsByFours(position, moves, meter);
    Meter effort = solvable ? meter.share(0.3) : meter;
    effort = winsByFours ? effort.atMost(STEPS_AFTER_WIN) : effort;
    int score =
        new SelectiveSearch(position, workspace, pruning, effort, request.noise())
            .rank(moves, wanted);
    if (solvable && moves.outcome().isEmpty()) {
      verify(moves, request, position.grid(), meter);
    }
    return new Ranking(moves, moves.scoreOr(score));
  }

  /** A win that the threats on the board show, which is also the fastest. */
  private static Optional<RootMoves> plainWin(Position position, Request request) {
    if (!request.excluded().isEmpty() || !Scores.isWin(Tactics.verdict(position))) {
      return Optional.empty();
    }
    RootMoves moves = new RootMoves(new int[] {Tactics.winningMove(position)}, false);
    moves.record(0, Outcome.WIN);
    return Optional.of(moves);
  }

  private boolean searchesToEnd(Position position, RootMoves moves, long noise, Meter meter) {
    if (noise != 0) {
      moves.shuffle(moves.size(), new SplitMix(noise));
    }
    try {
      new FullSearch(position, workspace, meter.share(0.7)).rank(moves);
      return true;
    } catch (BudgetExceeded unfinished) {
      return false;
    }
  }

  private boolean winsByFours(Position position, RootMoves moves, Meter meter) {
    VcfSearch vcf = new VcfSearch(position, workspace, meter.share(VCF_SHARE));
    int score = vcf.shortest();
    if (score != VcfSearch.NO_WIN) {
      moves.recordWin(vcf.firstMove(), score);
    }
    return score != VcfSearch.NO_WIN;
  }

  /** Solves moves in the order of preference, until one is as good as the position allows. */
  private void verify(RootMoves moves, Request request, PaddedGrid grid, Meter meter) {
    LineSolver solver = new LineSolver(rules, rule, workspace, meter);
    try {
      Optional<Outcome> possible = Optional.empty();
      for (int rank = 0; rank < moves.size() && moves.outcome().isEmpty(); rank++) {
        if (!moves.isRefuted(rank)) {
          moves.record(
              rank,
              solver.outcomeAfter(request.board(), request.turn(), grid.cellAt(moves.get(rank))));
        }
        if (possible.isEmpty() && moves.outcome().isEmpty()) {
          possible = Optional.of(solver.outcome(request.board(), request.turn()));
          moves.recordCeiling(possible.get());
        }
      }
    } catch (BudgetExceeded unfinished) {
      // What was proved until then is recorded.
    }
  }

  /** A move that is proved to win, for the side to move after the given line. */
  private Optional<Cell> winningMove(Request request, List<Cell> line, Meter meter) {
    Board board = request.board();
    Mark turn = request.turn();
    for (Cell move : line) {
      board = board.place(move, turn);
      turn = turn.opponent();
    }
    try {
      Position position = workspace.setUp(board, turn, meter);
      RootMoves moves = rank(position, new Request(board, turn, Set.of(), 0), meter).moves();
      return moves
          .outcome()
          .filter(Outcome.WIN::equals)
          .map(won -> position.grid().cellAt(moves.best()));
    } catch (BudgetExceeded noTimeToSetUp) {
      return Optional.empty();
    }
  }
}
