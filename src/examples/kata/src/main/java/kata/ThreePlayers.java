package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import java.util.Optional;

/**
 * K in a row for three players, on one thread. A {@link Board} knows two marks, so each player has
 * a board of their own, on which they are X and both others are O.
 */
final class ThreePlayers {
  enum Player {
    RED,
    GREEN,
    BLUE
  }

  private final KInARow rules;
  private final Board[] boards;
  private Player turn = Player.RED;
  private Optional<Player> winner = Optional.empty();

  ThreePlayers(int size, int k) {
    rules = new KInARow(k);
    boards = new Board[] {new Board(size), new Board(size), new Board(size)};
  }

  /** Throws an {@link IllegalMove}, and changes nothing, unless the cell can be played. */
  void play(Cell cell) {
    if (isOver()) {
      throw new GameOver(winner.map(player -> player + " won").orElse("it is a draw"));
    }
    if (boards[0].markAt(cell).isPresent()) {
      throw new IllegalMove("Cell " + cell + " is occupied");
    }
    for (int i = 0; i < boards.length; i++) {
      boards[i] = boards[i].place(cell, i == turn.ordinal() ? Mark.X : Mark.O);
    }
    // The two others may seem to have a line together, but KInARow names X first.
    winner = rules.winner(boards[turn.ordinal()]).filter(Mark.X::equals).map(mark -> turn);
    turn = Player.values()[(turn.ordinal() + 1) % boards.length];
  }

  Player turn() {
    return turn;
  }

  Optional<Player> winner() {
    return winner;
  }

  boolean isOver() {
    return winner.isPresent() || boards[0].isFull();
  }
}
