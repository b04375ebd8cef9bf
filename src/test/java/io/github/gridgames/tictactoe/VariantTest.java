package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Games;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game does with a variant of a user's. */
class VariantTest {
  /**
   * A move may lift one's own mark, and then the player goes on. One that adds a mark turns the
   * mark in the opposite cell. A full board of one mark wins.
   */
  private record Restless() implements Variant {
    @Override
    public Optional<Mark> winner(Board board) {
      return board
          .markAt(new Cell(0, 0))
          .filter(mark -> board.cellsOf(mark).size() == board.rows() * board.cols());
    }

    @Override
    public boolean allows(InProgress state, Cell cell) {
      return state.board().markAt(cell).orElse(state.turn()) == state.turn();
    }

    @Override
    public Board boardAfter(InProgress state, Cell cell) {
      Board board = state.board();
      if (board.markAt(cell).isPresent()) {
        return board.without(cell);
      }
      Cell opposite = new Cell(board.rows() - 1 - cell.row(), board.cols() - 1 - cell.col());
      Optional<Mark> turned = board.markAt(opposite).map(Mark::opponent);
      return turned
          .map(mark -> board.without(opposite).place(opposite, mark))
          .orElse(board)
          .place(cell, state.turn());
    }

    @Override
    public Mark turnAfter(InProgress state, Cell cell, Board after) {
      return after.markAt(cell).isEmpty() ? state.turn() : state.turn().opponent();
    }
  }

  /** The second move wins, but one method answers as the supplier does. */
  private record Faulty(String method, Supplier<?> fault) implements Variant {
    @SuppressWarnings("unchecked")
    private <T> T answer(String name, T sound) {
      return name.equals(method) ? (T) fault.get() : sound;
    }

    @Override
    public Optional<Mark> winner(Board board) {
      return answer("winner", Optional.empty());
    }

    @Override
    public List<Cell> line(Board board) {
      return answer("line", List.of());
    }

    @Override
    public boolean allows(InProgress state, Cell cell) {
      return answer("allows", Variant.super.allows(state, cell));
    }

    @Override
    public Board boardAfter(InProgress state, Cell cell) {
      return answer("boardAfter", Variant.super.boardAfter(state, cell));
    }

    @Override
    public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
      return answer("winnerAfter", state.lastMove().map(any -> state.turn()));
    }

    @Override
    public Mark turnAfter(InProgress state, Cell cell, Board after) {
      return answer("turnAfter", state.turn().opponent());
    }

    @Override
    public List<Cell> legalMoves(InProgress state) {
      return answer("legalMoves", Variant.super.legalMoves(state));
    }

