package selfplay.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.reactivestreams.Subscription;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import selfplay.common.Rules;
import selfplay.common.Setup;

/** The orders of events that a real socket meets only by chance. */
class FeedTest {
  private final Feed feed = new Feed();
  private final Session started =
      Session.created(
              "a", new Settings(new Setup(19, 19, 19, Rules.K_IN_A_ROW), Bot.RANDOM, Bot.RANDOM, 0))
          .started();
  private final Session oneMove = started.after(new Cell(0, 0));
  private final List<Session> seen = new ArrayList<>();

  @Test
  void aChangeDuringTheFirstReadIsNotLostOrTakenBack() {
    Sinks.One<Session> stored = Sinks.one();
    feed.watch("a", stored.asMono()).subscribe(seen::add);
    feed.publish(oneMove);
    stored.tryEmitValue(started).orThrow();
    assertThat(seen).containsExactly(oneMove);
  }

  @Test
  void aChangeThatTheFirstReadHeldIsNotRepeated() {
    feed.watch("a", Mono.just(oneMove)).subscribe(seen::add);
    feed.publish(oneMove);
    assertThat(seen).containsExactly(oneMove);
  }

  @Test
  void otherSessionsAreNotSeen() {
    feed.watch("a", Mono.just(started)).subscribe(seen::add);
    feed.publish(Session.created("b", started.settings()).failed("another's fault"));
    assertThat(seen).containsExactly(started);
  }

  @Test
  void aWatcherThatNeverReadsHasAtMostThreeMomentsKeptForIt() {
    AtomicReference<Subscription> slow = new AtomicReference<>();
    List<Session> seenLate = new ArrayList<>();
    feed.watch("a", Mono.just(started)).subscribe(seenLate::add, null, null, slow::set);
    feed.watch("a", Mono.just(started)).subscribe(seen::add);

    Session session = started;
    while (!session.isOver()) {
      session = session.after(session.state().board().emptyCells().get(0));
      feed.publish(session);
    }
    assertThat(seen).hasSizeGreaterThan(300).endsWith(session);
    assertThat(seenLate).isEmpty();
    slow.get().request(Long.MAX_VALUE);
    assertThat(seenLate).hasSizeLessThanOrEqualTo(3).endsWith(session);
  }
}
