package selfplay.sessions;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Draw;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Won;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import selfplay.common.GameView;

/** One moment of a session: the moves that the engine has accepted, and where they lead. */
record Session(
    String id, Settings settings, Status status, GameState state, @Nullable String error) {

  enum Status {
    CREATED,
    IN_PROGRESS,
    WIN,
    DRAW,
    ERROR,
    STOPPED
  }

  static Session created(String id, Settings settings) {
    GameState empty = settings.setup().newGame().state();
    return new Session(id, settings, Status.CREATED, empty, null);
  }

  Session started() {
    return new Session(id, settings, Status.IN_PROGRESS, state, null);
  }

  Session failed(String cause) {
    return new Session(id, settings, Status.ERROR, state, cause);
  }

  Session after(Cell move) {
    GameState next = state.play(move);
    Status result =
        next instanceof Won ? Status.WIN : next instanceof Draw ? Status.DRAW : Status.IN_PROGRESS;
    return new Session(id, settings, result, next, null);
  }

  /**
   * This session, level with the engine's game. A move is recorded before the next is sent, so the
   * engine is at most one move ahead, and its board shows which. Empty if the game is any other.
   */
  Optional<Session> levelWith(GameView game) {
    Stream<Session> oneAhead =
        (state instanceof InProgress now ? now.legalMoves().stream() : Stream.<Cell>empty())
            .filter(cell -> isMarked(game.board(), cell))
            .map(this::after);
    return Stream.concat(Stream.of(this), oneAhead)
        .filter(candidate -> GameView.of(id, candidate.state).equals(game))
        .findFirst();
  }

  List<Cell> moves() {
    return state.moves();
  }

  boolean isOver() {
    return status != Status.CREATED && status != Status.IN_PROGRESS;
  }

  /** Rises with every change, which puts two moments of one session in order. */
  int progress() {
    return moves().size() + (status == Status.CREATED ? 0 : isOver() ? 2 : 1);
  }

  private static boolean isMarked(List<String> board, Cell cell) {
    return cell.row() < board.size() && !board.get(cell.row()).startsWith(".", cell.col());
  }
}
