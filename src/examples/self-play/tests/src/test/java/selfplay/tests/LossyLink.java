package selfplay.tests;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import selfplay.tests.Api.Answer;

/** Stands between the services and the engine. Every move gets there, but not every answer back. */
final class LossyLink implements AutoCloseable {
  enum Fault {
    NONE,
    /** Hangs up on the answer to each move that lands. */
    HANG_UP,
    /** Never answers a move that lands. */
    SILENCE,
    /** Never answers any move. */
    TOTAL_SILENCE
  }

  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final AtomicInteger lostAnswers = new AtomicInteger();
  private final Set<String> headersSeen = ConcurrentHashMap.newKeySet();
  private volatile Fault fault = Fault.NONE;

  LossyLink(Api engine) throws IOException {
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.setExecutor(threads);
    server.createContext("/", exchange -> relay(engine, exchange));
    server.start();
  }

  int port() {
    return server.getAddress().getPort();
  }

  void set(Fault next) {
    lostAnswers.set(0);
    fault = next;
  }

  int lostAnswers() {
    return lostAnswers.get();
  }

  Set<String> headersSeen() {
    return headersSeen;
  }

  private void relay(Api engine, HttpExchange exchange) throws IOException {
    headersSeen.addAll(exchange.getRequestHeaders().keySet());
    String path = exchange.getRequestURI().getRawPath();
    String body = new String(exchange.getRequestBody().readAllBytes());
    Answer answer = engine.send(exchange.getRequestMethod(), path, body);
    Fault now = path.endsWith("/move") ? fault : Fault.NONE;
    if (now == Fault.TOTAL_SILENCE || (now != Fault.NONE && answer.status() == 200)) {
      lostAnswers.incrementAndGet();
      if (now == Fault.HANG_UP) {
        exchange.close();
      }
      return;
    }
    byte[] bytes = answer.text().getBytes();
    exchange.getResponseHeaders().set("Content-Type", answer.header("Content-Type"));
    exchange.sendResponseHeaders(answer.status(), bytes.length);
    exchange.getResponseBody().write(bytes);
    exchange.close();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
