package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** A program that plays Ultimate by the commands of {@code crossfish match}. */
final class Crossfish implements Contestant {
  private final Process process;
  private final PrintWriter commands;
  private final BufferedReader answers;
  private final int millis;

  /** How many moves of this game it has seen, its own included. */
  private int movesKnown;

  Crossfish(List<String> commandLine, int millis) throws IOException {
    this.millis = millis;
    process =
        new ProcessBuilder(commandLine).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    commands = new PrintWriter(process.outputWriter(), true);
    answers = process.inputReader();
  }

  @Override
  public void newGame(int size) {
    commands.println("NEW");
    movesKnown = 0;
  }

  @Override
  public Cell move(Game game) {
    for (Cell cell : game.moves().subList(movesKnown, game.moves().size())) {
      int move = SmallBoards.moveOf(cell);
      commands.println("APPLY " + move / 9 + " " + move % 9);
    }
    movesKnown = game.moves().size() + 1;
    commands.println("GO " + millis);
    try {
      String[] answer = Objects.requireNonNull(answers.readLine(), "It has ended").split(" ");
      return SmallBoards.cellOf(9 * Integer.parseInt(answer[0]) + Integer.parseInt(answer[1]));
    } catch (IOException closed) {
      throw new UncheckedIOException(closed);
    }
  }

  @Override
  public void close() {
    process.destroy();
  }
}
