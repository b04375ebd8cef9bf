package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.search.Analyses;
import io.github.gridgames.tictactoe.bot.internal.line.search.ExactSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.FullSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.Outcomes;
import io.github.gridgames.tictactoe.bot.internal.line.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.line.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.line.search.SelectiveSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.VcfSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solves the rules that {@link Position} can play, by whichever search is sound and fastest. */
public final class LineSolver implements ExactSearch {
  /** With no more empty cells than this, the exact searches need no help. */
  private static final int FEW_CELLS = 30;

  private static final int BRIEF_STEPS = 30_000;

  private final WinStrategy rules;
  private final Workspace workspace;
  private final WindowProofs windows;
  private final Meter meter;

  public LineSolver(WinStrategy rules, LineRule rule, Workspace workspace, Meter meter) {
    this.rules = rules;
    this.workspace = workspace;
    this.meter = meter;
    windows = new WindowProofs(rule, workspace.spareBytes(), meter);
  }

  @Override
  public Outcome outcome(Board board, Mark turn) {
    Position position = workspace.setUp(board, turn, meter);
    return byThreats(position)
        .or(() -> windows.outcome(board, turn))
        .orElseGet(() -> new FullSearch(position, workspace, meter).outcome());
  }

  /** For the mover. */
  public Outcome outcomeAfter(Board board, Mark turn, Cell move) {
    return Outcomes.after(this, rules, board, turn, move, meter);
  }

  @Override
  public Analysis bestPlay(Board board, Mark turn) {
    Outcome outcome = outcome(board, turn);
    Position position = workspace.setUp(board, turn, meter);
    if (outcome != Outcome.DRAW) {
      return Analyses.proved(
          new FullSearch(position, workspace, meter).bestLine(outcome == Outcome.WIN), outcome);
    }
    RootMoves moves = LikelyMoves.of(position);
    Cell move =
        Stream.concat(
                IntStream.range(0, moves.size()).map(moves::get).mapToObj(position.grid()::cellAt),
                board.emptyCells().stream().filter(cell -> rules.allows(board, cell, turn)))
            .filter(cell -> outcomeAfter(board, turn, cell) == Outcome.DRAW)
            .findFirst()
            .orElseThrow();
    return Analyses.proved(List.of(move), outcome);
  }

  /** A win or a loss by threats. On a small board that search is brief, as better proofs follow. */
  private Optional<Outcome> byThreats(Position position) {
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return Optional.of(Scores.outcomeOf(verdict));
    }
    if (position.emptyCount() <= FEW_CELLS) {
      return Optional.empty();
    }
    boolean small = position.emptyCount() <= WindowProofs.MAX_EMPTY;
    Meter effort = small ? meter.share(0.2).atMost(BRIEF_STEPS) : meter.share(0.9);
    if (new VcfSearch(position, workspace, effort.share(0.2)).shortest() != VcfSearch.NO_WIN) {
      return Optional.of(Outcome.WIN);
    }
    RootMoves moves = LikelyMoves.of(position);
    new SelectiveSearch(position, workspace, Pruning.WITH_SHAPES, effort, 0).prove(moves);
    return moves.outcome();
  }
}
