package selfplay.engine;

import io.github.gridgames.tictactoe.Game;
import java.util.function.Function;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import selfplay.common.GameView;
import selfplay.common.Ids;
import selfplay.common.JsonBody;
import selfplay.common.Move;
import selfplay.common.Setup;
import selfplay.common.Workers;

/** The engine's routes. */
@RestController
@RequestMapping("/games/{gameId}")
class GameController {
  private final Workers database = Workers.forDatabase();
  private final GameStore games;

  GameController(GameStore games) {
    this.games = games;
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  Mono<GameView> create(ServerHttpRequest request) {
    return JsonBody.read(request, Setup.Body.class)
        .map(Setup.Body::setup)
        .flatMap(setup -> answer(request, id -> games.create(id, setup.newGame())));
  }

  @PostMapping("/move")
  Mono<GameView> move(ServerHttpRequest request) {
    return JsonBody.read(request, Move.class)
        .flatMap(move -> answer(request, id -> games.play(id, move)));
  }

  @GetMapping
  Mono<GameView> get(ServerHttpRequest request) {
    return answer(request, games::get);
  }

  private Mono<GameView> answer(ServerHttpRequest request, Function<String, Game> action) {
    String id = Ids.inPath(request);
    return database.call(() -> GameView.of(id, action.apply(id).state()));
  }
}
