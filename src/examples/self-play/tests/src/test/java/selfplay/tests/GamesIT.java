package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import selfplay.tests.Api.Answer;
import tools.jackson.databind.JsonNode;

/** The engine's routes, through the gateway. */
class GamesIT {
  private static Api api;

  @BeforeAll
  static void start() throws IOException {
    api = Cluster.shared().api();
  }

  @Test
  void aGameWithoutABodyIsThreeByThree() {
    JsonNode expected =
        Api.parse(
            """
            {"gameId":"plain","board":["...","...","..."],"status":"IN_PROGRESS","turn":"X","winner":null}
            """);
    assertThat(api.post("/games/plain", "").expect(201)).isEqualTo(expected);
    assertThat(api.get("/games/plain").expect(200)).isEqualTo(expected);
  }

  @Test
  void aLineOfKWinsAndEndsTheGame() {
    api.post("/games/wide", "{\"rows\":2,\"cols\":4,\"k\":2}").expect(201);
    assertThat(api.move("wide", "X", 0, 3).expect(200).get("turn").stringValue()).isEqualTo("O");
    api.move("wide", "O", 0, 0).expect(200);
    assertThat(api.move("wide", "X", 1, 3).expect(200))
        .isEqualTo(
            Api.parse(
                """
                {"gameId":"wide","board":["O..X","...X"],"status":"WIN","turn":null,"winner":"X"}
                """));
    api.move("wide", "O", 1, 0).expectProblem(409, "The game is over: X won");
  }

  @Test
  void inConnectFourAMarkMustFall() {
    String id = api.newGame("{\"rules\":\"CONNECT_FOUR\"}");
    api.move(id, "X", 4, 6).expectProblem(409, "would fall to (5,6)");
    assertThat(api.move(id, "X", 5, 6).expect(200).at("/board/5").stringValue())
        .isEqualTo("......X");
  }

  @Test
  void inRenjuAFoulIsRefused() {
    String id = api.newGame("{\"rules\":\"RENJU\"}");
    int[][] twoPairs = {{7, 5}, {7, 6}, {5, 7}, {6, 7}};
    for (int n = 0; n < twoPairs.length; n++) {
      api.move(id, "X", twoPairs[n][0], twoPairs[n][1]).expect(200);
      api.move(id, "O", 14, 2 * n).expect(200);
    }
    api.move(id, "X", 7, 7).expectProblem(409, "three");
  }

  @Test
  void aFullBoardWithoutALineIsADraw() {
    String id = api.newGame("{\"rows\":1,\"cols\":2,\"k\":2}");
    api.move(id, "X", 0, 0).expect(200);
    assertThat(Api.status(api.move(id, "O", 0, 1).expect(200))).isEqualTo("DRAW");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"player":"X","row":0,"col":0}          | 409 | It is O's turn
          {"player":"O","row":1,"col":1}          | 409 | is occupied by X
          {"player":"O","row":3,"col":0}          | 400 | is off the 3x3 board
          {"player":"O","row":0,"col":-1}         | 400 | is off the 3x3 board
          {"player":"O","row":1.5,"col":0}        | 400 | "row" must be a 32-bit whole number, not 1.5
          {"player":"O","row":"a","col":0}        | 400 | "row" must be a 32-bit whole number, not "a"
          {"player":"O","row":"1","col":0}        | 400 | not "1"
          {"player":"O","row":null,"col":0}       | 400 | not null
          {"player":"O","row":0,"col":4294967296} | 400 | not 4294967296
          {"player":"O","row":0}                  | 400 | "col" is missing
          {"player":"o","row":0,"col":0}          | 400 | "player" must be one of [X, O], not "o"
          {"player":1,"row":0,"col":0}            | 400 | not 1
          {"player":"1","row":0,"col":0}          | 400 | not "1"
          {"player":"","row":0,"col":0}           | 400 | not ""
          {"player":null,"row":0,"col":0}         | 400 | not null
          {"player":"O","row":0,"col":0,"a":0}    | 400 | Unknown field "a"
          {"player":"O","row":0,"row":2,"col":0}  | 400 | Duplicate
          {"player":"O","row":0,"col":0} {}       | 400 | not valid JSON
          {"player":"O",                          | 400 | not valid JSON
          [0, 0]                                  | 400 | must be a JSON object, not [0,0]
          null                                    | 400 | must be a JSON object, not null
          ''                                      | 400 | "player" is missing
          """)
  void aRefusedMoveNamesItsCauseAndChangesNothing(String body, int status, String cause) {
    String id = api.newGame("");
    JsonNode before = api.move(id, "X", 1, 1).expect(200);
    api.post("/games/" + id + "/move", body).expectProblem(status, cause);
    assertThat(api.get("/games/" + id).expect(200)).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"k":4}       | A line of 4 does not fit a 3x3 board
          {"k":0}       | "k" must be from 1 to 19, not 0
          {"rows":20}   | "rows" must be from 1 to 19, not 20
          {"cols":-3}   | "cols" must be from 1 to 19, not -3
          {"rows":null} | not null
          {"rows":true} | not true
          {"rows":""}   | not ""
          {"rows":[3]}  | not [3]
          {"rules":"GO"} | "rules" must be one of [K_IN_A_ROW, CONNECT_FOUR, RENJU], not "GO"
          {"rules":""}   | RENJU], not ""
          {"rules":null} | RENJU], not null
          {"rules":"RENJU","k":4} | "k" must be 5 in renju, not 4
          """)
  void aBadSizeMakesNeitherAGameNorASession(String body, String cause) {
    api.post("/games/unmade", body).expectProblem(400, cause);
    api.get("/games/unmade").expectProblem(404, "no game \"unmade\"");
    api.post("/sessions", body).expectProblem(400, cause);
  }

