package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Diagram;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.internal.WrappedWords;
import io.github.gridgames.minesweeper.Command.Action;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.text.GridPicture;
import io.github.gridgames.minesweeper.internal.text.GridText;
import io.github.gridgames.minesweeper.internal.text.LayoutDiagram;
import java.util.Locale;
import java.util.Optional;

/** Version 1 of the saved game, as docs/formats.md specifies it. */
final class SavedMinesweeper {
  private static final int MAX_LENGTH = 1 << 26;
  private static final String KIND = "minesweeper";
  private static final String GIVEN = "given";
  private static final String BY_PLACER = "placer";

  private final Text text;
  private final Words words;

  SavedMinesweeper(CharSequence source) {
    text = new Text(source, MAX_LENGTH);
    words = new Words(text);
  }

  static String write(Referee game) {
    MinesweeperBoard board = game.board();
    Shape shape = board.shape();
    Optional<Minefield> layout = board.mines();
    StringBuilder out = new StringBuilder(Words.header(KIND));
    GridText.write(shape, out);
    out.append("mines ").append(board.mineCount());
    out.append(' ').append(board.hasPlacer() ? BY_PLACER : GIVEN).append("\nmap\n");
    out.append(
        GridPicture.draw(
            shape, i -> layout.isPresent() ? LayoutDiagram.symbol(layout.get(), i) : '.'));
    WrappedWords moves = new WrappedWords(out.append('\n'), "moves");
    for (int number = 0; number < game.commandCount() && out.length() <= MAX_LENGTH; number++) {
      Command command = game.command(number);
      Cell cell = shape.cellAt(command.index());
      moves.add(String.valueOf(command.action().letter()) + cell.row() + "," + cell.col());
    }
    moves.finish();
    out.append("result ").append(resultOf(game.state())).append('\n');
    if (out.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "The game's text would be past the limit of " + MAX_LENGTH + " characters");
    }
    return out.toString();
  }

  Referee read(MinePlacer placer) {
    words.expectHeader(KIND);
    GridText gridText = new GridText(words);
    words.expect("mines");
    int countOffset = words.start();
    int mineCount = words.nextNumber("the mine count", 0, Shape.MAX_CELLS - 1);
    boolean given = words.accept(GIVEN);
    if (!given && !words.accept(BY_PLACER)) {
      throw words.unexpected("'" + GIVEN + "' or '" + BY_PLACER + "'");
    }
    words.expect("map");
    Minefield map = readMap(gridText);
    boolean laid = given || map.hasStart() || map.mineCount() > 0;
    if ((laid && map.mineCount() != mineCount) || mineCount >= map.shape().cellCount()) {
      throw text.error(
          countOffset,
          "the mine count is "
              + mineCount
              + ", but the map has "
              + map.mineCount()
              + " mines in "
              + map.shape().cellCount()
              + " cells, of which one must be safe");
    }
    Referee game =
        given
            ? new Referee(map)
            : new Referee(new MinesweeperBoard(new Grid(map.shape()), mineCount, placer));
    words.expect("moves");
    for (; !words.is("result"); words.advance()) {
      replay(game, map);
    }
    if (laid && game.board().mines().isEmpty()) {
      throw words.error("the map shows mines or a start, but no move is the first click");
    }
    words.expectResult(resultOf(game.state()));
    return game;
  }

  private Minefield readMap(GridText gridText) {
    int offset = words.start();
    Diagram diagram = GridPicture.measure(text, offset, words.skipTo("moves"));
    Words.Size drawn = new Words.Size(diagram.rows(), diagram.cols());
    if (!drawn.equals(gridText.size())) {
      throw text.error(offset, "the map is " + drawn + ", but the grid is " + gridText.size());
    }
    LayoutDiagram map = new LayoutDiagram(text, diagram, true);
    return map.on(gridText.withHoles(map.holes(), text));
  }

  private void replay(Referee game, Minefield map) {
    int number = game.commandCount() + 1;
    Command command;
    try {
      command = readCommand(map.shape());
      game.checkNotOver();
    } catch (IllegalMove illegal) {
      throw words.error("move " + number + " is illegal. " + illegal.getMessage());
    }
    if (game.needsMinesFor(command)) {
      if (command.index() != map.start()) {
        throw words.error("move " + number + " is the first click, but the map has no 'S' there");
      }
      game.board().lay(map);
    }
    game.apply(command);
    if (game.commandCount() < number) {
      throw words.error(
          "move " + number + " is illegal: it changes nothing, so no game records it");
    }
  }

  private Command readCommand(Shape shape) {
    int comma = words.find(',', words.start());
    Optional<Action> action =
        comma == words.end()
            ? Optional.empty()
            : Command.actionOf(Text.lower(text.charAt(words.start())));
    if (action.isEmpty()) {
      throw words.unexpected("a move such as r3,4, or 'result'");
    }
    int row = words.number(words.start() + 1, comma, "the move's row", 0, Shape.MAX_CELLS);
    int col = words.number(comma + 1, words.end(), "the move's column", 0, Shape.MAX_CELLS);
    return new Command(action.get(), shape.indexOf(new Cell(row, col)));
  }

  private static String resultOf(MinesweeperState state) {
    return state.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
