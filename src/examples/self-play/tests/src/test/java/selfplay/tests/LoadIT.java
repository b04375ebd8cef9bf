package selfplay.tests;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** 200 sessions at once. It prints how long they take, and asserts only that they are right. */
class LoadIT {
  private static final int SESSIONS = 200;

  @Test
  void allFinishAndReplayToTheirEnginesBoard() throws IOException {
    Api api = Cluster.shared().api();
    String settings = "{\"rows\":7,\"cols\":7,\"k\":7,\"pauseMillis\":0}";
    List<String> ids = Stream.generate(() -> api.newSession(settings)).limit(SESSIONS).toList();

    Instant began = Instant.now();
    Machine.atOnce(SESSIONS, n -> api.start(ids.get(n)).expect(202));
    // A game that runs now, after the last has started, has run together with all others that do.
    long together =
        Machine.atOnce(SESSIONS, n -> api.get("/sessions/" + ids.get(n)).expect(200)).stream()
            .filter(it -> !Api.isOver(it))
            .count();
    ids.forEach(api::awaitEnd);
    Duration took = Duration.between(began, Instant.now());

    int moves = ids.stream().mapToInt(id -> Api.moves(api.awaitSoundEnd(id)).size()).sum();
    System.out.printf(
        "%d sessions, %d seen running together: %d moves in %.1f s%n",
        SESSIONS, together, moves, took.toMillis() / 1000.0);
  }
}
