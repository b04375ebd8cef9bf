package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Connect6;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
  private static final WinStrategy THREE = new ThreeInARow();

  private static Game read(String sgf) {
    List<Game> games = GameNotation.fromSgf(sgf, THREE);
    assertThat(games).hasSize(1);
    return games.get(0);
  }

  @Test
  void theColumnComesFirstAndBlackIsX() {
    Game game = new Game(Board.parse("..X./...."), THREE, Mark.O);
    game.play(new Cell(1, 3));
    game.loseOnTime(Mark.X);
    assertThat(GameNotation.toSgf(game))
        .isEqualTo("(;GM[4]FF[4]SZ[4:2]RU[three-in-a-row]RE[W+T]AB[ca]PL[W]\n;W[db])\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;GM[4]FF[4]SZ[15];B[hg];W[ih])",
        "(;GM[1];B[hg];W[ih])",
        "( \n;\nSZ [ 15 ]\n;;B [hg]\n;W[ih];)",
        "(;SZ[15]SZ[15]5A[gg][hh]B[hg]W[ih])",
        "(;C[a \\] ;B[aa\\] ) \\\\];B[hg]LB[aa:1][bb:2];W[ih]C[\u7b2c])",
        "(;B[hg](;W[ih](;)(;B[aa]))(;W[hg];W[]))",
        "(;SiZe[15];Black[hg];w[ih])",
        "From the club (2nd round):\n(;B[hg];W[ih])\n--- (end)",
        "(;RE[Black was better];B[hg];W[ih])",
        "(;RE[Void]AE[]PL[B];B[hg];PL[W]W[ih])",
        "(;GM[1]KM[0.00]HA[0]SZ[+15: 15 ];B[\\h\\g];W[ih])"
      })
  void readsTheMainLineAsProgramsWriteIt(String sgf) {
    for (String text : Pasted.formsOf(sgf)) {
      Game game = read(text);
      assertThat(game.start().board()).isEqualTo(new Board(15));
      assertThat(game.moves()).containsExactly(new Cell(6, 7), new Cell(7, 8));
      assertThat(game.turn()).isEqualTo(Mark.X);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "SZ[3]AB[aa:bb]AE[ab]AW[cc], O to move/XX./.X./..O",
    "SZ[3]AB[aa]AW[cc], X to move/X../.../..O",
    "AB[aa];SZ[3]PL[b], X to move/X../.../...",
    "SZ[3:1];W[ba], X to move/.O.",
    "SZ[3:1]RE[B+R], X won by resignation/...",
    "SZ[3:1]RE[w+Resign], O won by resignation/...",
    "SZ[3:1]RE[B+Time], X won on time/...",
    "SZ[3:1]RE[B+], X won by resignation/...",
    "SZ[3:1]RE[B+1], X won by resignation/...",
    "SZ[3:1]RE[B+F], X won by resignation/...",
    "SZ[3:1]RE[W+Forfeit], O won by resignation/...",
    "SZ[3:1]RE[B\\+T], X won on time/...",
    "SZ[3:1];B[];W[aa];B[tt], O to move/O..",
    "SZ[3:1];B[];W[], Draw by agreement/...",
    "SZ[3:1]RE[0], Draw by agreement/...",
    "SZ[3:1]RE[Draw];B[aa];W[ba];B[ca], Draw/XOX",
    "SZ[3:1]RE[B+R]AB[aa][ba];B[ca], X won/XXX"
  })
  void setupAndResultGiveTheState(String nodes, String state) {
    assertThat(read("(;" + nodes + ")")).hasToString(state.replace('/', '\n'));
  }

  @Test
  void eachTreeIsAGame() {
    assertThat(GameNotation.fromSgf("(;SZ[20];B[tt])\n(;SZ[52];B[Za](;W[aA])(;W[bb]))", THREE))
        .extracting(Game::moves)
        .containsExactly(List.of(new Cell(19, 19)), List.of(new Cell(0, 51), new Cell(26, 0)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;FF[4]EV[connect6];B[j10];W[i9k9];B[j11j12])",
        "(;B[J10];W[ I9 K9 ]C[Both.];B[j11][j12])",
        "(;GM[511];B[JJ];W[IK];W[KK];B[JI];B[JH])",
        "(;GM[7]B[JJ]W[IK][KK]B[JI]B[JH])",
        "(;B[jj];W[ik];W[kk];B[ji];B[jh])"
      })
  void readsConnect6AsItsProgramsWriteIt(String sgf) {
    WinStrategy rules = new Connect6();
    Game game = GameNotation.fromMoves("j10 i9 k9 j11 j12", new Board(19), rules);
    for (String text : Pasted.formsOf(sgf)) {
      GameNode record = GameNode.fromSgf(text, rules).get(0);
      assertThat(GameNode.fromSgf(record.toSgf(), rules)).containsExactly(record);
      assertThat(GameNotation.fromSgf(text + record.toSgf(), rules))
          .extracting(Game::states)
          .containsExactly(game.states(), game.states());
    }
  }

  @Test
  void theSecondStoneOfAWinningTurnIsDropped() {
    String start = "(;SZ[7:2]RE[B+]AB[aa:ea]AW[ab:db];B[f2";
    assertThat(GameNotation.fromSgf(start + "g1])", new Connect6()).get(0))
        .hasToString("X won\nXXXXXX.\nOOOO...");
    assertUnreadable(
        () -> GameNotation.fromSgf(start + "]\n;W[g1])", new Connect6()), 2, 4, "game is over");
  }

  @Test
  void onALargeBoardCapitalsFollowZUnderConnect6Too() {
    assertThat(GameNotation.fromSgf("(;SZ[27];B[Aa])", new Connect6()).get(0).moves())
        .containsExactly(new Cell(0, 26));
  }

  @ParameterizedTest
  @CsvSource({
    "connect6, 19, 19",
    "misere pente, 19, 19",
    "ultimate, 9, 9",
    "gravity k-in-a-row 4, 6, 7",
    "renju, 15, 15",
    "k-in-a-row 6, 15, 15",
    "vanishing 3 three-in-a-row, 15, 15"
  })
  void withoutSzTheBoardIsTheRulesOwnOr15x15(String words, int rows, int cols) {
    Game game = GameNotation.fromSgf("(;)", GameNotation.readRules(words)).get(0);
    assertThat(game.board()).isEqualTo(new Board(rows, cols));
    assertThat(GameNode.of(game).properties()).containsEntry("RU", List.of(words));
  }

  @Test
  void rulesOfOnesOwnHaveNoName() {
    WinStrategy own = board -> Optional.empty();
    assertThat(GameNotation.toSgf(new Game(own))).isEqualTo("(;GM[4]FF[4]SZ[3])\n");
  }

  @Test
  void aFoulLosesAsTheLastMoveAndIsIllegalBefore() {
    String foul = "(;SZ[7:1]AB[aa:ba][da:fa];B[ca]";
    Game game = GameNotation.fromSgf(foul + ")", new Renju()).get(0);
    assertThat(game).hasToString("O won by resignation\nXX.XXX.");
    assertUnreadable(
        () -> GameNotation.fromSgf(foul + ";W[ga])", new Renju()), 1, 29, "an overline");
    assertUnreadable(
        () -> GameNotation.fromSgf("(;B[aa])", new Gravity(new Renju())), 1, 5, "would fall");
  }

  @ParameterizedTest
  @CsvSource({
    "';W[da]', Draw/XXXOXX/OOXOOO",
    "';B[];W[da]', Draw/XXXOXX/OOXOOO",
    "';B[];W[]', Draw by agreement/XXX.XX/OOXOOO",
    "';W[];B[]', Draw by agreement/XXX.XX/OOXOOO",
    "';B[da]', O won by resignation/XXX.XX/OOXOOO"
  })
  void blacksForcedPassMayBeWrittenOrLeftOut(String moves, String state) {
    String sgf = "(;SZ[6:2]AB[aa:ca][ea:fa]AW[ab:bb][eb:fb]AB[cb];W[db]" + moves + ")";
    assertThat(GameNotation.fromSgf(sgf, new Renju()).get(0)).hasToString(state.replace('/', '\n'));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of("", 1, "expected an SGF game"),
        Arguments.of("h8 i9", 1, "found 'h8'"),
        Arguments.of("(;B[hh]", 8, "cut short"),
        Arguments.of("(;C[hh\\])", 4, "never closed"),
        Arguments.of("(;B;W[hh])", 3, "expected a property such as B[hh], but found 'B'"),
        Arguments.of("(;B[hh]?)", 8, "found '?'"),
        Arguments.of("(;B[hh]);W[ii])", 10, "outside the game's parentheses"),
        Arguments.of("(;B[hh];B[])", 11, "move 2, B[], is illegal. It is O's turn"),
        Arguments.of("(;GM[3])", 6, "which is chess"),
        Arguments.of("(;GM[511])", 6, "which is another game"),
        Arguments.of("(;GM[1]SZ[19]KM[6.5])", 17, "a game of Go"),
        Arguments.of("(;SZ[19]HA[2])", 12, "a game of Go"),
        Arguments.of("(;SZ[19]HA[13])", 12, "a game of Go"),
        Arguments.of("(;B[h8])", 5, "expected a point such as hh"),
        Arguments.of("(;B[hhh])", 5, "expected a point such as hh"),
        Arguments.of("(;B[pa])", 5, "runs from aa to oo"),
        Arguments.of("(;B[hh];W[hh])", 11, "move 2, W[hh], is illegal. Cell (7,7) is occupied"),
        Arguments.of("(;B[hh];B[ii])", 11, "It is O's turn"),
        Arguments.of("(;B[hh];AW[ii])", 12, "after the first move"),
        Arguments.of("(;B[hh];W[hi];PL[W])", 18, "PL changes the turn after the first move"),
        Arguments.of("(;B[HH])", 5, "off the board"),
        Arguments.of("(;AB[cc:aa])", 6, "from its top left"),
        Arguments.of("(;PL[red])", 6, "B or W"),
        Arguments.of("(;SZ[53])", 6, "SZ must be 1 to 52"),
        Arguments.of("(;SZ[7x6])", 6, "a width and a height as in 7:6, not '7x6'"),
        Arguments.of("(;SZ[7:0])", 6, "SZ must be 1 to 52"),
        Arguments.of("(;SZ[9]SZ[15])", 11, "given twice"),
        Arguments.of("(;SZ[2])", 1, "does not fit"),
        Arguments.of("(;RE[W+R]AB[aa][ba];B[ca])", 6, "by the moves X won"),
        Arguments.of("(;C" + "[]".repeat(65_537) + ")", 3, "at most 65536 values"),
        Arguments.of("(" + ";".repeat(4_194_305) + ")", 4_194_307, "at most 4194304 nodes"),
        Arguments.of("(;)".repeat(131_073), 393_217, "at most 131072 games"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("mistakes")
  void refusesWithThePlaceAndTheCause(String sgf, int column, String cause) {
    assertUnreadable(() -> GameNotation.fromSgf(sgf, THREE), 1, column, cause);
  }

  @Test
  void aBoardPastTheAlphabetIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameNotation.toSgf(new Game(new Board(3, 53), THREE)))
        .withMessageContaining("not 3x53");
  }

  @Seeded
  void aGameComesBackWhole(@ForAll("games") Game game) {
    String sgf = GameNotation.toSgf(game);
    assertThat(GameNotation.fromSgf(sgf + sgf, game.rules()))
        .extracting(Game::states)
        .containsExactly(game.states(), game.states());
  }

  @Provide
  Arbitrary<Game> games() {
    return Recorded.games();
  }
}
