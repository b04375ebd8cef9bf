package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that can go on for ever, beside plain backward induction. */
class EndlessGamesTest {
  /** Every position of a game, with the moves to its end: positive if the player to move wins. */
  private static final class Induction {
    private final Map<List<Object>, InProgress> states = new LinkedHashMap<>();
    private final Map<List<Object>, Integer> plies = new HashMap<>();

    Induction(InProgress start) {
      Deque<InProgress> open = new ArrayDeque<>(List.of(start));
      while (!open.isEmpty()) {
        InProgress state = open.poll();
        if (states.putIfAbsent(positionOf(state), state) == null) {
          for (Cell move : state.legalMoves()) {
            if (state.play(move) instanceof InProgress next) {
              open.add(next);
            }
          }
        }
      }
      Map<List<Object>, Integer> found;
      do {
        found = nextLayer();
        plies.putAll(found);
      } while (!found.isEmpty());
    }

    private Map<List<Object>, Integer> nextLayer() {
      Map<List<Object>, Integer> found = new HashMap<>();
      states.forEach(
          (position, state) -> {
            if (!plies.containsKey(position)) {
              int[] after = state.legalMoves().stream().mapToInt(m -> after(state, m)).toArray();
              IntStream.of(after).filter(n -> n > 0).min().ifPresent(n -> found.put(position, n));
              if (IntStream.of(after).allMatch(n -> n < 0)) {
                found.put(position, IntStream.of(after).min().orElseThrow());
              }
            }
          });
      return found;
    }

    int of(InProgress state) {
      return plies.getOrDefault(positionOf(state), 0);
    }

    int after(InProgress state, Cell move) {
      GameState next = state.play(move);
      if (next instanceof InProgress on) {
        int rest = on.turn() == state.turn() ? of(on) : -of(on);
        return rest + Integer.signum(rest);
      }
      return next instanceof Won won ? (won.winner() == state.turn() ? 1 : -1) : 0;
    }

    private static List<Object> positionOf(InProgress state) {
      return List.of(state.board(), state.turn(), state.rules().asVariant().key(state));
    }
  }

  static Stream<Game> games() {
    return Stream.of(
        new Game(new OwnGames.Morris()),
        new Game(new Misere(new OwnGames.Morris())),
        new Game(new Board(2, 3), new Vanishing(2, new Misere(new KInARow(2)))),
        new Game(new Board(2, 3), new Vanishing(2, new KInARow(2))));
  }

  @ParameterizedTest
  @MethodSource("games")
  void theSolverAndMinimaxAgreeWithBackwardInduction(Game game) {
    Induction induction = new Induction((InProgress) game.state());
    List<InProgress> states = List.copyOf(induction.states.values());
    Solver solver = new Solver(game.rules(), Endgames.AMPLE);
    MoveStrategy bot = new Minimax(game.rules(), Budget.ofSteps(1_000_000)).forOneGame();
    for (int i = 0; i < states.size(); i += 1 + states.size() / 12) {
      InProgress state = states.get(i);
      int plies = induction.of(state);
      Analysis best = solver.bestPlay(state);
      assertThat(best.score()).as("%s", state).isEqualTo((1 + Integer.signum(plies)) / 2.0);
      assertThat(best.line()).hasSize(Math.max(1, Math.abs(plies)));
      assertThat(induction.after(state, best.move())).isEqualTo(plies);
      assertThat(induction.after(state, bot.choose(state))).as("%s", state).isEqualTo(plies);
    }
  }

  @Test
  void vanishingMarksAreADrawAfterTheCenter() {
    GameState center = new Game(new Vanishing(3, new ThreeInARow())).play(new Cell(1, 1));
    assertThat(new Solver(center.rules(), Endgames.AMPLE).outcome(center)).isEqualTo(Outcome.DRAW);
  }

  @Test
  void smallGamesHaveTheirKnownValues() {
    Map<WinStrategy, Outcome> values =
        Map.of(
            new OwnGames.Reversi(4), Outcome.LOSS,
            new OwnGames.Boxes(2), Outcome.WIN,
            new OwnGames.Morris(), Outcome.DRAW);
    values.forEach(
        (rules, value) ->
            assertThat(new Solver(rules, Endgames.AMPLE).outcome(new Game(rules).state()))
                .isEqualTo(value));
  }
}
