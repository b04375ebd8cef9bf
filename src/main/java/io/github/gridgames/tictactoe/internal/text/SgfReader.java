package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Ending;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.text.SgfTrees.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a game of the main line of an SGF tree, as docs/formats.md describes it. */
public final class SgfReader {
  /** A tree can be three characters long, and its game takes a kilobyte. */
  private static final int MAX_GAMES = 10_000;

  private static final int DEFAULT_SIDE = 15;

  /** Old files write a pass as tt, on boards too small to have that point. */
  private static final int LARGEST_SIDE_WITHOUT_TT = 19;

  private static final Map<String, Character> SETUP = Map.of("AB", 'X', "AW", 'O', "AE", '.');
  private static final Pattern WIN = Pattern.compile("([BW]) *+\\+ *+(.*+)", Pattern.DOTALL);

  private final Text text;
  private final List<Property> properties;

  private SgfReader(Text text, List<Property> properties) {
    this.text = text;
    this.properties = properties;
  }

  public static List<Game> read(Text text, WinStrategy rules) {
    List<Game> games = new ArrayList<>();
    SgfTrees trees = new SgfTrees(text);
    while (trees.findTree()) {
      int offset = trees.offset();
      if (games.size() == MAX_GAMES) {
        throw text.error(offset, "a text may hold at most " + MAX_GAMES + " games");
      }
      games.add(new SgfReader(text, trees.readMainLine()).game(offset, rules));
    }
    if (games.isEmpty()) {
      throw new Words(text).unexpected("an SGF game, which begins '(;'");
    }
    return List.copyOf(games);
  }

  private Game game(int offset, WinStrategy rules) {
    Board empty = only("SZ").map(this::emptyBoard).orElseGet(() -> new Board(DEFAULT_SIDE));
    char[] setup = new char[empty.rows() * empty.cols()];
    Arrays.fill(setup, '.');
    List<Replay.Move> moves = new ArrayList<>();
    Mark first = null;
    for (Property property : properties) {
      Character symbol = SETUP.get(property.name());
      if (property.name().equals("B") || property.name().equals("W")) {
        moves.add(move(property, empty));
      } else if (symbol != null && !moves.isEmpty()) {
        throw error(property, property.name() + " changes the board after the first move");
      } else if (symbol != null) {
        setUp(property, empty, setup, symbol);
      } else if (property.name().equals("PL") && moves.isEmpty()) {
        first = player(property);
      }
    }
    Board start = Board.parse(new String(setup), empty.rows(), empty.cols());
    Replay replay =
        new Replay(text, offset, start, rules, first != null ? first : firstPlayer(start, moves));
    replay.playRecord(moves);
    only("RE").ifPresent(result -> declare(result, replay.game()));
    return replay.game();
  }

  /** A property that may be repeated, but only with the same value. */
  private Optional<Property> only(String name) {
    Property first = null;
    for (Property property : properties) {
      if (property.name().equals(name)) {
        if (first != null && !first.value().equals(property.value())) {
          throw error(property, name + " is given twice, with different values");
        }
        first = property;
      }
    }
    return Optional.ofNullable(first);
  }

  private Board emptyBoard(Property size) {
    int colon = size.value().indexOf(':');
    int length = size.value().length();
    int cols = side(size, 0, colon < 0 ? length : colon);
    return new Board(colon < 0 ? cols : side(size, colon + 1, length), cols);
  }

  private int side(Property size, int from, int to) {
    return text.number(size.offset() + from, size.offset() + to, "SZ", 1, SgfPoints.MAX_SIDE);
  }

  private Replay.Move move(Property move, Board board) {
    boolean small = Math.max(board.rows(), board.cols()) <= LARGEST_SIDE_WITHOUT_TT;
    if (move.value().isEmpty() || (small && move.value().equals("tt"))) {
      throw error(
          move, move.name() + "[" + move.value() + "] is a pass, which the rules do not have");
    }
    Cell cell = SgfPoints.read(text, move.offset(), move.offset() + move.value().length(), board);
    String name = move.name() + "[" + move.value() + "]";
    return new Replay.Move(markOf(move.name()), cell, name, move.offset());
  }

  /** Fills a point, or a rectangle given by two corners, as in {@code aa:cc}. */
  private void setUp(Property points, Board board, char[] cells, char symbol) {
    int from = points.offset();
    int to = from + points.value().length();
    int colon = points.value().indexOf(':');
    if (from == to) {
      return;
    }
    Cell first = SgfPoints.read(text, from, colon < 0 ? to : from + colon, board);
    Cell last = colon < 0 ? first : SgfPoints.read(text, from + colon + 1, to, board);
    if (last.row() < first.row() || last.col() < first.col()) {
      throw error(points, "a rectangle must run from its top left to its bottom right");
    }
    for (int row = first.row(); row <= last.row(); row++) {
      Arrays.fill(
          cells, row * board.cols() + first.col(), row * board.cols() + last.col() + 1, symbol);
    }
  }

  private Mark player(Property turn) {
    String color = turn.value().toUpperCase(Locale.ROOT);
    if (!color.equals("B") && !color.equals("W")) {
      throw error(turn, "PL must be B or W");
    }
    return markOf(color);
  }

  private static Mark firstPlayer(Board start, List<Replay.Move> moves) {
    if (!moves.isEmpty()) {
      return moves.get(0).player();
    }
    return start.cellsOf(Mark.X).size() > start.cellsOf(Mark.O).size() ? Mark.O : Mark.X;
  }

  /** Ends a game as RE declares, unless the moves have ended it: then the two must agree. */
  private void declare(Property property, Game game) {
    Result result = resultIn(property.value().toUpperCase(Locale.ROOT));
    if (result == null) {
      return;
    }
    if (!game.isOver() && Result.DECLARED.contains(result)) {
      result.declareIn(game);
    } else if (game.isOver() && !game.winner().equals(Optional.ofNullable(result.winner()))) {
      String played = game.winner().map(winner -> winner + " won").orElse("it is a draw");
      throw error(
          property,
          "RE names another result, but by the moves " + played + "; are these the game's rules?");
    }
  }

  /** Null for free text. */
  private static @Nullable Result resultIn(String value) {
    Matcher win = WIN.matcher(value);
    if (!win.matches()) {
      return value.matches("0|DRAW|JIGO") ? new Result(Ending.AGREEMENT, null) : null;
    }
    Ending ending =
        switch (win.group(2)) {
          case "R", "RESIGN", "RESIGNATION" -> Ending.RESIGNATION;
          case "T", "TIME", "TIMEOUT" -> Ending.TIME;
          default -> Ending.PLAYED_OUT;
        };
    return new Result(ending, markOf(win.group(1)));
  }

  private static Mark markOf(String color) {
    return color.equals("B") ? Mark.X : Mark.O;
  }

  private UnreadableText error(Property property, String reason) {
    return text.error(property.offset(), reason);
  }
}
