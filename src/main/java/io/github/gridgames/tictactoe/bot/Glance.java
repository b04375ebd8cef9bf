package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.RunScan;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What one pass over the board shows of the moves under a built-in rule. No budget cuts it short,
 * so no search, however starved, misses a win in one or a needed block.
 */
final class Glance {
  private Glance() {}

  /** Proves what ends the game within two moves, and puts a plausible move first. */
  static void at(RootMoves moves, RuleDescriptor rule) {
    Board board = moves.state().board();
    Mark turn = moves.state().turn();
    moves.prefer(new Cell(board.rows() / 2, board.cols() / 2));
    Optional<LineRule> line = LineRule.of(rule);
    if (line.isEmpty()) {
      return;
    }
    RunScan runs = new RunScan(line.get(), board, turn);
    List<Cell> threats = new ArrayList<>();
    if (!rule.misere()) {
      moves.prefer(runs.longestExtension().orElse(moves.first().cell()));
      for (Cell cell : runs.otherCompletions()) {
        if (threats.size() < 2 && rule.rules().allows(board, cell, turn.opponent())) {
          threats.add(cell);
          moves.prefer(cell);
        }
      }
    }
    if (threats.isEmpty() && runs.ownCompletions().isEmpty()) {
      return;
    }
    for (RootMove move : moves) {
      int open = threats.indexOf(move.cell()) == 0 ? 1 : 0;
      if (runs.ownCompletions().contains(move.cell())) {
        move.proveExactly(rule.misere() ? -Scores.winAt(1) : Scores.winAt(1));
      } else if (open < threats.size()) {
        move.proveExactly(-Scores.winAt(2));
        move.setLine(List.of(move.cell(), threats.get(open)));
      }
    }
  }
}
