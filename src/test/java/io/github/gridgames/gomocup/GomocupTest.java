package io.github.gridgames.gomocup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gridgames.Budget;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Talks to the Gomocup example as a manager would. A semicolon ends a line. */
class GomocupTest {
  private static final String QUICK = "INFO timeout_turn 50;";

  /** At 4,1 the engine would make six in a row, and at 4,5 the opponent five. */
  private static final String SIX_OR_BLOCK =
      "BOARD;0,1,1;1,1,1;2,1,1;3,1,1;5,1,1;0,5,2;1,5,2;2,5,2;3,5,2;8,8,2;";

  private static List<String> answers(String script) {
    Brain brain = new Brain();
    return Arrays.stream((QUICK + script).split(";"))
        .flatMap(line -> brain.answer(line).stream())
        .toList();
  }

  private static String output(String script) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Main.run(
        new BufferedReader(new StringReader(script.replace(";", "\r\n"))), new PrintStream(out));
    return out.toString();
  }

  @Test
  void linesEndInCrLfAndCommandsComeInEitherCase() throws Exception {
    assertThat(output(QUICK + "about;; start 15 ;INFO folder C:\\a b;Begin;Hello there"))
        .matches("name=\"Grid Games\".*\r\nOK\r\n\\d+,\\d+\r\nUNKNOWN .*'Hello'\r\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"END;ABOUT", "INFO time_left 5;ABOUT; end "})
  @Timeout(60)
  void endStopsASearchAndNothingFollows(String rest) throws Exception {
    assertThat(output("INFO timeout_turn 9999999;START 20;BOARD;9,9,2;9,8,1;3,3,2;DONE;" + rest))
        .isEqualTo("OK\r\n");
  }

  @Test
  void aMoveThatNeedsNoSearchIsNotSentAfterTheEndEither() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> answers("START 9;" + SIX_OR_BLOCK + "DONE"))
          .isInstanceOf(CancellationException.class);
    } finally {
      Thread.interrupted();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SWAP2BOARD;DONE",
        "SWAP2BOARD;7,7;8,7;8,8;DONE",
        "yxboard;1,1,1;;2, 2, 2;done",
        "YXBLOCK;1,1;DONE",
        "YXSHOWINFO"
      })
  void anUnknownCommandGetsOneReplyWithAllItsLines(String script) {
    assertThat(answers("START 9;" + script + ";TAKEBACK 1,1;DONE"))
        .containsExactly(
            "OK",
            "UNKNOWN There is no command called '" + script.split(";")[0] + "'",
            "ERROR 1,1 is empty",
            "ERROR DONE needs a BOARD before it");
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 2, 3, 5, 6, 7, 8, 9, 12})
  void noOtherRuleIsPlayed(int rule) {
    assertThat(answers("START 9;INFO rule " + rule + ";BEGIN").get(1))
        .startsWith("ERROR Rule '" + rule + "' is not");
  }

  @ParameterizedTest
  @CsvSource({"0, '', '4,1'", "1, '', '4,5'", "4, '', '4,5'", "4, '8,6,2;', '4,1'"})
  void sixInARowWinsInFreestyleAndForWhiteInRenju(int rule, String extraStone, String move) {
    assertThat(answers("START 9;INFO rule " + rule + ";" + SIX_OR_BLOCK + extraStone + "DONE"))
        .containsExactly("OK", move);
  }

  @Test
  void aPointIsItsColumnAndThenItsRow() {
    assertThat(answers("RECTSTART 12,5;BOARD;11,0,1;11,1,1;11,2,1;11,3,1;DONE;TAKEBACK 4,11"))
        .containsExactly("OK", "11,4", "ERROR 4,11 is off the board");
  }

  @Test
  void turnAddsToThePositionAndTakebackLiftsAStone() {
    assertThat(
            answers(
                "START 9;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;0,8,2;1,8,2;2,8,2;DONE;TURN 3,8;"
                    + "TAKEBACK 4,8;TAKEBACK 3,8;TURN 4,8"))
        .containsExactly("OK", "4,0", "4,8", "OK", "OK", "3,8");
  }

  @Test
  void restartAndBoardClearThePosition() {
    assertThat(answers("START 9;TURN 0,0;RESTART;TAKEBACK 0,0;TURN 0,0;BOARD;DONE;TAKEBACK 0,0"))
        .filteredOn(answer -> !answer.matches("\\d,\\d"))
        .containsExactly("OK", "OK", "ERROR 0,0 is empty", "ERROR 0,0 is empty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "BEGIN                              | send START first",
        "START 4                            | at least 5, but is 4",
        "START 999                          | 999",
        "START big                          | Expected size, but found 'big'",
        "START 9;TURN 1                     | Expected x,y, but found '1'",
        "START 9;TURN 1,1;TURN 1, 1         | 1,1 is occupied",
        "START 9;BOARD;1,1,3;2,2,1;DONE     | '1,1,3' is neither 1 nor 2",
        "START 9;DONE                       | needs a BOARD",
        "START 9;INFO time_left soon;BEGIN  | time_left must be a whole number, but is 'soon'"
      })
  void aBadCommandGetsAnErrorThatSaysWhy(String script, String cause) {
    assertThat(answers(script)).last().asString().startsWith("ERROR ").contains(cause);
  }

  @Test
  void aRefusedTurnChangesNothing() {
    assertThat(answers("START 9;INFO rule 8;TURN 1,1;TAKEBACK 1,1")).endsWith("ERROR 1,1 is empty");
  }

  @ParameterizedTest
  @CsvSource({
    "timeout_turn 1000, 880",
    "timeout_turn 0, 1",
    "timeout_turn 1000;time_left 3000, 205",
    "timeout_turn 1000;timeout_match 3000, 205",
    "timeout_turn 1000;timeout_match 0;time_left 0, 880",
    "time_left -5, 1"
  })
  void theBudgetFitsTheTurnAndTheMatch(String lines, int millis) {
    Info info = new Info();
    Arrays.stream(lines.split(";")).forEach(info::put);
    Budget budget = Budget.of(Duration.ofMillis(millis));
    assertThat(info.settings().budget()).isEqualTo(budget);
    info.put("max_memory 4000000");
    assertThat(info.settings().budget()).isEqualTo(budget.withMemory(1_000_000));
  }
}
