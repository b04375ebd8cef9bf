package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A program that speaks the Gomocup protocol on its standard input and output. */
final class GomocupEngine implements Contestant {
  private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(30);
  private static final String POINT = "\\d+, *\\d+";
  private static final Map<WinStrategy, Integer> RULE_CODES =
      Map.of(new KInARow(5), 0, new ExactlyKInARow(5), 1, new Renju(), 4);

  private final EngineProcess engine;
  private final int millis;
  private final int rule;
  private long lastAnswer = System.nanoTime();
  private int startedSize;

  /** How many moves of this game the engine has seen, its own included. */
  private int movesKnown;

  GomocupEngine(List<String> commandLine, int millis, WinStrategy rules) throws IOException {
    if (!RULE_CODES.containsKey(rules)) {
      throw new IllegalArgumentException("The Gomocup protocol has no code for " + rules);
    }
    this.millis = millis;
    rule = RULE_CODES.get(rules);
    engine = new EngineProcess(commandLine, "\r\n");
  }

  @Override
  public void newGame(int size) {
    settle();
    engine.send(size == startedSize ? "RESTART" : "START " + size);
    await("OK");
    startedSize = size;
    movesKnown = 0;
    engine.send("INFO timeout_turn " + millis);
    engine.send("INFO timeout_match 0");
    engine.send("INFO rule " + rule);
  }

  @Override
  public Cell move(Game game) {
    List<Cell> moves = game.moves();
    settle();
    if (moves.isEmpty()) {
      engine.send("BEGIN");
    } else if (movesKnown == 0) {
      sendBoard(game);
    } else if (moves.size() == movesKnown + 1) {
      engine.send("TURN " + nameOf(moves.get(movesKnown)));
    } else {
      throw new IllegalStateException(
          "The engine knows " + movesKnown + " moves, but the game has " + moves.size());
    }
    movesKnown = moves.size() + 1;
    String answer = await("(SUGGEST )?" + POINT);
    if (answer.startsWith("SUGGEST")) {
      engine.send(answer.replace("SUGGEST", "PLAY"));
      answer = await(POINT);
    }
    String[] xy = answer.split(", *");
    return new Cell(Integer.parseInt(xy[1]), Integer.parseInt(xy[0]));
  }

  /** The protocol has no word for a pass, which renju forces where Black has only fouls left. */
  @Override
  public boolean needsAlternateTurns() {
    return true;
  }

  /** Once a game, as some engines do not clear their board for it; and in the order played. */
  private void sendBoard(Game game) {
    engine.send("BOARD");
    for (Cell move : game.moves()) {
      boolean own = game.board().markAt(move).orElseThrow() == game.turn();
      engine.send(nameOf(move) + (own ? ",1" : ",2"));
    }
    engine.send("DONE");
  }

  private static String nameOf(Cell cell) {
    return cell.col() + "," + cell.row();
  }

  /**
   * Some engines drop a command that follows their last answer at once. Call this before timing a
   * move, or the wait counts as the engine's.
   */
  @Override
  public void settle() {
    for (long left = untilSettled(); left > 0; left = untilSettled()) {
      LockSupport.parkNanos(left);
    }
  }

  private long untilSettled() {
    return lastAnswer + SETTLING_NANOS - System.nanoTime();
  }

  private String await(String pattern) {
    String line = engine.await(pattern);
    lastAnswer = System.nanoTime();
    return line;
  }

  @Override
  public String toString() {
    return "the engine at " + millis + "ms";
  }

  @Override
  public void close() {
    engine.send("END");
    engine.close();
  }
}
