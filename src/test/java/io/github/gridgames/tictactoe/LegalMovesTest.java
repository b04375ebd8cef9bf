package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Rules that say where a player may move. */
class LegalMovesTest {
  private static final WinStrategy CONNECT_FOUR = new Gravity(new KInARow(4));

  /** Nobody wins, X keeps to the even columns, and O to the odd ones. */
  private record OwnColumns() implements WinStrategy {
    @Override
    public Optional<Mark> winner(Board board) {
      return Optional.empty();
    }

    @Override
    public boolean allows(Board board, Cell cell, Mark mark) {
      assertThat(board.markAt(cell)).as("the cell asked about").isEmpty();
      return cell.col() % 2 == mark.ordinal();
    }
  }

  @Test
  void connectFourHasThePublishedNumbersOfPositions() {
    // OEIS A212693.
    List<Integer> counts = new ArrayList<>();
    Map<Board, GameState> positions =
        Map.of(new Board(6, 7), new Game(new Board(6, 7), CONNECT_FOUR).state());
    for (int ply = 1; ply <= 7; ply++) {
      Map<Board, GameState> next = new HashMap<>();
      for (GameState state : positions.values()) {
        ((InProgress) state)
            .legalMoves().stream()
                .map(state::play)
                .forEach(after -> next.put(after.board(), after));
      }
      positions = next;
      counts.add(next.size());
    }
    assertThat(counts).containsExactly(7, 49, 238, 1120, 4263, 16_422, 54_859);
    assertThat(positions.values().stream().filter(Won.class::isInstance).count()).isEqualTo(728);
  }

  @Test
  void aMarkLandsOnTopOfItsColumn() {
    Board board = Board.parse("X.../O..X/XO..");
    assertThat(IntStream.of(1, 2, 3).mapToObj(col -> Gravity.drop(board, col)))
        .containsExactly(new Cell(1, 1), new Cell(2, 2), new Cell(0, 3));
    assertThatExceptionOfType(CellOccupied.class)
        .isThrownBy(() -> Gravity.drop(board, 0))
        .withMessage("Column 0 is full");
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> Gravity.drop(board, 4));
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> Gravity.drop(board, -1));
  }

  @Test
  void aFloatingMarkIsRefusedAsAMoveAndAsAStart() {
    Game game = new Game(new Board(6, 7), CONNECT_FOUR);
    assertThatExceptionOfType(ForbiddenMove.class)
        .isThrownBy(() -> game.play(new Cell(0, 3)))
        .withMessage("X may not play (0,3): the mark would fall to (5,3)")
        .matches(move -> move.player() == Mark.X && move.cell().equals(new Cell(0, 3)));
    assertThat(game.canUndo()).isFalse();
    for (WinStrategy rules : List.of(CONNECT_FOUR, new Misere(new Gravity(new OwnColumns())))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new Game(Board.parse("..O./X..."), rules))
          .withMessageContaining("O at (0,2) floats");
    }
  }

  @Test
  void aUsersRuleIsAskedAfterTheOtherChecks() {
    Game game = new Game(Board.parse(".O../X..."), new OwnColumns());
    assertThatExceptionOfType(OutOfBounds.class).isThrownBy(() -> game.play(new Cell(2, 1)));
    assertThatExceptionOfType(CellOccupied.class).isThrownBy(() -> game.play(new Cell(0, 1)));
    assertThatExceptionOfType(ForbiddenMove.class)
        .isThrownBy(() -> game.play(Mark.X, (board, mark) -> new Cell(1, 1)))
        .matches(move -> move.reason().equals("the rules do not allow it"));
  }

  @Test
  void aPlayerWithoutAMoveDrawsTheGame() {
    Game game = new Game(Board.parse("XO./XO."), new OwnColumns());
    assertThat(((Draw) game.play(new Cell(0, 2))).ending()).isEqualTo(Ending.PLAYED_OUT);
    assertThat(game.undo()).isTrue();
    assertThat(game).hasTurn(Mark.X);
    assertThat(new Game(game.board(), new OwnColumns(), Mark.O)).isDrawn();
  }

  @Seeded
  void theLegalMovesAreThoseThatTheRulesAllowAndTheGameTakes(@ForAll("games") Game game) {
    Board board = game.board();
    Mark turn = Mark.values()[game.moves().size() % 2];
    List<Cell> allowed =
        board.emptyCells().stream().filter(cell -> game.rules().allows(board, cell, turn)).toList();
    assertThat(game.state() instanceof Draw)
        .isEqualTo(allowed.isEmpty() && game.winner().isEmpty());
    if (game.state() instanceof InProgress state) {
      assertThat(state.legalMoves()).isEqualTo(allowed);
      assertThatThrownBy(state.legalMoves()::clear)
          .isInstanceOf(UnsupportedOperationException.class);
      assertThat(board.emptyCells().stream().filter(cell -> takes(state, cell)))
          .containsExactlyElementsOf(allowed);
    }
  }

  private static boolean takes(GameState state, Cell cell) {
    try {
      return state.play(cell).lastMove().isPresent();
    } catch (ForbiddenMove refused) {
      return false;
    }
  }

  @Provide
  Arbitrary<Game> games() {
    WinStrategy own = new OwnColumns();
    return Arbitraries.oneOf(
        Games.underEveryRule(8),
        Arbitraries.of(own, new Gravity(own), new Misere(own), new Misere(new Gravity(own)))
            .flatMap(
                rules ->
                    Arbitraries.longs()
                        .map(
                            seed -> Games.playedAtRandom(new Game(new Board(3, 5), rules), seed))));
  }
}
