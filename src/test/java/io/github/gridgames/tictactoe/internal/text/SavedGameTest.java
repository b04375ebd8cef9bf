package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SavedGameTest {
  /** Version 1 texts. Users have saved such games, so these may never change. */
  private static final String CLASSIC =
      """
      grid-games tictactoe 1
      size 3x3
      rules three-in-a-row
      first X
      moves a3 b2 b3 c1 c3
      result X-won
      """;

  private static final String PUZZLE =
      """
      grid-games tictactoe 1
      size 2x4
      rules misere exactly-k-in-a-row 3
      first O
      start
      XX..
      ...O
      moves a1
      result in-progress
      """;

  private static final String OWN =
      """
      grid-games tictactoe 1
      size 1x2
      rules own
      first X
      moves b1 a1
      result draw
      """;

  private static String asVersionThree(String saved) {
    return saved.replaceFirst("tictactoe \\d", "tictactoe 3");
  }

  @Test
  void versionOneTextsOpen() {
    assertThat(GameNotation.write(Games.after(0, 4, 1, 8, 2))).isEqualTo(asVersionThree(CLASSIC));
    assertThat(GameNotation.read(CLASSIC)).isWonBy(Mark.X).looksLike("XXX/.O./..O");
    Game puzzle = GameNotation.read(PUZZLE);
    assertThat(GameNotation.write(puzzle)).isEqualTo(asVersionThree(PUZZLE));
    assertThat(puzzle.rules()).isEqualTo(new Misere(new ExactlyKInARow(3)));
    assertThat(puzzle.undo()).isTrue();
    assertThat(puzzle).hasTurn(Mark.O).looksLike("XX../...O");
    assertThat(puzzle.undo()).isFalse();
    Game own = GameNotation.read(OWN, board -> Optional.empty());
    assertThat(own).isDrawn().looksLike("OX");
    assertThat(GameNotation.write(own)).isEqualTo(asVersionThree(OWN));
  }

  /** Version 2 texts, which may never change either. */
  private static final String CONNECT_FOUR =
      """
      grid-games tictactoe 2
      size 6x7
      rules gravity k-in-a-row 4
      first X
      moves d1 d2 e1
      result in-progress
      """;

  private static final String RENJU =
      """
      grid-games tictactoe 2
      size 15x15
      rules renju
      first X
      moves h8 h9
      result O-won-by-resignation
      """;

  @Test
  void versionTwoTextsOpen() {
    Game connectFour = GameNotation.read(CONNECT_FOUR);
    assertThat(connectFour.rules()).isEqualTo(new Gravity(new KInARow(4)));
    assertThat(connectFour).looksLike("......./".repeat(4) + "...O.../...XX..");
    assertThat(GameNotation.write(connectFour)).isEqualTo(asVersionThree(CONNECT_FOUR));
    Game renju = GameNotation.read(RENJU);
    assertThat(renju.rules()).isEqualTo(new Renju());
    assertThat(GameNotation.write(renju)).isEqualTo(asVersionThree(RENJU));
    assertThat(renju.undo()).isTrue();
    assertThat(renju).hasTurn(Mark.X);
    assertThat(renju.moves()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "X-won-by-resignation, X won by resignation",
    "O-won-by-resignation, O won by resignation",
    "X-won-on-time, X won on time",
    "O-won-on-time, O won on time",
    "draw-by-agreement, Draw by agreement"
  })
  void eachEndingHasAWord(String word, String meaning) {
    String saved =
        CLASSIC.replace("tictactoe 1", "tictactoe 2").replace(" c3", "").replace("X-won", word);
    Game game = GameNotation.read(saved);
    assertThat(game.toString()).startsWith(meaning + "\n");
    assertThat(GameNotation.write(game)).isEqualTo(asVersionThree(saved));
    assertUnreadable(() -> GameNotation.read(saved.replace("c1", "c1 c3")), 6, 8, "'X-won'");
    game.undo();
    assertThat(GameNotation.read(GameNotation.write(game)).canRedo()).isFalse();
  }

  @Test
  void aSavedGameMustKeepToItsRules() {
    assertUnreadable(
        () -> GameNotation.read(CONNECT_FOUR.replace("d2", "d3")), 5, 10, "would fall");
  }

  /** Version 3 texts, which may never change either. */
  private static final String PASSES =
      """
      grid-games tictactoe 3
      size 3x3
      rules three-in-a-row
      first X
      moves b2 -- a1 -- --
      result draw-by-agreement
      """;

  private static final String VANISHING =
      """
      grid-games tictactoe 3
      size 3x3
      rules misere vanishing 1 k-in-a-row 2
      first X
      moves a1 c3 b1 a1
      result in-progress
      """;

  @Test
  void versionThreeTextsOpenAndAreWrittenAsTheyWere() {
    assertThat(GameNotation.read(PASSES).states()).hasSize(6);
    assertThat(GameNotation.read(PASSES)).isDrawn().looksLike(".../.X./X..");
    assertThat(GameNotation.read(VANISHING)).hasTurn(Mark.X).looksLike(".../.../OX.");
    assertThat(List.of(PASSES, VANISHING))
        .allMatch(saved -> GameNotation.write(GameNotation.read(saved)).equals(saved));
    assertUnreadable(
        () -> GameNotation.read(VANISHING.replace("b1", "--")), 5, 13, "X may not pass");
  }

  @ParameterizedTest
  @CsvSource({"ultimate, Ultimate[]", "connect6, Connect6[]", "pente, Pente[]"})
  void aVariantHasItsName(String word, String rules) {
    String saved =
        "grid-games tictactoe 3 size 9x9 rules " + word + " first X moves e5 result in-progress";
    assertThat(GameNotation.read(saved).rules()).hasToString(rules);
  }

  @Test
  void aUsersVariantIsSavedAsTheirOwn() {
    Variant own = board -> Optional.empty();
    for (WinStrategy rules : List.of(own, new Vanishing(3, board -> Optional.empty()))) {
      Game game = Games.playedAtRandom(new Game(rules), 1);
      String saved = GameNotation.write(game);
      assertThat(saved).contains("rules own\n");
      assertThat(GameNotation.read(saved, rules).states()).isEqualTo(game.states());
    }
  }

  @Test
  void aRenjuGameThatVersionTwoCalledADrawOpensAsAgreed() {
    String saved =
        """
        grid-games tictactoe 2
        size 5x6
        rules renju
        first O
        start
        .XXOXO
        XOOOXO
        XXX.XX
        OXOOXO
        XOXOOX
        moves a5
        result draw
        """;
    String fromThere =
        saved.replace("first O", "first X").replace(".XXOXO", "OXXOXO").replace(" a5", "");
    for (String text : List.of(saved, fromThere)) {
      Game game = GameNotation.read(text);
      assertThat(game.toString()).startsWith("Draw by agreement");
      assertThat(GameNotation.read(GameNotation.write(game)).states()).isEqualTo(game.states());
      assertThat(game.undo()).isTrue();
      assertThat(game).hasTurn(Mark.O);
      assertUnreadable(() -> GameNotation.read(asVersionThree(text)), 12, 8, "'in-progress'");
    }
  }

  @Test
  void builtInRulesMayBeSpelledAnotherWay() {
    assertThat(GameNotation.read(CLASSIC, new KInARow(3))).isWonBy(Mark.X);
    WinStrategy rules = new Vanishing(1, new Misere(new KInARow(2)));
    assertThat(GameNotation.read(VANISHING, rules).rules()).isEqualTo(rules);
  }

  @Test
  void gravityAroundAUsersRuleIsAUsersRule() {
    WinStrategy rules = new Gravity(board -> Optional.empty());
    String saved = GameNotation.write(new Game(rules));
    assertThat(saved).contains("rules own\n");
    assertThat(GameNotation.read(saved, rules).rules()).isEqualTo(rules);
  }

  @Seeded
  void aGameComesBackWhole(@ForAll("games") Game game) {
    String saved = GameNotation.write(game);
    for (String text : Pasted.formsOf(saved)) {
      Game loaded = GameNotation.read(text);
      assertThat(loaded.states()).isEqualTo(game.states());
      assertThat(loaded.moves()).isEqualTo(game.moves());
      assertThat(loaded.rules()).isEqualTo(game.rules());
    }
    assertThat(GameNotation.read(saved.toUpperCase(Locale.ROOT), game.rules()).state())
        .isEqualTo(game.state());
  }

  @Seeded
  void aTextCutShortIsRefused(@ForAll("games") Game game, @ForAll @IntRange(max = 999) int cut) {
    String saved = GameNotation.write(game).strip();
    assertThatExceptionOfType(UnreadableText.class)
        .isThrownBy(() -> GameNotation.read(saved.substring(0, cut % saved.length())));
  }

  @Test
  void aGameTooLongToReadIsNotWritten() {
    Game game = new Game(new Board(1, 200), new Vanishing(1, new ThreeInARow()));
    for (int move = 0; move < 270_000; move++) {
      game.play(new Cell(0, 100 + move % 3));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GameNotation.write(game))
        .withMessageContaining("at most 1048576 characters");
  }

  @Test
  void theLongestGameFitsTheLimit() {
    WinStrategy endless = board -> Optional.empty();
    Game game = new Game(new Board(256), endless);
    game.board().emptyCells().forEach(game::play);
    String saved = GameNotation.write(game);
    assertThat(saved.lines()).allMatch(line -> line.length() <= 72);
    assertThat(GameNotation.read(saved, endless).moves()).isEqualTo(game.moves());
  }

  static Stream<Arguments> damage() {
    return Stream.of(
        Arguments.of("tictactoe 1", "tictactoe 4", 1, 22, "version 4 is from a later release"),
        Arguments.of("tictactoe", "minesweeper", 1, 12, "begins 'grid-games tictactoe'"),
        Arguments.of("3x3", "1000000000x1000000000", 2, 6, "1 to 256, not '1000000000'"),
        Arguments.of("3x3", "3x18446744073709551619", 2, 8, "1 to 256"),
        Arguments.of("3x3", "3", 2, 6, "a size such as"),
        Arguments.of("3x3", "3x", 2, 6, "a number for the size's columns"),
        Arguments.of("3x3", "3xe", 2, 8, "a number for the size's columns"),
        Arguments.of("3x3", "2x2", 3, 7, "does not fit"),
        Arguments.of("three-in-a-row", "own", 3, 7, "pass them to GameNotation.read(text, rules)"),
        Arguments.of("three-in-a-row", "chess", 3, 7, "found 'chess'"),
        Arguments.of("three-in-a-row", "k-in-a-row 0", 3, 18, "k must be 1 to 256"),
        Arguments.of("three-in-a-row", "misere ".repeat(50_000), 3, 119, "found 'misere'"),
        Arguments.of(
            "1\nsize 3x3\nrules",
            "3\nsize 3x3\nrules gravity vanishing 3",
            3,
            15,
            "only misere can wrap"),
        Arguments.of(
            "1\nsize 3x3\nrules three-in-a-row",
            "3\nsize 3x3\nrules ultimate",
            3,
            7,
            "needs a 9x9 board"),
        Arguments.of("first X", "first Z", 4, 7, "X or O"),
        Arguments.of(
            "moves", "start\n../..\nmoves", 6, 1, "the diagram is 2x2, but the size is 3x3"),
        Arguments.of("moves", "start\n.../../..\nmoves", 6, 7, "row 2 has 2 cells"),
        Arguments.of("moves", "start .../.Q./... moves", 5, 12, "'Q' is not X, O"),
        Arguments.of("moves", "start ...\n.Q.\n... moves", 6, 2, "'Q' is not X, O"),
        Arguments.of("moves", "start XOX/OXO/OX moves", 5, 17, "row 3 has 2 cells"),
        Arguments.of("moves", "start\n../../..\nmoves", 6, 1, "the diagram is 3x2"),
        Arguments.of("moves", "start\n.../...\nmoves", 6, 1, "the diagram is 2x3"),
        Arguments.of("moves", "start\nXXX/OOO/...\nmoves", 5, 1, "Both X and O"),
        Arguments.of("b3", "b2", 5, 13, "move 3, b2, is illegal. Cell (1,1) is occupied"),
        Arguments.of("c3", "c3 a1", 5, 22, "move 6, a1, is illegal. The game is over"),
        Arguments.of("b3", "d3", 5, 13, "off the board"),
        Arguments.of("X-won", "O-won", 6, 8, "'X-won', which is what the moves give"),
        Arguments.of("X-won", "X-won twice", 6, 14, "the end of the saved game"),
        Arguments.of("result X-won\n", "", 6, 1, "cut short"));
  }

  @ParameterizedTest(name = "{4}")
  @MethodSource("damage")
  void damageIsRefusedWithItsPlaceAndCause(
      String good, String bad, int line, int column, String cause) {
    assertUnreadable(() -> GameNotation.read(CLASSIC.replace(good, bad)), line, column, cause);
  }

  @Test
  void otherRulesThanTheSavedOnesAreRefused() {
    assertUnreadable(
        () -> GameNotation.read(CLASSIC, new KInARow(2)), 3, 7, "not with KInARow[k=2]");
  }

  @Test
  void rulesNestedTooDeepToNameAreSavedAsAUsersOwn() {
    WinStrategy rules = new ThreeInARow();
    for (int depth = 1; depth <= 17; depth++) {
      rules = new Misere(rules);
      String saved = GameNotation.write(new Game(rules));
      assertThat(saved.contains("rules own")).isEqualTo(depth > 16);
      assertThat(GameNotation.read(saved, rules).rules()).isEqualTo(rules);
    }
  }

  @Test
  void textPastTheLimitIsRefusedUnread() {
    CharSequence huge = Pasted.unreadablyLong(Integer.MAX_VALUE);
    assertUnreadable(() -> GameNotation.read(huge), 1, 1, "limit");
    assertUnreadable(() -> GameNotation.readMoves(huge, new Board(3)), 1, 1, "limit");
  }

  @Provide
  Arbitrary<Game> games() {
    return Recorded.games();
  }
}
