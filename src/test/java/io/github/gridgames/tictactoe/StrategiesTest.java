package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Games;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A game and the strategies that users hand it, well-behaved or not. */
class StrategiesTest {
  private static WinStrategy centerWinsWithLine(List<Cell> line) {
    return new WinStrategy() {
      @Override
      public Optional<Mark> winner(Board board) {
        return board.markAt(Games.cell(4));
      }

      @Override
      public List<Cell> line(Board board) {
        return line;
      }
    };
  }

  @Test
  void aLambdaIsARuleWithoutALine() {
    Game game = new Game(new Board(2), board -> board.markAt(new Cell(1, 1)));
    game.play(new Cell(0, 0));
    assertThat(((Won) game.play(new Cell(1, 1))).line()).isEmpty();
    assertThat(game).isWonBy(Mark.O);
  }

  @Test
  void aUsersLineComesInRowMajorOrderWithoutRepeats() {
    Game game =
        new Game(centerWinsWithLine(IntStream.of(4, 3, 2, 4).mapToObj(Games::cell).toList()));
    assertThat(((Won) game.play(Games.cell(4))).line())
        .containsExactly(Games.cell(2), Games.cell(3), Games.cell(4));
  }

  static Stream<WinStrategy> misbehavingRules() {
    WinStrategy answersNull = board -> board.emptyCells().size() == 9 ? Optional.empty() : null;
    return Stream.of(
        answersNull,
        new Misere(answersNull),
        board -> board.markAt(new Cell(0, 3 * board.cellsOf(Mark.X).size())),
        centerWinsWithLine(null),
        centerWinsWithLine(Collections.singletonList(null)),
        centerWinsWithLine(List.of(new Cell(7, 7))));
  }

  @ParameterizedTest
  @MethodSource("misbehavingRules")
  void misbehavingRulesFailTheMoveAndChangeNothing(WinStrategy rules) {
    Game game = new Game(rules);
    assertThatIllegalStateException()
        .isThrownBy(() -> game.play(Games.cell(4)))
        .withMessageContaining("win strategy");
    assertThat(game).hasTurn(Mark.X).looksLike(".../.../...");
    assertThat(game.moves()).isEmpty();
  }

  @Test
  void aLineThatMakesNoSenseFailsAStartAndWhoeverReadsItInALookAhead() {
    WinStrategy rules = centerWinsWithLine(List.of(new Cell(7, 7)));
    assertThatIllegalStateException().isThrownBy(() -> new Game(Board.parse(".../.X./..."), rules));
    Won won = (Won) new Game(rules).state().play(Games.cell(4));
    assertThatIllegalStateException().isThrownBy(won::line);
  }

  @Test
  void aSlipInWhatIsAllowedFailsTheListThePassAndTheMove() {
    WinStrategy looksToTheRight =
        new WinStrategy() {
          @Override
          public Optional<Mark> winner(Board board) {
            return Optional.empty();
          }

          @Override
          public boolean allows(Board board, Cell cell, Mark mark) {
            return board.markAt(new Cell(0, cell.col() + (mark == Mark.X ? 1 : 3))).isEmpty();
          }

          @Override
          public boolean allowsPass() {
            return true;
          }
        };
    Game game = new Game(looksToTheRight);
    assertThatIllegalStateException().isThrownBy(game::legalMoves);
    assertThatIllegalStateException().isThrownBy(game::pass);
    assertThatIllegalStateException().isThrownBy(() -> game.play(Games.cell(2)));
    assertThat(game.states()).hasSize(1);
  }

  @Test
  void aBotsMoveIsCheckedAsAnyOther() {
    Game game = Games.after(4);
    assertThatExceptionOfType(NotYourTurn.class)
        .isThrownBy(() -> game.play(Mark.X, (board, mark) -> Games.cell(0)));
    assertThatExceptionOfType(CellOccupied.class)
        .isThrownBy(() -> game.play(Mark.O, (board, mark) -> Games.cell(4)));
    assertThatIllegalStateException()
        .isThrownBy(() -> game.play(Mark.O, (board, mark) -> null))
        .withMessage("The move strategy returned null");
    assertThat(game.play(Mark.O, (board, mark) -> board.emptyCells().get(0)).board())
        .looksLike("O../.X./...");
  }

  @Test
  void anUndoWhileTheBotThinksStands() {
    Game game = Games.after(4);
    MoveStrategy slow =
        (board, mark) -> {
          // Another thread gets in, so the bot cannot be holding the lock.
          CompletableFuture.supplyAsync(game::undo).orTimeout(1, TimeUnit.MINUTES).join();
          return Games.cell(0);
        };
    assertThatExceptionOfType(StaleMove.class)
        .isThrownBy(() -> game.play(Mark.O, slow))
        .withMessage("The game changed while O was choosing (0,0)")
        .matches(stale -> stale.player() == Mark.O && stale.cell().equals(Games.cell(0)));
    assertThat(game).hasTurn(Mark.X).looksLike(".../.../...");
  }

  @Test
  void aMoveIsStaleEvenIfTheCommandsCancelOut() {
    Game game = Games.after(4);
    MoveStrategy meddling =
        (board, mark) -> {
          game.play(Games.cell(8));
          game.undo();
          return Games.cell(0);
        };
    assertThatExceptionOfType(StaleMove.class).isThrownBy(() -> game.play(Mark.O, meddling));
  }

  @Test
  void ofTwoThreadsThatPlayXOneLands() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(2);
    try {
      for (int round = 0; round < 200; round++) {
        Game game = Games.after();
        CyclicBarrier start = new CyclicBarrier(2);
        IntFunction<Callable<Throwable>> player =
            cell ->
                () -> {
                  start.await();
                  return catchThrowable(() -> game.play(Mark.X, Games.cell(cell)));
                };
        List<Future<Throwable>> ends = threads.invokeAll(List.of(player.apply(0), player.apply(1)));
        assertThat(Stream.of(ends.get(0).get(), ends.get(1).get()).filter(Objects::nonNull))
            .singleElement()
            .isInstanceOf(NotYourTurn.class);
        assertThat(game.moves()).hasSize(1);
      }
    } finally {
      threads.shutdown();
    }
  }
}
