package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Outcome;
import java.util.Optional;

/** Asks an {@link ExactSearch} about boards on which the game may be over. */
public final class Outcomes {
  private Outcomes() {}

  /** How the game has ended for the side to move, given the rules' winner; empty if it goes on. */
  public static Optional<Outcome> atEnd(
      WinStrategy rules, Board board, Mark turn, Optional<Mark> winner) {
    if (Answers.fromRules(winner).isPresent()) {
      return Optional.of(winner.get() == turn ? Outcome.WIN : Outcome.LOSS);
    }
    for (Cell cell : board.emptyCells()) {
      if (rules.allows(board, cell, turn)) {
        return Optional.empty();
      }
    }
    return Optional.of(Outcome.DRAW);
  }

  /** For the mover, after a legal move. */
  public static Outcome after(
      ExactSearch search, WinStrategy rules, Board board, Mark turn, Cell move, Meter meter) {
    meter.spend(1);
    Board next = board.place(move, turn);
    Outcome reply =
        atEnd(rules, next, turn.opponent(), rules.winnerAfter(next, move))
            .orElseGet(() -> search.outcome(next, turn.opponent()));
    return switch (reply) {
      case WIN -> Outcome.LOSS;
      case DRAW -> Outcome.DRAW;
      case LOSS -> Outcome.WIN;
    };
  }
}
