package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Topology;
import io.github.gridgames.minesweeper.internal.text.Diagram;
import java.util.List;
import java.util.Optional;

/** The saved game, as docs/minesweeper-formats.md specifies it. */
final class SavedMinesweeper {
  private static final int MAX_LENGTH = 1 << 26;
  private static final String KIND = "minesweeper";
  private static final String GIVEN = "given";
  private static final String BY_PLACER = "placer";

  /** Version 2 adds times and wasted clicks. */
  private static final int TIMED = 2;

  /** Version 3 adds lives, and tells a {@link RandomPlacer} from any other. */
  private static final int WITH_LIVES = 3;

  /** Version 4 adds the solver's placers and the count of undos. */
  private static final int VERSION = 4;

  private static final char AT = '@';
  private static final List<Click.Kind> KINDS = List.of(Click.Kind.values());
  private static final String KIND_LETTERS = "rcf";

  private final Text text;
  private final Words words;

  SavedMinesweeper(CharSequence source) {
    text = new Text(source, MAX_LENGTH);
    words = new Words(text);
  }

  static String write(
      MinesweeperBoard board, int lives, ClickHistory history, MinesweeperState state) {
    MineSource source = board.source();
    Grid grid = source.grid();
    Optional<Layout> layout = board.layout();
    StringBuilder out = new StringBuilder(Words.header(KIND, VERSION));
    GridHeading.write(grid, out.append("grid "));
    out.append("mines ").append(source.mineCount()).append(' ');
    out.append(
        source
            .placer()
            .map(placer -> BY_PLACER + " " + SavedPlacer.write(placer, source.mover().isPresent()))
            .orElse(GIVEN));
    out.append(lives > 1 ? "\nlives " + lives : "");
    out.append(history.undos() > 0 ? "\nundos " + history.undos() : "").append("\nmap\n");
    out.append(grid.draw(index -> layout.isPresent() ? layout.get().symbolAt(index) : '.'));
    writeClicks(history.clicks(), out.append("\nmoves"));
    out.append("\nresult ").append(SavedPlacer.wordFor(state)).append('\n');
    return Text.written(out, MAX_LENGTH, "A saved game");
  }

