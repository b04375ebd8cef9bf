package io.github.gridgames.console;

import static org.jline.utils.AttributedStyle.BLUE;
import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.YELLOW;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/**
 * Draws one moment of k in a row. What color marks is said in words too, so that a plain board
 * holds nothing but its cells.
 */
final class MarkPictures {
  private final Board board;
  private final WinStrategy core;
  private final Coordinates coordinates;
  private final Map<Cell, AttributedStyle> marked = new HashMap<>();
  private final List<String> remarks = new ArrayList<>();

  MarkPictures(Game game, Coordinates coordinates) {
    this.coordinates = coordinates;
    board = game.board();
    core = Preset.coreOf(game.rules());
    game.state().lastMove().ifPresent(this::markAsNew);
    if (game.state() instanceof InProgress state) {
      explainRules(state);
    } else if (game.state() instanceof Won won) {
      mark(won.line(), Picture.highlight(GREEN));
    }
  }

  void markAsNew(Cell move) {
    marked.put(move, styleOf(move).inverse());
  }

  void markAsHint(Cell move) {
    marked.put(move, Picture.highlight(YELLOW));
  }

  void draw(Screen screen, String news) {
    int width = screen.width().orElse(Integer.MAX_VALUE);
    int block = core instanceof Ultimate ? SmallBoards.SIDE : Picture.UNDIVIDED;
    screen.draw(
        new Picture(board.rows(), board.cols(), block, coordinates, width).draw(1, this::symbol));
    screen.say(news);
    remarks.forEach(screen::say);
  }

  /** Tells the player to move what the board alone does not. */
  private void explainRules(InProgress state) {
    if (core instanceof Renju) {
      explainFouls(state);
    } else if (core instanceof Ultimate) {
      explainSmallBoards(state);
    } else if (core instanceof Vanishing) {
      explainVanishing(state);
    } else if (core instanceof Pente) {
      remarks.add(
          "Pairs taken: X %d, O %d."
              .formatted(pairsTaken(state, Mark.X), pairsTaken(state, Mark.O)));
    } else if (core instanceof Connect6 connect6) {
      Cell any = state.legalMoves().get(0);
      boolean again =
          connect6.turnAfter(state, any, board.place(any, state.turn())) == state.turn();
      remarks.add(state.turn() + (again ? " has two marks to place." : " has one mark to place."));
    }
  }

  private void explainFouls(InProgress state) {
    List<Cell> fouls =
        board.emptyCells().stream().filter(cell -> !core.allows(board, cell, Mark.X)).toList();
    if (fouls.size() == board.emptyCells().size()) {
      remarks.add("X has only fouls left, and passes.");
    } else if (state.turn() == Mark.X && !fouls.isEmpty()) {
      mark(fouls, Picture.highlight(RED));
      remarks.add("X may not play " + namesOf(fouls) + ".");
    }
  }

  private void explainSmallBoards(InProgress state) {
    SmallBoards boards = new SmallBoards(board);
    for (Cell cell : board.emptyCells()) {
      boards.ownerAt(cell).ifPresent(owner -> marked.put(cell, styleOf(owner)));
    }
    for (Mark player : Mark.values()) {
      String won = boards.namesWonBy(player);
      if (!won.isEmpty()) {
        remarks.add(player + " has won: " + won + ".");
      }
    }
    mark(state.legalMoves(), Picture.highlight(BLUE));
    remarks.add(state.turn() + " plays on " + SmallBoards.holding(state.legalMoves()) + ".");
  }

  private void explainVanishing(InProgress state) {
    Board after = state.play(state.legalMoves().get(0)).board();
    for (Cell cell : board.cellsOf(state.turn())) {
      if (after.markAt(cell).isEmpty()) {
        marked.put(cell, styleOf(cell).underline());
        remarks.add(state.turn() + "'s next move lifts " + namesOf(List.of(cell)) + ".");
      }
    }
  }

  /** Turns alternate, and what is missing of the enemy's marks was taken. */
  private int pairsTaken(InProgress state, Mark player) {
    Mark enemy = player.opponent();
    int played = (state.moves().size() + (state.start().turn() == enemy ? 1 : 0)) / 2;
    return (state.start().board().cellsOf(enemy).size() + played - board.cellsOf(enemy).size()) / 2;
  }

  private void mark(List<Cell> cells, AttributedStyle style) {
    cells.forEach(cell -> marked.put(cell, style));
  }

  private AttributedString symbol(Cell cell) {
    return new AttributedString(
        board.markAt(cell).map(Mark::name).orElse("."), marked.getOrDefault(cell, styleOf(cell)));
  }

  private AttributedStyle styleOf(Cell cell) {
    return board.markAt(cell).map(MarkPictures::styleOf).orElse(DEFAULT);
  }

  private static AttributedStyle styleOf(Mark mark) {
    return BOLD.foreground(mark == Mark.X ? MAGENTA : CYAN);
  }

  private String namesOf(List<Cell> cells) {
    return coordinates.namesOf(cells, board.rows());
  }
}
