package io.github.gridgames.bench;

import static java.util.stream.Collectors.joining;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A program that plays Connect6 on 19x19 by Cloudict's commands. They deal in whole turns, such as
 * {@code white JKKK}, where a point is its column's letter and its row's.
 */
final class Cloudict implements Contestant {
  private static final int MAX_DEPTH = 9;

  private final EngineProcess engine;
  private final int depth;

  /** How many moves of this game it has seen, its own included. */
  private int movesKnown;

  private Optional<Cell> secondOfTurn = Optional.empty();

  Cloudict(List<String> commandLine, int depth) throws IOException {
    if (depth < 1 || depth > MAX_DEPTH) {
      throw new IllegalArgumentException(
          "Cloudict's depth is from 1 to " + MAX_DEPTH + ", not " + depth);
    }
    this.depth = depth;
    engine = new EngineProcess(commandLine, "\n");
  }

  @Override
  public void newGame(int size) {
    // As white it waits for moves. Its real color is then the one that did not move last.
    engine.send("new white");
    engine.send("depth " + depth);
    engine.await("Set the search depth to " + depth + "\\.");
    movesKnown = 0;
    secondOfTurn = Optional.empty();
  }

  @Override
  public Cell move(Game game) {
    if (secondOfTurn.isPresent()) {
      Cell second = secondOfTurn.get();
      secondOfTurn = Optional.empty();
      return second;
    }
    sendNewTurns(game);
    engine.send("next");
    String points = engine.await("move .*").substring("move ".length());
    if (!points.matches("([A-S]{2}){1,2}")) {
      throw new IllegalStateException("Cloudict's answer '" + points + "' is not two points");
    }
    movesKnown += 2;
    // It names one point where the other does not matter, as the game is decided.
    Cell first = cellOf(points);
    secondOfTurn =
        points.length() > 2
            ? Optional.of(cellOf(points.substring(2)))
            : game.legalMoves().stream().filter(cell -> !cell.equals(first)).findFirst();
    return first;
  }

  private void sendNewTurns(Game game) {
    List<Cell> moves = game.moves();
    if (moves.size() % 2 == 0) {
      throw new IllegalArgumentException(
          "Cloudict needs an opening of whole turns, not of " + moves.size() + " moves");
    }
    while (movesKnown < moves.size()) {
      List<Cell> turn = moves.subList(movesKnown, movesKnown == 0 ? 1 : movesKnown + 2);
      String color = game.board().holds(turn.get(0), Mark.X) ? "black " : "white ";
      engine.send(color + turn.stream().map(Cloudict::nameOf).collect(joining()));
      movesKnown += turn.size();
    }
  }

  private static String nameOf(Cell cell) {
    return Character.toString('A' + cell.col()) + Character.toString('A' + cell.row());
  }

  private static Cell cellOf(String point) {
    return new Cell(point.charAt(1) - 'A', point.charAt(0) - 'A');
  }

  @Override
  public String toString() {
    return "Cloudict at depth " + depth;
  }

  @Override
  public void close() {
    engine.send("quit");
    engine.close();
  }
}
