package io.github.gridgames.console;

import static java.util.stream.Collectors.joining;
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
import io.github.gridgames.tictactoe.bot.MoveHint;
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
  private static final int SMALL_SIDE = 3;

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

  void markAsHint(MoveHint hint) {
    mark(hint.focus(), Picture.highlight(CYAN));
    marked.put(hint.move(), Picture.highlight(YELLOW));
  }

  void draw(Screen screen, String news) {
    int width = screen.width().orElse(Integer.MAX_VALUE);
    int block = core instanceof Ultimate ? SMALL_SIDE : Picture.UNDIVIDED;
    screen.draw(
        new Picture(board.rows(), board.cols(), block, coordinates, width).draw(1, this::symbol));
    screen.say(news);
    remarks.forEach(screen::say);
  }

  /** Tells the player to move what the board alone does not. */
  private void explainRules(InProgress state) {
    if (core instanceof Renju) {
      explainFouls(state);
    } else if (core instanceof Ultimate ultimate) {
      explainWonBoards(ultimate.smallBoards(state));
      explainPlayableBoards(ultimate.playable(state), state);
    } else if (core instanceof Vanishing vanishing) {
      vanishing.nextToVanish(state, state.turn()).ifPresent(cell -> explainVanishing(cell, state));
    } else if (core instanceof Pente pente) {
      remarks.add(
          "Pairs taken: X %d, O %d."
              .formatted(pente.pairs(state, Mark.X), pente.pairs(state, Mark.O)));
    } else if (core instanceof Connect6 connect6) {
      String marks = connect6.movesLeftInTurn(state) == 1 ? "one mark" : "two marks";
      remarks.add(state.turn() + " has " + marks + " to place.");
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

  private void explainWonBoards(Board winners) {
    for (Cell cell : board.emptyCells()) {
      Cell small = new Cell(cell.row() / SMALL_SIDE, cell.col() / SMALL_SIDE);
      winners.markAt(small).ifPresent(winner -> marked.put(cell, styleOf(winner)));
    }
    for (Mark player : Mark.values()) {
      String won =
          winners.cellsOf(player).stream()
              .map(Coordinates::nameOfSmallBoard)
              .collect(joining(", "));
      if (!won.isEmpty()) {
        remarks.add(player + " has won: " + won + ".");
      }
    }
  }

  private void explainPlayableBoards(List<Cell> playable, InProgress state) {
    mark(state.legalMoves(), Picture.highlight(BLUE));
    String which =
        playable.size() == 1 ? "the " + Coordinates.nameOfSmallBoard(playable.get(0)) : "any open";
    remarks.add(state.turn() + " plays on " + which + " board.");
  }

  private void explainVanishing(Cell oldest, InProgress state) {
    marked.put(oldest, styleOf(oldest).underline());
    remarks.add(state.turn() + "'s next move lifts " + namesOf(List.of(oldest)) + ".");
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
