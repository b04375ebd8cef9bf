package selfplay.sessions;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.InProgress;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;
import selfplay.common.GameView;
import selfplay.common.Move;
import selfplay.common.Workers;

/** Plays both sides of a session: a bot chooses, the engine decides, the history follows. */
@Component
class Player {
  private static final Logger LOG = LoggerFactory.getLogger(Player.class);

  /** Few, because a search takes a whole core and a table of its own. */
  private final Workers bots =
      new Workers("bot", Math.min(4, Runtime.getRuntime().availableProcessors()));

  private final EngineClient engine;
  private final Sessions sessions;

  Player(EngineClient engine, Sessions sessions) {
    this.engine = engine;
    this.sessions = sessions;
  }

  /** Plays from any stored moment, so a restart needs no other path, to the end or a stop. */
  Mono<Void> playOut(Session from) {
    return follow(from, engine.open(from.id(), from.settings().setup()))
        .expand(session -> session.isOver() ? Mono.empty() : follow(session, nextMove(session)))
        .takeUntilOther(sessions.endOf(from.id()))
        .then();
  }

  private Mono<GameView> nextMove(Session session) {
    return Mono.delay(Duration.ofMillis(session.settings().pauseMillis()))
        .then(bots.call(() -> choose(session)))
        .flatMap(move -> engine.play(session.id(), move));
  }

  private static Move choose(Session session) {
    InProgress game = (InProgress) session.state();
    Cell cell = session.settings().bot(game.turn()).choose(game);
    return new Move(game.turn(), cell.row(), cell.col());
  }

  /** Records what the engine has, which after a crash need not be what was last chosen. */
  private Mono<Session> follow(Session session, Mono<GameView> answer) {
    return answer
        .map(game -> session.levelWith(game).orElseThrow(() -> changedElsewhere(game)))
        .doOnError(failure -> LOG.warn("Session {} failed", session.id(), failure))
        .onErrorResume(failure -> Mono.just(session.failed(String.valueOf(failure.getMessage()))))
        .flatMap(this::saveEventually);
  }

  /** Without its database a session cannot even record an error, so it waits for it. */
  private Mono<Session> saveEventually(Session session) {
    return sessions
        .save(session)
        .doOnError(failure -> LOG.warn("Session {} waits: {}", session.id(), failure.toString()))
        .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, Duration.ofSeconds(2)));
  }

  private static IllegalStateException changedElsewhere(GameView game) {
    return new IllegalStateException(
        "The engine's game was changed outside this session; its board is "
            + String.join("/", game.board()));
  }
}
