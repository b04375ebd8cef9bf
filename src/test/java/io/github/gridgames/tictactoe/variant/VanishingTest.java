package io.github.gridgames.tictactoe.variant;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Games;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.ForbiddenMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VanishingTest {
  private static final Vanishing USUAL = new Vanishing(3, new ThreeInARow());

  @Test
  void theSequencesOfMovesAreAsManyAsASeparateProgramCounted() {
    assertThat(Games.sequences(new Game(USUAL).state(), 8))
        .containsExactly(9, 72, 504, 3024, 15120, 54720, 148176, 396576);
  }

  @Test
  void aLineThatNeedsTheOldestMarkDoesNotWin() {
    Game game = new Game(USUAL);
    IntStream.of(0, 3, 1, 4, 8, 6, 2).mapToObj(Games::cell).forEach(game::play);
    assertThat(game).hasTurn(Mark.O).looksLike(".XX/OO./O.X");
  }

  @Test
  void aLiftMayMakeALineExact() {
    Game game =
        new Game(Board.parse("XXXX./....."), new Vanishing(4, new ExactlyKInARow(3)), Mark.X);
    game.play(new Cell(1, 4));
    assertThat(game).isWonBy(Mark.X);
  }

  /** The twin keeps a queue for each player. Nobody can win, so the game outlasts its board. */
  @ParameterizedTest
  @CsvSource({"1, ..../....", "3, ..../..../....", "3, X.O./.X../O...", "2, XXXX/.O../...."})
  void theOldestMarkGoesAndThoseOfAStartGoFirst(int marks, String start) {
    Game game = new Game(Board.parse(start), new Vanishing(marks, b -> Optional.empty()), Mark.O);
    Map<Mark, Deque<Cell>> queues = new HashMap<>();
    Stream.of(Mark.values()).forEach(m -> queues.put(m, new ArrayDeque<>(game.board().cellsOf(m))));
    Random random = new Random(marks);
    for (int i = 0; i < 60; i++) {
      Mark player = game.turn();
      Cell move = game.legalMoves().get(random.nextInt(game.legalMoves().size()));
      game.play(move);
      queues.get(player).add(move);
      if (queues.get(player).size() > marks) {
        queues.get(player).remove();
      }
      assertThat(game.board().cellsOf(player)).hasSameElementsAs(queues.get(player));
    }
  }

  static Stream<WinStrategy> lines() {
    return Stream.of(
        new KInARow(3), new ExactlyKInARow(2), new Misere(new ExactlyKInARow(3)), new Renju());
  }

  @ParameterizedTest
  @MethodSource("lines")
  void lookingNearTheMoveAndTheGapFindsWhatTheWholeBoardShows(WinStrategy rules) {
    for (int seed = 0; seed < 200; seed++) {
      Game game = new Game(new Board(2, 7), new Vanishing(3 + seed % 4, rules));
      Games.playedAtRandom(game, seed);
      assertThat(game.winner()).isEqualTo(rules.winner(game.board()));
    }
  }

  @Test
  void theInnerRulesSayWhichCellsMayBePlayed() {
    Game game = new Game(Board.parse("XX.XXX./OO...OO"), new Vanishing(9, new Renju()), Mark.X);
    assertThatExceptionOfType(ForbiddenMove.class)
        .isThrownBy(() -> game.play(new Cell(0, 2)))
        .withMessageEndingWith("it makes an overline");
  }

  @Test
  void gravityIsRefusedButItsSavedGamesOpen() {
    WinStrategy falling = new Gravity(new ThreeInARow());
    for (WinStrategy rules : List.of(falling, new Misere(falling))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new Vanishing(3, rules))
          .withMessageContaining("would float");
    }
    String saved =
        """
        grid-games tictactoe 3
        size 3x3
        rules vanishing 1 gravity three-in-a-row
        first X
        moves a1 a2 b1
        result in-progress
        """;
    Game game = GameNotation.read(saved);
    assertThat(game.board()).isEqualTo(Board.parse(".../O../.X."));
    assertThat(game.legalMoves()).doesNotContain(new Cell(0, 2));
    assertThat(GameNotation.write(game)).isEqualTo(saved);
  }

  @Test
  void itNeedsAMarkAndRulesOfTheBoardAlone() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Vanishing(0, new ThreeInARow()))
        .withMessage("marks must be at least 1, but is 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Vanishing(3, new Misere(new Pente())))
        .withMessageContaining("cannot wrap the variant Pente");
  }
}
