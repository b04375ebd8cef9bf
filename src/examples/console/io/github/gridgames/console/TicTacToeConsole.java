package io.github.gridgames.console;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.tictactoe.CellOccupied;
import io.github.gridgames.tictactoe.ForbiddenMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.MoveHint;
import io.github.gridgames.tictactoe.variant.Ultimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** K in a row, with a person or a bot on either side. */
final class TicTacToeConsole extends GameConsole {
  /** Some games never end, so bots pause after this many moves, or a boardful if that is more. */
  private static final int MOVES_BEFORE_A_PAUSE = 100;

  private Players players;
  private Map<Mark, MoveStrategy> bots;
  private Game game;

  /** The record that the game was loaded from. */
  private Optional<SgfFile> sgf = Optional.empty();

  /** As this game last read or wrote it. A file with any other has notes that a save would lose. */
  private String sgfText = "";

  TicTacToeConsole(Preset preset, Options options, Screen screen) {
    super(screen);
    players =
        new Players(
            options.value("x").orElse("human"),
            options.value("o").orElse("hard"),
            options.number("seed").orElseGet(ThreadLocalRandom.current()::nextInt));
    Optional<String> file = options.value("load");
    // A saved game brings its own rules, and a record does not.
    if (file.map(SgfFile::isNamed).orElse(true)) {
      start(preset.newGame(options));
    }
    file.ifPresent(this::load);
  }

  private void start(Game next) {
    bots = players.bots(next.rules());
    game = next;
    sgf = Optional.empty();
    sgfText = "";
  }

  @Override
  String help() {
    return (hasGravity()
            ? "Type a column, such as d or 4."
            : "Type a cell as b2, or as 1 1: its row and column from 0 at the top left.")
        + "\nAlso: hint, undo, redo, "
        + (game.rules().allowsPass() ? "pass, " : "")
        + "resign, rematch, new [GAME],\nsave FILE, load FILE, help, quit.";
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
    } else if (command.equals("pass")) {
      Mark player = game.turn();
      game.pass(player);
      screen.say(player + " passes.");
    } else if (command.equals("more")) {
      if (!isBotsTurn()) {
        throw new IllegalArgumentException("No bot is waiting to go on");
      }
    } else if (hasGravity() && Coordinates.isColumn(line)) {
      game.play(game.turn(), drop(line));
    } else {
      play(line);
    }
    show();
  }

  private void play(String cell) {
    try {
      coordinates.play(cell, game.board().rows(), game::play);
    } catch (ForbiddenMove refusal) {
      String reason = Coordinates.renameCells(refusal.reason(), this::nameInAReason);
      throw new IllegalArgumentException(
          refusal.player() + " may not play " + cell + ": " + reason, refusal);
    }
  }

  /** Ultimate's reasons speak of small boards, and the others' of cells. */
  private String nameInAReason(Cell cell) {
    return Preset.coreOf(game.rules()) instanceof Ultimate
        ? "at the " + Coordinates.nameOfSmallBoard(cell)
        : nameOf(cell);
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
    int mostMoves = Math.max(MOVES_BEFORE_A_PAUSE, game.board().rows() * game.board().cols());
    Mark mover = null;
    List<Cell> answer = new ArrayList<>();
    for (int moves = 0; isBotsTurn() && moves < mostMoves; moves++) {
      if (bots.size() == 2 && game.turn() != mover) {
        draw(mover, answer);
        answer.clear();
      }
      mover = game.turn();
      answer.add(game.play(mover, bots.get(mover)).lastMove().orElseThrow());
    }
    draw(mover, answer);
    sgf.ifPresent(this::showNotes);
    if (isOver()) {
      screen.say(result() + "\n" + AFTER_THE_END);
    } else if (isBotsTurn()) {
      screen.say("The bots pause after " + mostMoves + " moves. Type more to let them go on.");
    }
  }

  private void draw(Mark bot, List<Cell> moves) {
    MarkPictures picture = new MarkPictures(game, coordinates);
    moves.forEach(picture::markAsNew);
    picture.draw(screen, moves.isEmpty() ? "" : bot + " plays " + namesOf(moves) + ".");
  }

  private void showNotes(SgfFile record) {
    List<GameNode> here = record.nodesAt(game);
    screen.say(SgfFile.comments(here));
    List<Cell> next = SgfFile.continuations(here);
    if (!next.isEmpty()) {
      screen.say("In the record: " + namesOf(next) + ".");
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
          default ->
              won.line().isEmpty()
                  ? "Five pairs are taken."
                  : "The line: " + namesOf(won.line()) + ".";
        };
    return why + "\n" + won.winner() + " wins.";
  }

  @Override
  void hint() {
    MoveHint hint = new Minimax(game.rules()).hint(game.state());
    MarkPictures picture = new MarkPictures(game, coordinates);
    picture.markAsHint(hint);
    picture.draw(screen, "Hint: " + Coordinates.renameCells(hint.explanation(), this::nameOf));
  }

  @Override
  String review() {
    return TicTacToeReview.of(game, this::nameOf);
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
    if (!(game.start() instanceof InProgress start)) {
      throw new IllegalArgumentException("This game was over at its start. Type new for another");
    }
    players = players.forRematch();
    start(new Game(start.board(), game.rules(), start.turn()));
  }

  @Override
  void save(String file) {
    if (SgfFile.isNamed(file)) {
      String text =
          sgf.map(record -> record.textWith(game)).orElseGet(() -> GameNotation.toSgf(game));
      SaveFiles.write(file, text, sgfText::equals, "holds another record");
      sgfText = text;
    } else {
      SaveFiles.writeSave(file, GameNotation.write(game));
    }
  }

  @Override
  void load(String file) {
    String text = SaveFiles.read(file);
    if (SgfFile.isNamed(file)) {
      SgfFile record = SgfFile.of(text, game.rules());
      start(record.mainLine());
      sgf = Optional.of(record);
      sgfText = text;
      screen.say(record.heading());
    } else {
      start(GameNotation.read(text));
    }
  }

  private boolean hasGravity() {
    return Preset.coreOf(game.rules()) instanceof Gravity;
  }

  private boolean isBotsTurn() {
    return !isOver() && bots.containsKey(game.turn());
  }

  private String namesOf(List<Cell> cells) {
    return coordinates.namesOf(cells, game.board().rows());
  }

  private String nameOf(Cell cell) {
    return coordinates.nameOf(cell, game.board().rows());
  }
}
