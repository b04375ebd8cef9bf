package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.internal.WrappedWords;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import io.github.gridgames.minesweeper.internal.text.GridPicture;
import io.github.gridgames.minesweeper.internal.text.GridText;
import io.github.gridgames.minesweeper.internal.text.LayoutDiagram;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The saved game, as docs/formats.md specifies it. */
final class SavedMinesweeper {
  private static final int MAX_LENGTH = 1 << 26;
  private static final String KIND = "minesweeper";
  private static final String GIVEN = "given";
  private static final String BY_PLACER = "placer";

  /** Version 2 adds times and wasted clicks. */
  private static final int TIMED = 2;

  private static final char AT = '@';
  private static final List<Click.Kind> KINDS =
      List.of(Click.Kind.REVEAL, Click.Kind.CHORD, Click.Kind.FLAG);
  private static final String KIND_LETTERS = "rcf";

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
    boolean timed = game.log().millis() > 0 || game.log().wastedCount() > 0;
    StringBuilder out = new StringBuilder(Words.header(KIND, timed ? TIMED : 1));
    GridText.write(shape, out);
    out.append("mines ").append(board.mineCount());
    out.append(' ').append(board.hasPlacer() ? BY_PLACER : GIVEN).append("\nmap\n");
    out.append(
        GridPicture.draw(
            shape, i -> layout.isPresent() ? LayoutDiagram.symbol(layout.get(), i) : '.'));
    writeClicks(game.log().clicks(shape), out.append('\n'));
    out.append("result ").append(resultOf(game.state())).append('\n');
    if (out.length() > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "The game's text would be past the limit of " + MAX_LENGTH + " characters");
    }
    return out.toString();
  }

  private static void writeClicks(List<Click> clicks, StringBuilder out) {
    WrappedWords moves = new WrappedWords(out, "moves");
    long millis = 0;
    for (int i = 0; i < clicks.size() && out.length() <= MAX_LENGTH; i++) {
      Click click = clicks.get(i);
      StringBuilder word =
          new StringBuilder().append(KIND_LETTERS.charAt(KINDS.indexOf(click.kind())));
      word.append(click.cell().row()).append(',').append(click.cell().col());
      if (click.millis() > millis) {
        millis = click.millis();
        word.append(AT).append(millis);
      }
      moves.add(word.toString());
    }
    moves.finish();
  }

  Referee read(MinePlacer placer) {
    boolean timed = words.expectHeader(KIND, TIMED) == TIMED;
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
      replay(game, map, timed);
    }
    if (laid && game.board().mines().isEmpty()) {
      throw words.error("the map shows mines or a start, but no move is the first click");
    }
    words.expectResult(resultOf(game.state()));
    return game;
  }

  private Minefield readMap(GridText gridText) {
    int offset = words.start();
    LayoutDiagram map = new LayoutDiagram(text, offset, words.skipTo("moves"));
    if (!map.size().equals(gridText.size())) {
      throw text.error(offset, "the map is " + map.size() + ", but the grid is " + gridText.size());
    }
    return map.on(gridText.withHoles(map.holes(), text));
  }

  private void replay(Referee game, Minefield map, boolean timed) {
    int number = game.log().count() + 1;
    Click click = readClick(game.log().millis(), timed);
    int index;
    try {
      index = map.shape().indexOf(click.cell());
      game.checkNotOver();
    } catch (IllegalMove illegal) {
      throw words.error("move " + number + " is illegal. " + illegal.getMessage());
    }
    if (game.needsMinesFor(click.kind(), index)) {
      if (index != map.start()) {
        throw words.error("move " + number + " is the first click, but the map has no 'S' there");
      }
      game.board().lay(map);
    }
    game.apply(click.kind(), index, click.millis(), timed);
    if (game.log().count() < number) {
      throw words.error(
          "move " + number + " is illegal: it changes nothing, so version 1 does not record it");
    }
  }

  private Click readClick(long lastMillis, boolean timed) {
    int comma = words.find(',', words.start());
    int kind =
        comma == words.end() ? -1 : KIND_LETTERS.indexOf(Text.lower(text.charAt(words.start())));
    if (kind < 0) {
      throw words.unexpected("a move such as r3,4, or 'result'");
    }
    int at = words.find(AT, comma);
    if (at < words.end() && !timed) {
      throw text.error(at, "a move has a time, but the first line says version 1");
    }
    int row = words.number(words.start() + 1, comma, "the move's row", 0, Shape.MAX_CELLS);
    int col = words.number(comma + 1, at, "the move's column", 0, Shape.MAX_CELLS);
    long millis =
        at == words.end()
            ? lastMillis
            : words.longNumber(at + 1, words.end(), "the move's time", lastMillis, Long.MAX_VALUE);
    return new Click(KINDS.get(kind), new Cell(row, col), millis);
  }

  private static String resultOf(MinesweeperState state) {
    return state.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
