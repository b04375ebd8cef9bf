package io.github.gridgames.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Won;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Other ways to a game's board and turn, which only a key can tell from the game's own. */
final class Transpositions {
  private static final int REORDERED_MOVES = 6;
  private static final int PLAYOUTS = 3;

  private Transpositions() {}

  /** Its earlier states, its last moves in other orders, and a game that starts where it stands. */
  static List<InProgress> of(Game game) {
    InProgress state = (InProgress) game.state();
    List<GameState> states = new ArrayList<>(game.states());
    states.remove(states.size() - 1);
    List<GameState> candidates = new ArrayList<>(states);
    int first = Math.max(0, states.size() - REORDERED_MOVES);
    for (int i = first; i < states.size(); i++) {
      for (int j = i + 1; j < states.size(); j++) {
        List<Cell> moves = new ArrayList<>(state.moves().subList(i, states.size()));
        Collections.swap(moves, 0, j - i);
        candidates.add(playedAsFarAsLegal(states.get(i), moves));
      }
    }
    try {
      if (state.movesInTurn() == 0) {
        candidates.add(new Game(state.board(), state.rules(), state.turn()).state());
      }
    } catch (IllegalArgumentException noStart) {
      // The other ways will do.
    }
    return candidates.stream()
        .filter(InProgress.class::isInstance)
        .map(InProgress.class::cast)
        .filter(twin -> twin.turn() == state.turn() && twin.board().equals(state.board()))
        .toList();
  }

  /** Plays the same random moves in both. */
  static void checkSameFuture(InProgress state, InProgress twin) {
    Random random = new Random(state.board().hashCode());
    for (int playout = 0; playout < PLAYOUTS; playout++) {
      GameState one = state;
      GameState other = twin;
      for (int left = GridArbitraries.longestGame(state.board()); left > 0; left--) {
        if (!looksOf(one).equals(looksOf(other))) {
          assertThat(looksOf(other))
              .as(
                  "key() leaves something out. It is the same after %s and after %s, on%n%s%n"
                      + "but the two go on differently, as after %s",
                  state.moves(),
                  twin.moves().isEmpty() ? "no move" : twin.moves(),
                  state.board(),
                  one.moves().subList(state.moves().size(), one.moves().size()))
              .isEqualTo(looksOf(one));
        }
        if (!(one instanceof InProgress going)) {
          break;
        }
        Cell move = going.legalMoves().get(random.nextInt(going.legalMoves().size()));
        one = one.play(move);
        other = other.play(move);
      }
    }
  }

  private static List<Object> looksOf(GameState state) {
    return state instanceof InProgress going
        ? List.of(state.board(), going.turn(), going.legalMoves())
        : List.of(state.board(), state instanceof Won won ? won.winner() + " won" : "a draw");
  }

  private static GameState playedAsFarAsLegal(GameState start, List<Cell> moves) {
    GameState state = start;
    for (Cell move : moves) {
      if (!(state instanceof InProgress going && going.legalMoves().contains(move))) {
        break;
      }
      state = state.play(move);
    }
    return state;
  }
}