    void playToTheEnd() {
      Game game = new Game(this);
      game.play(Games.cell(0));
      game.play(Games.cell(1));
    }
  }

  @Test
  void theDefaultsAreThePlainGame() {
    Variant plain = board -> new ThreeInARow().winner(board);
    assertThat(Games.sequences(new Game(plain).state(), 7))
        .isEqualTo(Games.sequences(new Game(new ThreeInARow()).state(), 7));
  }

  @Test
  void aMoveMayLiftAMarkAndAFullBoardNeedNotBeTheEnd() {
    Game game = new Game(Board.parse("XO"), new Restless());
    assertThat(game.legalMoves()).containsExactly(new Cell(0, 0));
    assertThatExceptionOfType(CellOccupied.class).isThrownBy(() -> game.play(new Cell(0, 1)));
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> game.play(new Cell(0, 2)));
    game.play(new Cell(0, 0));
    assertThat(game).looksLike(".O").hasTurn(Mark.X);
    game.play(new Cell(0, 0));
    assertThat(game).looksLike("XX").isWonBy(Mark.X);
    assertThat(game.legalMoves()).isEmpty();
    assertThat(game.moves()).containsExactly(new Cell(0, 0), new Cell(0, 0));
  }

  /** The twin keeps every state. The sizes are those at which a board is stored in another way. */
  @ParameterizedTest
  @CsvSource({"2, 3", "4, 8", "3, 11", "32, 32", "25, 41"})
  void undoRedoAndStatesGiveBackEveryState(int rows, int cols) {
    Game game = new Game(new Board(rows, cols), new Restless());
    Random random = new Random(rows);
    List<GameState> states = new ArrayList<>(List.of(game.state()));
    while (states.size() < 80 && game.state() instanceof InProgress state) {
      // The first and the last cells face each other, so marks turn on any size.
      List<Cell> legal = state.legalMoves();
      int choice = Math.floorMod(random.nextInt(8) - 4, legal.size());
      states.add(game.play(legal.get(choice)));
    }
    assertThat(game.states()).isEqualTo(states);
    for (int i = states.size() - 2; i >= 0; i--) {
      game.undo();
      assertThat(game.state()).isEqualTo(states.get(i)).hasSameHashCodeAs(states.get(i));
      assertThat(game.board().emptyCells()).hasSameSizeAs(states.get(i).board().emptyCells());
    }
    states.stream().skip(1).forEach(state -> game.redo());
    assertThat(game.state()).isEqualTo(states.get(states.size() - 1));
  }

  @Test
  void statesAreEqualOnlyWithOneStartAndTheSameMoves() {
    WinStrategy rules = new Vanishing(3, new ThreeInARow());
    assertThat(after(rules, "....", 0, 1, 2))
        .isEqualTo(after(rules, "....", 0, 1, 2))
        .isNotEqualTo(after(rules, "XO..", 2));
    assertThat(after(rules, ".....", 0, 1, 2, 3)).isNotEqualTo(after(rules, ".....", 2, 1, 0, 3));
    assertThat(after(new Pente(), "XOO..", 3)).isNotEqualTo(after(new Pente(), "X....", 3));
    assertThat(after(new ThreeInARow(), ".....", 0, 1, 2, 3))
        .isEqualTo(after(new ThreeInARow(), ".....", 2, 1, 0, 3));
  }

  private static GameState after(WinStrategy rules, String start, int... cols) {
    Game game = new Game(Board.parse(start), rules, Mark.X);
    IntStream.of(cols).forEach(col -> game.play(new Cell(0, col)));
    return game.state();
  }

  @Test
  void aBotGetsTheRulesTheStartAndTheMoves() {
    Game game = new Game(new Board(9), new Ultimate());
    game.play(new Cell(0, 4));
    game.play(
        Mark.O,
        new MoveStrategy() {
          @Override
          public Cell choose(Board board, Mark mark) {
            throw new AssertionError("The board alone does not say where O was sent");
          }

          @Override
          public Cell choose(InProgress state) {
            assertThat(List.of(state.rules(), state.start(), state.moves()))
                .containsExactly(game.rules(), game.start(), game.moves());
            return state.legalMoves().get(0);
          }
        });
    assertThat(game.moves()).endsWith(new Cell(0, 3));
  }

  @Test
  void misereTurnsAVariantAroundAndGravityRefusesOne() {
    Game game = new Game(Board.parse(".O"), new Misere(new Restless()), Mark.X);
    game.play(new Cell(0, 0));
    assertThat(game).looksLike("XX").isWonBy(Mark.O);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Gravity(new Misere(new Connect6())))
        .withMessageContaining("cannot wrap the variant");
  }

  @Test
  void aListOfMovesIsSortedAndAnEmptyOneDraws() {
    List<Cell> untidy = IntStream.of(4, 2, 4).mapToObj(Games::cell).toList();
    assertThat(new Game(new Faulty("legalMoves", () -> untidy)).legalMoves())
        .containsExactly(Games.cell(2), Games.cell(4));
    assertThat(new Game(new Faulty("legalMoves", List::of))).isDrawn();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "winner",
        "line",
        "allows",
        "boardAfter",
        "winnerAfter",
        "turnAfter",
        "legalMoves"
      })
  void aSlipInAnyMethodIsTheRulesAndNotThePlayers(String method) {
    assertThatIllegalStateException()
        .isThrownBy(new Faulty(method, () -> new Board(3).markAt(new Cell(3, 3)))::playToTheEnd)
        .withMessage("The win strategy failed: Cell (3,3) is off the 3x3 board")
        .withCauseInstanceOf(OutOfBounds.class);
  }

  static Stream<Faulty> wrongAnswers() {
    return Stream.concat(
        Stream.of("winner", "line", "boardAfter", "winnerAfter", "turnAfter", "legalMoves")
            .map(method -> new Faulty(method, () -> null)),
        Stream.of(
            new Faulty("boardAfter", () -> new Board(3, 4)),
            new Faulty("legalMoves", () -> new Board(4).emptyCells()),
            new Faulty("legalMoves", () -> Collections.singletonList(null))));
  }

  @ParameterizedTest
  @MethodSource("wrongAnswers")
  void anAnswerThatCannotBeIsRefused(Faulty rules) {
    assertThatIllegalStateException()
        .isThrownBy(rules::playToTheEnd)
        .withMessageStartingWith("The win strategy");
  }
}