  private static void writeClicks(List<Click> clicks, StringBuilder out) {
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
      Words.append(out, word.toString());
    }
  }

  /** A placer that is passed takes the place of the saved one, if it is of the same kind. */
  MinesweeperGame read(Optional<MinePlacer> passed) {
    int version = words.expectHeader(KIND, VERSION);
    GridHeading heading = readHeading();
    words.expect("mines");
    int countOffset = words.start();
    int mineCount = words.nextNumber("the mine count", 0, Topology.MAX_CELLS - 1);
    int placerOffset = words.start();
    Optional<MinePlacer> placer = readPlacer(version, passed);
    int lives = version >= WITH_LIVES ? readCount("lives", 1) : 1;
    int undos = version >= VERSION ? readCount("undos", 0) : 0;
    words.expect("map");
    Layout map = readMap(heading);
    boolean laid = placer.isEmpty() || map.start().isPresent() || !map.mines().isEmpty();
    if ((laid && map.mines().size() != mineCount) || mineCount >= map.grid().cellCount()) {
      throw text.error(
          countOffset,
          String.format(
              "the mine count is %s, but the map has %s mines in %s cells; one must be safe",
              mineCount, map.mines().size(), map.grid().cellCount()));
    }
    MinesweeperBoard board =
        new MinesweeperBoard(
            placer.isPresent()
                ? MineSource.of(map.grid(), mineCount, placer.get())
                : MineSource.of(map));
    MinesweeperGame game = new MinesweeperGame(board, lives, undos);
    for (words.expect("moves"); !words.is("result"); words.advance()) {
      replay(game, board, map, version >= TIMED);
    }
    if (laid && board.layout().isEmpty()) {
      throw words.error("the map shows mines or a start, but no move is the first click");
    }
    words.advance();
    words.expectLast(SavedPlacer.wordFor(game.state()));
    if (lacksPlacer(board) && !game.isOver()) {
      throw text.error(
          placerOffset,
          "this game still needs its placer, "
              + (laid ? "which moves mines" : "to lay the mines")
              + ", and the text does not hold it; pass it to read(text, placer)");
    }
    return game;
  }

  /** Whether a reveal would now need a placer that was not passed. */
  private static boolean lacksPlacer(MinesweeperBoard board) {
    return board.source().placer().orElse(null) instanceof SavedPlacer.Missing missing
        && (missing.moving() || board.layout().isEmpty());
  }

  /** Empty for a given layout. */
  private Optional<MinePlacer> readPlacer(int version, Optional<MinePlacer> passed) {
    int offset = words.start();
    if (words.accept(GIVEN)) {
      return Optional.empty();
    }
    if (!words.accept(BY_PLACER)) {
      throw words.unexpected("'" + GIVEN + "' or '" + BY_PLACER + "'");
    }
    // Earlier versions do not say which placer, but had none that moves mines.
    boolean named = version >= WITH_LIVES;
    MinePlacer saved =
        named ? SavedPlacer.read(text, words, version >= VERSION) : new RandomPlacer();
    if (passed.isEmpty()) {
      return Optional.of(saved);
    }
    boolean moves = MineSource.moverOf(passed.get()).isPresent();
    if (named ? !SavedPlacer.isSameKind(saved, passed.get(), moves) : moves) {
      throw text.error(
          offset,
          "this game had another kind of placer than the one that was passed, a "
              + passed.get().getClass().getSimpleName()
              + (moves ? ", which moves mines" : ""));
    }
    return passed;
  }

  /** Reads a line that is left out when its number is the least there can be. */
  private int readCount(String keyword, int least) {
    return words.accept(keyword)
        ? words.nextNumber("the " + keyword, least, Integer.MAX_VALUE)
        : least;
  }

  private GridHeading readHeading() {
    words.expect("grid");
    GridHeading heading = new GridHeading(words);
    if (!heading.isPresent()) {
      throw words.unexpected("'rectangle', 'torus', 'hex' or 'custom'");
    }
    return heading;
  }

  private Layout readMap(GridHeading heading) {
    Diagram map = Diagrams.mapIn(text, words.start(), words.skipTo("moves"));
    return Diagrams.layoutOf(map, heading.gridOf(map, map.cellsWith(Diagram.HOLE)));
  }

  /** No placer is asked: the map fits every moment of the game, even if the mines moved. */
  private void replay(MinesweeperGame game, MinesweeperBoard board, Layout map, boolean timed) {
    ClickHistory history = game.history();
    int number = history.count() + 1;
    Click click = readClick(history.lastMillis(), timed);
    boolean unlaid = board.layout().isEmpty();
    boolean lackedPlacer = lacksPlacer(board);
    try {
      game.checkNotOver();
      game.append(click, map);
    } catch (IllegalMove illegal) {
      throw words.error("move " + number + " is illegal. " + illegal.getMessage());
    }
    if (history.isWasted(number - 1) && !timed) {
      throw words.error(
          "move " + number + " is illegal: it changes nothing, so version 1 does not record it");
    }
    if (unlaid
        && board.layout().isPresent()
        && map.grid().indexOf(click.cell()) != map.startIndex()) {
      throw words.error("move " + number + " is the first click, but the map has no 'S' there");
    }
    if (lackedPlacer) {
      history.forbidUndo();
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
    int row = words.number(words.start() + 1, comma, "the move's row", 0, Topology.MAX_CELLS);
    int col = words.number(comma + 1, at, "the move's column", 0, Topology.MAX_CELLS);
    long millis =
        at == words.end()
            ? lastMillis
            : text.longNumber(at + 1, words.end(), "the move's time", lastMillis, Long.MAX_VALUE);
    return new Click(KINDS.get(kind), new Cell(row, col), millis);
  }
}
