package io.github.gridgames.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a rule can say of its start, of a player who is stuck, and of a refusal. */
class HooksTest {
  private static final WinStrategy REVERSI = new OwnGames.Reversi(4);

  @ParameterizedTest
  @CsvSource({
    "three-in-a-row, 3x3",
    "misere k-in-a-row 5, 15x15",
    "exactly-k-in-a-row 5, 15x15",
    "renju, 15x15",
    "gravity k-in-a-row 4, 6x7",
    "misere gravity misere exactly-k-in-a-row 4, 6x7",
    "gravity three-in-a-row, 3x3",
    "misere ultimate, 9x9",
    "connect6, 19x19",
    "pente, 19x19",
    "vanishing 9 renju, 15x15"
  })
  void aRuleHasANameAndAUsualBoard(String name, String size) {
    WinStrategy rules = GameNotation.readRules(" " + name.toUpperCase(Locale.ROOT) + "\r\n");
    assertThat(GameNotation.writeRules(rules)).isEqualTo(name);
    assertThat(new Game(rules).board().size()).isEqualTo(size);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "own", "renju renju", "gravity pente", "vanishing 3 gravity renju"})
  void otherWordsNameNoRules(String words) {
    assertThatExceptionOfType(UnreadableText.class).isThrownBy(() -> GameNotation.readRules(words));
  }

  @Test
  void aUsersRulesHaveNoName() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameNotation.writeRules(new Misere(REVERSI)))
        .withMessageContaining("Reversi");
  }

  @Test
  void aStartThatItsOwnRuleRefusesIsTheRulesFault() {
    record Confused(Board startingBoard) implements WinStrategy {
      @Override
      public Optional<Mark> winner(Board board) {
        return new Ultimate().winner(board);
      }
    }

    assertThatIllegalStateException()
        .isThrownBy(() -> new Game(new Confused(new Board(3))))
        .withMessageContaining("needs a 9x9 board");
    assertThatIllegalStateException().isThrownBy(() -> new Game(new Confused(null)));
    assertThatIllegalArgumentException().isThrownBy(() -> new Game(new KInARow(4)));
  }

  @Test
  void theTurnIsReadOffABoardOnlyWhereItShows() {
    assertThat(new Game(REVERSI.startingBoard(), REVERSI).turn()).isEqualTo(Mark.X);
    WinStrategy vanishing = new Vanishing(3, new ThreeInARow());
    Game game = GameNotation.fromMoves("a1 b1 c1 a2 b3", new Board(3), vanishing);
    assertThat(new Game(game.board(), vanishing).turn()).isEqualTo(Mark.O);
    game.play(new Cell(0, 2));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game(game.board(), vanishing))
        .withMessageContaining("pass the turn");

    Game six = new Game(new Connect6());
    for (int col = 0; col < 9; col++) {
      six.play(new Cell(col % 2, col));
      assertThat(new Game(six.board(), six.rules()).turn()).isEqualTo(six.turn());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pente, XXXXX./OOOOO., Both",
    "misere pente, XXXXX./OOOO.., X has a line",
    "connect6, XXXXXX/OOOOOO, Both",
    "vanishing 3 three-in-a-row, XXX/OOO, Both",
    "vanishing 4 k-in-a-row 4, XO./..., does not fit"
  })
  void aVariantRefusesAStartThatCannotBe(String name, String diagram, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game(Board.parse(diagram), GameNotation.readRules(name), Mark.X))
        .withMessageContaining(cause);
  }

  @Test
  void storedGamesOpenWithStartsAndPassesThatAreRefusedToday() {
    String head = "grid-games tictactoe 3\nsize 2x6\nrules ";
    for (String saved :
        List.of(
            head + "pente\nfirst O\nstart\nXXXXX.\nOOOOO.\nmoves\nresult X-won\n",
            head + "gravity k-in-a-row 4\nfirst X\nmoves a1 -- b1\nresult in-progress\n")) {
      assertThat(GameNotation.write(GameNotation.read(saved))).isEqualTo(saved);
    }
    Game sgf = GameNotation.fromSgf("(;SZ[3];B[aa];W[];B[bb])", new Misere(new KInARow(3))).get(0);
    assertThat(sgf.board().count(Mark.X)).isEqualTo(2);
  }

  @Seeded
  void skippedTurnsSurviveUndoSavesAndRecords(@ForAll long seed) {
    Game game = Games.playedAtRandom(new Game(REVERSI), seed);
    List<GameState> states = List.copyOf(game.states());
    GameState replayed = game.start();
    for (int i = 0; i < game.moves().size(); i++) {
      replayed = replayed.play(game.moves().get(i));
      assertThat(states.get(i + 1)).isEqualTo(replayed);
    }
    String moves = GameNotation.toMoves(game);
    for (Game copy :
        List.of(
            GameNotation.read(GameNotation.write(game), REVERSI),
            GameNotation.fromSgf(GameNotation.toSgf(game), REVERSI).get(0),
            GameNotation.fromMoves(moves, REVERSI.startingBoard(), REVERSI),
            GameNotation.fromMoves(moves.replace("--", ""), REVERSI.startingBoard(), REVERSI))) {
      assertThat(copy.states()).isEqualTo(states);
    }
  }

  @Test
  void aStuckPlayerIsSkippedAndTwoEndTheGameWhichMisereTurnsAround() {
    Board board = Board.parse("XO../..../..../XO..");
    Game game = new Game(board, REVERSI, Mark.X);
    game.play(new Cell(0, 2));
    assertThat(game.turn()).isEqualTo(Mark.X);
    assertThat(GameNotation.toMoves(game)).isEqualTo("c4 --");
    Won won = (Won) game.play(new Cell(3, 2));
    assertThat(won.winner()).isEqualTo(Mark.X);
    assertThat(won.moves()).containsExactly(new Cell(0, 2), new Cell(3, 2));
    assertThat(won.start().board()).isEqualTo(board);
    assertThat(won.rules()).isSameAs(REVERSI);
    assertThat(GameNotation.fromMoves("c4 c1", board, new Misere(REVERSI)).winner())
        .contains(Mark.O);
  }

  @ParameterizedTest
  @CsvSource({
    "ultimate, e5, a1, 'the last move sends you to the small board (1,1)'",
    "misere ultimate, e5, a1, 'the last move sends you to the small board (1,1)'",
    "misere gravity k-in-a-row 4, a1, a3, 'the mark would fall to (4,0)'"
  })
  void theBuiltInRulesSayWhy(String name, String before, String move, String reason) {
    WinStrategy rules = GameNotation.readRules(name);
    Game game = GameNotation.fromMoves(before, rules.startingBoard(), rules);
    assertThatExceptionOfType(ForbiddenMove.class)
        .isThrownBy(() -> game.play(GameNotation.readMoves(move, game.board()).get(0)))
        .matches(refusal -> refusal.reason().equals(reason));
  }

  @Test
  void aUsersReasonIsForEmptyCellsUnlessTheVariantGivesOneForOthers() {
    Game game = new Game(new Misere(REVERSI));
    assertThatExceptionOfType(ForbiddenMove.class)
        .isThrownBy(() -> game.play(new Cell(0, 0)))
        .withMessage("X may not play (0,0): it turns nothing");
    assertThatExceptionOfType(CellOccupied.class).isThrownBy(() -> game.play(new Cell(1, 1)));
  }

  @Seeded
  void aWrapperThatChangesNothingIsTheSameGameWithoutPasses(@ForAll long seed) {
    record Same(WinStrategy rules) implements RuleWrapper {}

    for (WinStrategy rules :
        List.of(new Gravity(new KInARow(4)), new OwnGames.CaptureGo(new Board(3)))) {
      Game game = Games.playedAtRandom(new Game(rules), seed);
      Game wrapped = Games.playedAtRandom(new Game(new Same(rules)), seed);
      assertThat(wrapped.toMap()).isEqualTo(game.toMap());
    }
    assertThat(new Same(new Renju()).passesWhenStuck()).isTrue();
    assertThat(new Same(new Renju()).allowsPass()).isFalse();
  }

  @Test
  void nullFromAHookIsTheRulesFault() {
    Variant mute =
        new Variant() {
          @Override
          public Optional<Mark> winner(Board board) {
            return Optional.empty();
          }

          @Override
          public boolean allows(Board board, Cell cell, Mark mark) {
            return mark == Mark.X && cell.row() == 0;
          }

          @Override
          public String whyForbidden(Board board, Cell cell, Mark mark) {
            return null;
          }

          @Override
          public Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
            return null;
          }

          @Override
          public Map<String, Object> details(GameState state) {
            return Collections.singletonMap("score", null);
          }
        };
    for (Game game : List.of(new Game(mute), new Game(new Misere(mute)))) {
      assertThatIllegalStateException().isThrownBy(() -> game.play(new Cell(0, 0)));
      assertThatIllegalStateException().isThrownBy(() -> game.play(new Cell(1, 0)));
      assertThatIllegalStateException().isThrownBy(game::toMap);
      assertThat(game.states()).hasSize(1);
    }
  }
}
