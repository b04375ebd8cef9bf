package io.github.gridgames.tictactoe.variant;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the variants tell an app, beside what their games then do. */
class DetailsTest {
  @Seeded
  void ultimateNamesTheSmallBoardsOfItsLegalMoves(@ForAll long seed) {
    Ultimate rules = new Ultimate();
    Game game = Games.playedAtRandom(new Game(rules), seed);
    assertThat(rules.playable(game.state()))
        .containsExactlyElementsOf(
            new TreeSet<>(
                game.legalMoves().stream().map(c -> new Cell(c.row() / 3, c.col() / 3)).toList()));
    assertThat(new ThreeInARow().winner(rules.smallBoards(game.state()))).isEqualTo(game.winner());
  }

  @Seeded
  void penteCountsTheMarksThatLeftTheBoard(@ForAll long seed) {
    Pente rules = new Pente();
    Game game = Games.playedAtRandom(new Game(new Board(6), rules, Mark.O), seed);
    for (Mark mark : Mark.values()) {
      int taken = 0;
      for (int i = 1; i < game.states().size(); i++) {
        int before = game.states().get(i - 1).board().count(mark.opponent());
        taken += Math.max(0, before - game.states().get(i).board().count(mark.opponent()));
      }
      assertThat(rules.pairs(game.state(), mark)).isEqualTo(taken / 2);
    }
  }

  @Seeded
  void vanishingNamesTheMarkThatGoesNextEvenWhereTurnsAreSkipped(@ForAll long seed) {
    WinStrategy sticky =
        new WinStrategy() {
          @Override
          public Optional<Mark> winner(Board board) {
            return Optional.empty();
          }

          @Override
          public boolean allows(Board board, Cell cell, Mark mark) {
            return mark == Mark.X || board.isEmpty(new Cell(1, 1));
          }

          @Override
          public boolean passesWhenStuck() {
            return true;
          }
        };
    for (Vanishing rules : List.of(new Vanishing(2, sticky), new Vanishing(2, new KInARow(3)))) {
      Game game = new Game(Board.parse("XO./.../O.."), rules, Mark.X);
      Map<Mark, Deque<Cell>> queues = new HashMap<>();
      for (Mark mark : Mark.values()) {
        queues.put(mark, new ArrayDeque<>(game.board().cellsOf(mark)));
      }
      for (Random random = new Random(seed); game.moves().size() < 20; ) {
        queues.forEach(
            (mark, queue) ->
                assertThat(rules.nextToVanish(game.state(), mark))
                    .isEqualTo(Optional.ofNullable(queue.size() == 2 ? queue.peek() : null)));
        Deque<Cell> queue = queues.get(game.turn());
        queue.add(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
        game.play(queue.getLast());
        if (queue.size() > 2) {
          assertThat(game.board().isEmpty(queue.pop())).isTrue();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "misere connect6; j10; {movesLeftInTurn=2}",
        "connect6; j10 a1; {movesLeftInTurn=1}",
        "pente; a1 b1 s19 c1 d1; {pairs={X=1, O=0}}",
        "vanishing 1 three-in-a-row; a3; {nextToVanish={X={row=0, col=0}}}",
        "ultimate; e5; {playable=[{row=1, col=1}], smallBoards={rows=3, cols=3, cells=[..., ..., ...]}}"
      })
  void theJsonHasTheDetails(String name, String moves, String details) {
    WinStrategy rules = GameNotation.readRules(name);
    Game game = GameNotation.fromMoves(moves, rules.startingBoard(), rules);
    assertThat(game.toMap().get("details")).hasToString(details);
  }
}
