package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static selfplay.tests.Machine.patiently;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A client of the routes at one port, which sends the headers with each request. */
record Api(int port, Map<String, String> headers) {
  static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  record Answer(int status, HttpHeaders headers, String text) {
    String header(String name) {
      return headers.firstValue(name).orElse("");
    }

    JsonNode json() {
      return parse(text);
    }

    JsonNode expect(int expected) {
      assertThat(status).as(text).isEqualTo(expected);
      return json();
    }

    void expectProblem(int expected, String cause) {
      JsonNode problem = expect(expected);
      assertThat(header("Content-Type")).isEqualTo("application/problem+json");
      assertThat(problem.get("status").intValue()).isEqualTo(expected);
      assertThat(problem.get("title").stringValue()).isNotBlank();
      assertThat(problem.get("detail").stringValue()).contains(cause);
    }
  }

  Api(int port) {
    this(port, Map.of());
  }

  Api with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Api(port, more);
  }

  static JsonNode parse(String json) {
    return JsonMapper.shared().readTree(json);
  }

  static String status(JsonNode snapshot) {
    return snapshot.path("status").asString();
  }

  static boolean isOver(JsonNode snapshot) {
    return Set.of("WIN", "DRAW", "ERROR", "STOPPED").contains(status(snapshot));
  }

  static List<JsonNode> moves(JsonNode snapshot) {
    return snapshot.path("moves").valueStream().toList();
  }

  /** The moves in the library's notation. */
  static String moveNames(JsonNode snapshot) {
    List<Cell> cells = moves(snapshot).stream().map(Api::cell).toList();
    return GameNotation.writeMoves(cells, newGame(snapshot.get("settings")).board());
  }

  String url() {
    return "http://127.0.0.1:" + port;
  }

  Answer get(String path) {
    return send("GET", path, "");
  }

  Answer post(String path, String body) {
    return send("POST", path, body);
  }

  Answer send(String method, String path, String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url() + path))
            .method(method, BodyPublishers.ofString(body))
            .header("Content-Type", "application/json")
            .timeout(Machine.PATIENCE);
    headers.forEach(request::header);
    try {
      HttpResponse<String> answer = HTTP.send(request.build(), BodyHandlers.ofString());
      return new Answer(answer.statusCode(), answer.headers(), answer.body());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } catch (InterruptedException interrupted) {
      throw new IllegalStateException(interrupted);
    }
  }

  String newGame(String size) {
    String id = UUID.randomUUID().toString();
    post("/games/" + id, size).expect(201);
    return id;
  }

  Answer move(String id, String player, int row, int col) {
    return post(
        "/games/" + id + "/move",
        "{\"player\":\"%s\",\"row\":%d,\"col\":%d}".formatted(player, row, col));
  }

  String newSession(String settings) {
    return post("/sessions", settings).expect(201).get("sessionId").stringValue();
  }

  Answer start(String id) {
    return post("/sessions/" + id + "/simulate", "");
  }

  Answer stop(String id) {
    return post("/sessions/" + id + "/stop", "");
  }

  String simulate(String settings) {
    String id = newSession(settings);
    start(id).expect(202);
    return id;
  }

  JsonNode awaitMoves(String id, int count) {
    return patiently().until(() -> get("/sessions/" + id).json(), it -> moves(it).size() >= count);
  }

  JsonNode awaitEnd(String id) {
    return patiently().until(() -> get("/sessions/" + id).json(), Api::isOver);
  }

  /** Waits for the end, and checks that the library replays the history to the engine's game. */
  JsonNode awaitSoundEnd(String id) {
    JsonNode end = awaitEnd(id);
    assertThat(status(end)).as("%s", end).isIn("WIN", "DRAW");
    Game replay = newGame(end.get("settings"));
    for (JsonNode move : moves(end)) {
      replay.play(Mark.valueOf(move.get("player").stringValue()), cell(move));
      assertThat(move.get("number").intValue()).isEqualTo(replay.moves().size());
    }
    assertThat(replay.isOver()).isTrue();
    assertThat(end.get("line").valueStream().map(Api::cell))
        .isEqualTo(replay.state() instanceof Won won ? won.line() : List.of());
    for (JsonNode view : List.of(end, get("/games/" + id).expect(200))) {
      assertThat(view.get("board").valueStream().map(JsonNode::stringValue))
          .isEqualTo(replay.board().toString().lines().toList());
      assertThat(view.get("winner").stringValue())
          .isEqualTo(replay.winner().map(Mark::name).orElse(null));
      assertThat(status(view)).isEqualTo(replay.winner().isPresent() ? "WIN" : "DRAW");
    }
    return end;
  }

  private static Game newGame(JsonNode settings) {
    WinStrategy line = new KInARow(settings.get("k").intValue());
    return new Game(
        new Board(settings.get("rows").intValue(), settings.get("cols").intValue()),
        Map.of("K_IN_A_ROW", line, "CONNECT_FOUR", new Gravity(line), "RENJU", new Renju())
            .get(settings.get("rules").stringValue()));
  }

  private static Cell cell(JsonNode node) {
    return new Cell(node.get("row").intValue(), node.get("col").intValue());
  }
}
