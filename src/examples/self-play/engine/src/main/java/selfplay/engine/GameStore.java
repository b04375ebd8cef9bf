package selfplay.engine;

import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import selfplay.common.Database;
import selfplay.common.Move;
import selfplay.common.Problem;

/** Games in the database. Nothing is cached, so several engines can share one. Blocks. */
@Component
class GameStore {
  private final Database database;

  record Row(String notation, int version) {}

  GameStore(Database database) {
    this.database = database;
  }

  Game create(String id, Game game) {
    try {
      database.change(
          "INSERT INTO games (id, notation, version) VALUES (?, ?, 0)",
          id,
          GameNotation.write(game));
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
        database.change(
            "UPDATE games SET notation = ?, version = version + 1 WHERE id = ? AND version = ?",
            GameNotation.write(game),
            id,
            row.version());
    if (updated == 0) {
      throw new Problem(HttpStatus.CONFLICT, "Another move landed first in game \"" + id + "\"");
    }
    return game;
  }

  private Row row(String id) {
    return database
        .select("SELECT notation, version FROM games WHERE id = ?", id)
        .query(Row.class)
        .optional()
        .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "There is no game \"" + id + "\""));
  }
}
