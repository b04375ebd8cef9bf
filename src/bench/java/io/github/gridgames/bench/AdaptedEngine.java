package io.github.gridgames.bench;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import java.io.IOException;
import java.util.List;

/**
 * A program with no protocol of its own, behind an adapter that answers each line with one line.
 *
 * <ul>
 *   <li>Before each game it reads {@code new}, and answers {@code ok} when it is ready.
 *   <li>For each of its moves it reads all the moves so far, such as {@code 9,9 8,10 9,11}, and
 *       answers with one, such as {@code 9,10}.
 * </ul>
 *
 * <p>A move is a row and a column, from 0 at the top left. A skipped turn is not written. The
 * adapter ends with its input.
 */
final class AdaptedEngine implements Contestant {
  private final EngineProcess engine;

  AdaptedEngine(List<String> commandLine) throws IOException {
    engine = new EngineProcess(commandLine, "\n");
  }

  @Override
  public void newGame(int size) {
    engine.send("new");
    engine.expect("ok");
  }

  @Override
  public Cell move(Game game) {
    engine.send(
        game.moves().stream().map(cell -> cell.row() + "," + cell.col()).collect(joining(" ")));
    return Openings.cell(engine.expect("\\d{1,3},\\d{1,3}"));
  }

  @Override
  public String toString() {
    return "the adapter's engine";
  }

  @Override
  public void close() {
    engine.close();
  }
}
