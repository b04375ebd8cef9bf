package io.github.gridgames.console;

import static java.util.stream.Collectors.joining;
import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;
import static org.jline.utils.AttributedStyle.RED;
import static org.jline.utils.AttributedStyle.YELLOW;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.CellOccupied;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** K in a row, with a person or a bot on either side. */
final class TicTacToeConsole extends GameConsole {
  private Players players;
  private Map<Mark, MoveStrategy> bots;
  private Game game;

  TicTacToeConsole(Variant variant, Options options, Screen screen) {
    super(screen);
    players =
        new Players(
            options.value("x").orElse("human"),
            options.value("o").orElse("hard"),
            options.number("seed").orElseGet(ThreadLocalRandom.current()::nextInt));
    options
        .value("load")
        .map(SaveFiles::read)
        .ifPresentOrElse(this::load, () -> start(variant.newGame(options)));
  }

  private void start(Game next) {
    bots = players.bots(next.rules());
    game = next;
  }

  @Override
  String help() {
    return (Variant.hasGravity(game.rules())
            ? "Type a column, such as d or 4."
            : "Type a cell as b2, or as 1 1: its row and column from 0 at the top left.")
        + "\nAlso: hint, undo, redo, resign, rematch, save FILE, load FILE, help, quit.";
  }

  @Override
  String prompt() {
    return game.turn().name();
  }

  @Override
  boolean isOver() {
    return game.isOver();
  }

  @Override
  void obeyOwn(String command, String rest, String line) {
    if (command.equals("resign")) {
      game.resign(game.turn());
    } else if (Variant.hasGravity(game.rules()) && Coordinates.isColumn(line)) {
      game.play(game.turn(), drop(line));
    } else {
      coordinates.play(line, game.board().rows(), game::play);
    }
    show();
  }

  private Cell drop(String column) {
    try {
      return Gravity.drop(game.board(), coordinates.column(column));
    } catch (OutOfBounds | CellOccupied refusal) {
      String fault = refusal instanceof OutOfBounds ? " is off the board" : " is full";
      throw new IllegalArgumentException("Column " + column + fault, refusal);
    }
  }

  /** Against a bot, one board shows a person's move and the answer. */
  @Override
  void show() {
    String news = "";
    while (isBotsTurn()) {
      if (bots.size() == 2) {
        draw(List.of(), news);
      }
      Mark turn = game.turn();
      news =
          turn + " plays " + nameOf(game.play(turn, bots.get(turn)).lastMove().orElseThrow()) + ".";
    }
    draw(List.of(), news);
    if (isOver()) {
      screen.say(result() + "\n" + AFTER_THE_END);
    }
  }

  private String result() {
    if (!(game.state() instanceof Won won)) {
      return "It is a draw.";
    }
    String why =
        switch (won.ending()) {
          case RESIGNATION -> won.winner().opponent() + " resigns.";
          case TIME -> won.winner().opponent() + " ran out of time.";
          default -> "The line: " + namesOf(won.line()) + ".";
        };
    return why + "\n" + won.winner() + " wins.";
  }

  @Override
  void hint() {
    Analysis best = new Minimax(game.rules()).analyze(game.board(), game.turn());
    String outlook =
        best.proved()
            ? "With best play you " + List.of("lose", "draw", "win").get((int) (2 * best.score()))
            : "You can expect " + percent(best.score()) + " of the points";
    draw(List.of(best.move()), "Try " + nameOf(best.move()) + ". " + outlook + ".");
  }

  @Override
  String review() {
    return coordinates.rename(TicTacToeReview.of(game), game.board().rows());
  }

  /** Goes back to a person's turn, or nowhere. */
  @Override
  boolean undo() {
    int undone = 0;
    while (game.undo()) {
      undone++;
      if (!isBotsTurn()) {
        return true;
      }
    }
    for (; undone > 0; undone--) {
      game.redo();
    }
    return false;
  }

  @Override
  boolean redo() {
    boolean redone = game.redo();
    while (isBotsTurn() && game.canRedo()) {
      game.redo();
    }
    return redone;
  }

  @Override
  void rematch() {
    players = players.forRematch();
    start(
        game.start() instanceof InProgress start
            ? new Game(start.board(), game.rules(), start.turn())
            : game);
  }

  @Override
  String savedText() {
    return GameNotation.write(game);
  }

  @Override
  void load(String savedText) {
    start(GameNotation.read(savedText));
  }

  private boolean isBotsTurn() {
    return !isOver() && bots.containsKey(game.turn());
  }

  /** What color marks is said in words too, so that a plain board holds nothing but its cells. */
  private void draw(List<Cell> hinted, String news) {
    Board board = game.board();
    List<Cell> fouls = fouls();
    Map<Cell, AttributedStyle> marked = new HashMap<>();
    game.state().lastMove().ifPresent(cell -> marked.put(cell, styleOf(cell).inverse()));
    fouls.forEach(cell -> marked.put(cell, Picture.highlight(RED)));
    hinted.forEach(cell -> marked.put(cell, Picture.highlight(YELLOW)));
    if (game.state() instanceof Won won) {
      won.line().forEach(cell -> marked.put(cell, Picture.highlight(GREEN)));
    }
    int width = screen.width().orElse(Integer.MAX_VALUE);
    screen.draw(
        new Picture(board.rows(), board.cols(), coordinates, width)
            .draw(
                1,
                cell ->
                    new AttributedString(
                        board.markAt(cell).map(Mark::name).orElse("."),
                        marked.getOrDefault(cell, styleOf(cell)))));
    screen.say(news);
    if (!fouls.isEmpty()) {
      screen.say(game.turn() + " may not play " + namesOf(fouls) + ".");
    }
  }

  private AttributedStyle styleOf(Cell cell) {
    Optional<Mark> mark = game.board().markAt(cell);
    return mark.isEmpty() ? DEFAULT : BOLD.foreground(mark.get() == Mark.X ? MAGENTA : CYAN);
  }

  private List<Cell> fouls() {
    if (isOver() || Variant.hasGravity(game.rules())) {
      return List.of();
    }
    return game.board().emptyCells().stream()
        .filter(cell -> !game.rules().allows(game.board(), cell, game.turn()))
        .toList();
  }

  private String namesOf(List<Cell> cells) {
    return cells.stream().map(this::nameOf).collect(joining(" "));
  }

  private String nameOf(Cell cell) {
    return coordinates.nameOf(cell, game.board().rows());
  }
}
