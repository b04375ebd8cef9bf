package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.search.Analyses;
import io.github.gridgames.tictactoe.bot.internal.line.search.ExactSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Solves any rules by a {@link VerdictSearch}, which takes no shortcut. */
public final class VerdictSolver implements ExactSearch {
  private final RuleDescriptor rule;
  private final Meter meter;
  private final TranspositionTable table;

  public VerdictSolver(RuleDescriptor rule, Meter meter) {
    this.rule = rule;
    this.meter = meter;
    table = new TranspositionTable(meter.memoryLeft() * 3 / 4);
  }

  @Override
  public Outcome outcome(Board board, Mark turn) {
    MeteredRules rules = new MeteredRules(rule, board, meter);
    return new VerdictSearch(rules, board, turn, choices(rules, board, turn), table).outcome();
  }

  @Override
  public Analysis bestPlay(Board start, Mark first) {
    MeteredRules rules = new MeteredRules(rule, start, meter);
    List<Cell> line = new ArrayList<>();
    Board board = start;
    for (Mark turn = first; ; turn = turn.opponent()) {
      Choices choices = choices(rules, board, turn);
      if (!new VerdictSearch(rules, board, turn, choices, table).rank(Scores.MAX_PLY)) {
        throw meter.exceeded();
      }
      Cell move = rules.cellAt(choices.moves().best());
      line.add(move);
      if (choices.moves().outcome().orElseThrow(meter::exceeded) == Outcome.DRAW) {
        return Analyses.proved(line, Outcome.DRAW);
      }
      board = board.place(move, turn);
      Optional<Mark> winner = rules.winnerAfter(board, move);
      if (winner.isPresent()) {
        return Analyses.proved(line, winner.get() == first ? Outcome.WIN : Outcome.LOSS);
      }
    }
  }

  private static Choices choices(MeteredRules rules, Board board, Mark turn) {
    return Choices.of(rules, false, new Request(board, turn, Set.of(), 0), Integer.MAX_VALUE);
  }
}
