package selfplay.sessions;

import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import selfplay.common.Database;
import selfplay.common.Problem;
import selfplay.common.Rules;
import selfplay.common.Setup;

/** Sessions in the database. Blocks. */
@Component
class SessionStore {
  /** An end is final, whether a last move or a stop gets there first. */
  private static final String UNLESS_OVER =
      " WHERE id = ? AND status IN ('CREATED', 'IN_PROGRESS')";

  private final Database database;

  SessionStore(Database database) {
    this.database = database;
  }

  Session insert(Session session) {
    Settings settings = session.settings();
    Setup setup = settings.setup();
    database.change(
        """
            INSERT INTO sessions
              (id, status, moves, board_rows, board_cols, k, rules, bot_x, bot_o, pause_millis)
            VALUES (?, ?, '', ?, ?, ?, ?, ?, ?, ?)
            """,
        session.id(),
        session.status().name(),
        setup.rows(),
        setup.cols(),
        setup.k(),
        setup.rules().name(),
        settings.botX().name(),
        settings.botO().name(),
        settings.pauseMillis());
    return session;
  }

  /** Writes the whole history, so doing it twice doubles nothing. Returns what is stored. */
  Session update(Session session) {
    int updated =
        database.change(
            "UPDATE sessions SET status = ?, moves = ?, error = ?" + UNLESS_OVER,
            session.status().name(),
            GameNotation.writeMoves(session.moves(), session.state().board()),
            session.error(),
            session.id());
    return updated == 1 ? session : get(session.id());
  }

  Session stop(String id) {
    database.change("UPDATE sessions SET status = 'STOPPED'" + UNLESS_OVER, id);
    return get(id);
  }

  Session get(String id) {
    return database
        .select("SELECT * FROM sessions WHERE id = ?", id)
        .query((row, number) -> read(row))
        .optional()
        .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "There is no session \"" + id + "\""));
  }

  List<Session> inProgress() {
    return database
        .select("SELECT * FROM sessions WHERE status = 'IN_PROGRESS'")
        .query((row, number) -> read(row))
        .list();
  }

  private static Session read(ResultSet row) throws SQLException {
    Settings settings =
        new Settings(
            new Setup(
                row.getInt("board_rows"),
                row.getInt("board_cols"),
                row.getInt("k"),
                Rules.valueOf(row.getString("rules"))),
            Bot.valueOf(row.getString("bot_x")),
            Bot.valueOf(row.getString("bot_o")),
            row.getInt("pause_millis"));
    Game game = settings.setup().newGame();
    GameNotation.readMoves(row.getString("moves"), game.board()).forEach(game::play);
    Session.Status status = Session.Status.valueOf(row.getString("status"));
    if (status == Session.Status.DRAW && !game.isOver()) {
      game.agreeDraw(); // Version 2 stored a draw in renju where X had only fouls left.
    }
    return new Session(row.getString("id"), settings, status, game.state(), row.getString("error"));
  }
}
