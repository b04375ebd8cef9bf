package selfplay.engine;

import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import selfplay.common.Move;
import selfplay.common.Problem;

/** Games in the database. Nothing is cached, so several engines can share one. Blocks. */
@Component
class GameStore {
  private final JdbcClient jdbc;

  record Row(String notation, int version) {}

  GameStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Game create(String id, Game game) {
    try {
      jdbc.sql("INSERT INTO games (id, notation, version) VALUES (?, ?, 0)")
          .params(id, GameNotation.write(game))
          .update();
    } catch (DuplicateKeyException taken) {
      throw new Problem(HttpStatus.CONFLICT, "The game id \"" + id + "\" is in use");
    }
    return game;
  }

  Game get(String id) {
    return GameNotation.read(row(id).notation());
  }

  /** Plays the move, unless another lands between reading the game and writing it. */
  Game play(String id, Move move) {
    Row row = row(id);
    Game game = GameNotation.read(row.notation());
    game.play(move.player(), move.cell());
    int updated =
        jdbc.sql(
                "UPDATE games SET notation = ?, version = version + 1 WHERE id = ? AND version = ?")
            .params(GameNotation.write(game), id, row.version())
            .update();
    if (updated == 0) {
      throw new Problem(HttpStatus.CONFLICT, "Another move landed first in game \"" + id + "\"");
    }
    return game;
  }

  private Row row(String id) {
    return jdbc.sql("SELECT notation, version FROM games WHERE id = ?")
        .param(id)
        .query(Row.class)
        .optional()
        .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "There is no game \"" + id + "\""));
  }
}
