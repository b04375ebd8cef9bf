package selfplay.sessions;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import selfplay.common.Problem;
import selfplay.common.Rules;
import selfplay.common.Setup;

/** Sessions in the database. Blocks. */
@Component
class SessionStore {
  /** An end is final, whether a last move or a stop gets there first. */
  private static final String UNLESS_OVER =
      " WHERE id = ? AND status IN ('CREATED', 'IN_PROGRESS')";

  private final JdbcClient jdbc;

  SessionStore(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  Session insert(Session session) {
    Settings settings = session.settings();
    Setup setup = settings.setup();
    jdbc.sql(
            """
            INSERT INTO sessions
              (id, status, moves, board_rows, board_cols, k, rules, bot_x, bot_o, pause_millis)
            VALUES (?, ?, '', ?, ?, ?, ?, ?, ?, ?)
            """)
        .params(session.id(), session.status().name())
        .params(setup.rows(), setup.cols(), setup.k(), setup.rules().name())
        .params(settings.botX().name(), settings.botO().name(), settings.pauseMillis())
        .update();
    return session;
  }

  /** Writes the whole history, so doing it twice doubles nothing. Returns what is stored. */
  Session update(Session session) {
    int updated =
        jdbc.sql("UPDATE sessions SET status = ?, moves = ?, error = ?" + UNLESS_OVER)
            .param(session.status().name())
            .param(GameNotation.writeMoves(session.moves(), session.state().board()))
            .param(session.error())
            .param(session.id())
            .update();
    return updated == 1 ? session : get(session.id());
  }

  Session stop(String id) {
    jdbc.sql("UPDATE sessions SET status = 'STOPPED'" + UNLESS_OVER).param(id).update();
    return get(id);
  }

  Session get(String id) {
    return jdbc.sql("SELECT * FROM sessions WHERE id = ?")
        .param(id)
        .query((row, number) -> read(row))
        .optional()
        .orElseThrow(() -> new Problem(HttpStatus.NOT_FOUND, "There is no session \"" + id + "\""));
  }

  List<Session> inProgress() {
    return jdbc.sql("SELECT * FROM sessions WHERE status = 'IN_PROGRESS'")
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
    List<Cell> moves = GameNotation.readMoves(row.getString("moves"), game.board());
    moves.forEach(game::play);
    Session.Status status = Session.Status.valueOf(row.getString("status"));
    return new Session(
        row.getString("id"), settings, status, moves, game.state(), row.getString("error"));
  }
}
