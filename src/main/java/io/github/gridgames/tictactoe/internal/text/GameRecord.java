package io.github.gridgames.tictactoe.internal.text;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Draw;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/**
 * One moment of a game, with all that a writer needs.
 *
 * @param start the position before the first move
 * @param rules what the game is played by
 * @param first the player to move at the start
 * @param plies the moves and passes in order, with those that renju made for Black
 * @param state where the game stands
 */
record GameRecord(Board start, WinStrategy rules, Mark first, List<Ply> plies, GameState state) {
  /** Takes one snapshot, so other threads may go on playing. */
  static GameRecord of(Game game) {
    boolean hasPasses = !RuleDescriptor.of(requireNonNull(game, "game").rules()).isVariant();
    List<Ply> plies = new ArrayList<>();
    Iterator<GameState> states = game.states().iterator();
    GameState state = states.next();
    while (states.hasNext()) {
      InProgress before = (InProgress) state;
      state = states.next();
      if (isDeclared(state)) {
        // A draw agreed right after a pass is in every way a second pass.
        if (state instanceof Draw && !plies.isEmpty() && plies.get(plies.size() - 1).isPass()) {
          plies.add(new Ply(before.turn(), null));
        }
      } else if (hasPasses && state.board().equals(before.board())) {
        plies.add(new Ply(before.turn(), null));
      } else {
        plies.add(new Ply(before.turn(), state.lastMove().orElseThrow()));
        if (hasPasses && state instanceof InProgress after && after.turn() == before.turn()) {
          plies.add(new Ply(before.turn().opponent(), null));
        }
      }
    }
    return new GameRecord(game.start().board(), game.rules(), firstIn(game), plies, state);
  }

  /** A start that is over names no player, so this finds one with whom it comes about again. */
  private static Mark firstIn(Game game) {
    if (game.start() instanceof InProgress start) {
      return start.turn();
    }
    return startsAlike(game, () -> new Game(game.start().board(), game.rules(), Mark.X))
        ? Mark.X
        : Mark.O;
  }

  /** Whether the other game can be made, and has the same start. */
  static boolean startsAlike(Game game, Supplier<Game> other) {
    try {
      return other.get().start().equals(game.start());
    } catch (IllegalArgumentException impossible) {
      return false;
    }
  }

  private static boolean isDeclared(GameState state) {
    return Result.of(state).filter(Result.DECLARED::contains).isPresent();
  }

  boolean isDeclaredOver() {
    return isDeclared(state);
  }

  boolean startsEmpty() {
    return start.emptyCells().size() == start.rows() * start.cols();
  }
}
