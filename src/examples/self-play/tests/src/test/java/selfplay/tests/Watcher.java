package selfplay.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static selfplay.tests.Machine.patiently;

import java.net.URI;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** A client of the live feed. It reads nothing until it is told to. */
final class Watcher implements WebSocket.Listener {
  private final List<JsonNode> snapshots = new CopyOnWriteArrayList<>();
  private final StringBuilder message = new StringBuilder();
  private final CompletableFuture<Integer> closeStatus = new CompletableFuture<>();
  private final WebSocket socket;

  Watcher(Api api, String id) {
    URI feed = URI.create("ws://127.0.0.1:" + api.port() + "/ws/sessions?sessionId=" + id);
    WebSocket.Builder handshake = Api.HTTP.newWebSocketBuilder().connectTimeout(Machine.PATIENCE);
    api.headers().forEach(handshake::header);
    socket = handshake.buildAsync(feed, this).join();
  }

  static void assertRefused(Api api, String id, int status) {
    assertThatThrownBy(() -> new Watcher(api, id))
        .cause()
        .isInstanceOfSatisfying(
            WebSocketHandshakeException.class,
            refused -> {
              assertThat(refused.getResponse().statusCode()).isEqualTo(status);
              assertThat(refused.getResponse().headers().firstValue("Content-Type"))
                  .contains("application/problem+json");
            });
  }

  Watcher read() {
    socket.request(Long.MAX_VALUE);
    return this;
  }

  void vanish() {
    socket.abort();
  }

  JsonNode awaitFirst() {
    patiently().until(() -> !snapshots.isEmpty());
    return snapshots.get(0);
  }

  /** Waits for the close, and checks that each snapshot extends the one before, up to the end. */
  List<JsonNode> awaitAll() {
    patiently().until(closeStatus::isDone);
    assertThat(closeStatus.join()).isEqualTo(WebSocket.NORMAL_CLOSURE);
    for (int i = 1; i < snapshots.size(); i++) {
      List<JsonNode> before = Api.moves(snapshots.get(i - 1));
      assertThat(Api.moves(snapshots.get(i)).stream().limit(before.size())).isEqualTo(before);
      assertThat(snapshots.get(i)).isNotEqualTo(snapshots.get(i - 1));
    }
    assertThat(snapshots).last().matches(Api::isOver);
    return snapshots;
  }

  @Override
  public void onOpen(WebSocket opened) {
    // The default asks for the first message.
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    message.append(part);
    if (last) {
      snapshots.add(Api.parse(message.toString()));
      message.setLength(0);
    }
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    closeStatus.complete(status);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable failure) {
    closeStatus.completeExceptionally(failure);
  }
}
