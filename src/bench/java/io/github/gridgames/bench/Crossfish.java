package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import java.io.IOException;
import java.util.List;

/** A program that plays Ultimate by the commands of {@code crossfish match}. */
final class Crossfish implements Contestant {
  private final EngineProcess engine;
  private final int millis;

  /** How many moves of this game it has seen, its own included. */
  private int movesKnown;

  Crossfish(List<String> commandLine, int millis) throws IOException {
    this.millis = millis;
    engine = new EngineProcess(commandLine, "\n");
  }

  @Override
  public void newGame(int size) {
    engine.send("NEW");
    movesKnown = 0;
  }

  @Override
  public Cell move(Game game) {
    for (Cell cell : game.moves().subList(movesKnown, game.moves().size())) {
      int move = SmallBoards.moveOf(cell);
      engine.send("APPLY " + move / 9 + " " + move % 9);
    }
    movesKnown = game.moves().size() + 1;
    engine.send("GO " + millis);
    String[] answer = engine.expect("[0-8] [0-8]").split(" ");
    return SmallBoards.cellOf(9 * Integer.parseInt(answer[0]) + Integer.parseInt(answer[1]));
  }

  @Override
  public String toString() {
    return "crossfish at " + millis + "ms";
  }

  @Override
  public void close() {
    engine.close();
  }
}
