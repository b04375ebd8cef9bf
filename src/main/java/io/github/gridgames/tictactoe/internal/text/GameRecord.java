package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Draw;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One moment of a game, with all that a writer needs.
 *
 * @param steps those from the start, with a pass for each player whom the rules have skipped
 * @param state where the game stands
 */
public record GameRecord(List<Step> steps, GameState state) {
  /** How a game has ended; empty while it goes on. */
  static Optional<Step.End> endOf(GameState state) {
    if (state instanceof Won won) {
      return Optional.of(new Step.End(won.ending(), won.winner()));
    }
    return state instanceof Draw draw
        ? Optional.of(new Step.End(draw.ending(), null))
        : Optional.empty();
  }

  Board start() {
    return state.start().board();
  }

  WinStrategy rules() {
    return state.rules();
  }

  /** The moves and passes. */
  List<Step.Ply> plies() {
    Stream<Step> plies = steps.stream().filter(Step.Ply.class::isInstance);
    return plies.map(Step.Ply.class::cast).collect(Collectors.toList());
  }

  /** Who moves first. If the start is already over, it is a player who leads to the same result. */
  Mark first() {
    if (state.start() instanceof InProgress start) {
      return start.turn();
    }
    return startsLike(() -> new Game(start(), rules(), Mark.X)) ? Mark.X : Mark.O;
  }

  /** Whether the supplier gives a game, rather than a refusal, and that game has our start. */
  boolean startsLike(Supplier<Game> other) {
    try {
      return other.get().start().equals(state.start());
    } catch (IllegalArgumentException impossible) {
      return false;
    }
  }

  boolean startsEmpty() {
    return start().count(Mark.X) + start().count(Mark.O) == 0;
  }
}
