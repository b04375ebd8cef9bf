package selfplay.sessions;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import selfplay.common.GameView;

/** A session as clients see it, by GET and on the live feed alike. */
record Snapshot(
    String sessionId,
    Session.Status status,
    List<String> board,
    @Nullable Mark turn,
    @Nullable Mark winner,
    List<NumberedMove> moves,
    List<Cell> line,
    @Nullable String error,
    Settings settings) {

  record NumberedMove(int number, Mark player, int row, int col) {}

  static Snapshot of(Session session) {
    List<NumberedMove> moves = new ArrayList<>();
    for (Cell cell : session.moves()) {
      Mark player = session.state().board().markAt(cell).orElseThrow();
      moves.add(new NumberedMove(moves.size() + 1, player, cell.row(), cell.col()));
    }
    GameView game = GameView.of(session.id(), session.state());
    return new Snapshot(
        session.id(),
        session.status(),
        game.board(),
        session.isOver() ? null : game.turn(),
        game.winner(),
        moves,
        session.state() instanceof Won won ? won.line() : List.of(),
        session.error(),
        session.settings());
  }
}