  @Test
  void anIdInUseKeepsItsGame() {
    String id = api.newGame("");
    JsonNode before = api.move(id, "X", 0, 0).expect(200);
    api.post("/games/" + id, "{\"rows\":5}").expectProblem(409, id + "\" is in use");
    assertThat(api.get("/games/" + id).expect(200)).isEqualTo(before);
  }

  @Test
  void anIdHasUpTo64Characters() {
    api.post("/games/" + "a".repeat(64), "").expect(201);
    api.post("/games/" + "a".repeat(65), "").expectProblem(400, "1 to 64");
  }

  @ParameterizedTest
  @CsvSource({"a%20b,a b", "a.b,a.b", "a;b,a;b", "a%2Fb,a/b", "%C3%A9,\u00e9"})
  void aBadIdIsRefusedOnEveryRoute(String inUrl, String id) {
    api.post("/games/" + inUrl, "").expectProblem(400, id);
    api.get("/games/" + inUrl).expectProblem(400, id);
    api.move(inUrl, "X", 0, 0).expectProblem(400, id);
    api.get("/sessions/" + inUrl).expectProblem(400, id);
    api.start(inUrl).expectProblem(400, id);
  }

  @Test
  void whatDoesNotExistIsAProblemToo() {
    api.move("unknown", "X", 0, 0).expectProblem(404, "no game \"unknown\"");
    api.get("/nowhere").expectProblem(404, "nowhere");
    api.send("DELETE", "/games/plain", "").expectProblem(405, "GET");
  }

  @ParameterizedTest
  @ValueSource(ints = {1025, 5_000_000})
  void aBodyHasUpTo1024Bytes(int tooMany) {
    api.newGame(" ".repeat(1022) + "{}");
    String body = " ".repeat(tooMany - 2) + "{}";
    api.post("/games/large", body).expectProblem(413, "over 1024 bytes");
    api.post("/sessions", body).expectProblem(413, "over 1024 bytes");
    api.get("/games/large").expect(404);
  }

  @Test
  void ofRacingMovesExactlyOneLands() {
    String id = api.newGame("");
    List<Answer> answers = Machine.atOnce(9, cell -> api.move(id, "X", cell / 3, cell % 3));
    assertThat(answers).extracting(Answer::status).containsOnly(200, 409).containsOnlyOnce(200);
    assertThat(answers).extracting(Answer::json).contains(api.get("/games/" + id).expect(200));
  }
}
