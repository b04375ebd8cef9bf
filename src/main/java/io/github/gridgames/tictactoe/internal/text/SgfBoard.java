package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The board of an SGF tree, and the names of its cells: a letter for the column and one for the
 * row, {@code aa} at the top left.
 *
 * @param empty the board, without marks
 * @param isConnect6 whether a move may also be named in capitals, or as in a move list
 * @param hasCapitals whether to write capitals, as the program that began the record does
 */
public record SgfBoard(Board empty, boolean isConnect6, boolean hasCapitals) {
  /** The properties that {@link #of} reads. */
  public static final Set<String> PROPERTIES = Set.of("SZ", "GM", "KM", "HA");

  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final int MAX_SIDE = LETTERS.length();
  private static final int DEFAULT_SIDE = 15;
  private static final int ALPHABET = MAX_SIDE / 2;
  private static final Pattern SIZE = Pattern.compile("\\+?(\\d{1,9})(?:\\s*:\\s*\\+?(\\d{1,9}))?");
  private static final Pattern LIST_MOVE = Pattern.compile("[a-zA-Z](\\d\\d?)");

  /** Old files write a pass as tt, on boards too small to have that point. */
  private static final int LARGEST_SIDE_WITHOUT_TT = 19;

  private static final int GO = 1;

  /** Five in a row is 4, but its programs also write 1 and 5. */
  private static final Set<Integer> OUR_GAMES = Set.of(GO, 4, 5);

  /** NCTU6 and its kin write these for Connect6, and name points in capitals. */
  private static final Set<Integer> NCTU6_GAMES = Set.of(7, 511);

  /** The first of the games that SGF numbers from 1. */
  private static final List<String> GAMES = List.of("Go", "Othello", "chess");

  public SgfBoard {
    if (longerSide(empty) > MAX_SIDE) {
      String size = empty.rows() + "x" + empty.cols();
      throw new IllegalArgumentException(
          "SGF holds up to " + MAX_SIDE + " cells a side, not " + size);
    }
  }

  /** Reads a main line, and refuses another game's. The usual board is the rules' own, if any. */
  public static SgfBoard of(Iterable<SgfNode> mainLine, WinStrategy rules, @Nullable Board usual) {
    boolean isConnect6 = RuleDescriptor.of(rules).isConnect6();
    SgfValue size = null;
    SgfValue signOfGo = null;
    int game = GO;
    for (SgfNode node : mainLine) {
      for (SgfValue value : node.values()) {
        switch (value.name()) {
          case "SZ" -> size = value.agreeingWith(size);
          case "GM" -> game = gameOf(value, isConnect6);
          case "KM" -> signOfGo = value.token().matches("[^1-9]*+") ? signOfGo : value;
          case "HA" ->
              signOfGo = value.token().matches("\\+?([2-9]|[1-9]\\d++)") ? value : signOfGo;
          default -> {}
        }
      }
    }
    if (game == GO && signOfGo != null) {
      String sign = signOfGo.name().equals("KM") ? "a komi" : "a handicap";
      throw signOfGo.refusal("this is a game of Go: it has " + sign + ", and GM is not 4");
    }
    Board board = size != null ? boardOf(size) : usual != null ? usual : new Board(DEFAULT_SIDE);
    boolean hasCapitals = NCTU6_GAMES.contains(game) && longerSide(board) <= ALPHABET;
    return new SgfBoard(new Board(board.rows(), board.cols()), isConnect6, hasCapitals);
  }

  private static int gameOf(SgfValue value, boolean isConnect6) {
    String token = value.token();
    int game = token.isEmpty() ? GO : token.matches("\\+?\\d{1,9}") ? Integer.parseInt(token) : 0;
    if (!OUR_GAMES.contains(game) && !(isConnect6 && NCTU6_GAMES.contains(game))) {
      String name = game > 0 && game <= GAMES.size() ? GAMES.get(game - 1) : "another game";
      throw value.refusal("GM is " + Text.quote(token) + ", which is " + name + ", not 4");
    }
    return game;
  }

  private static Board boardOf(SgfValue size) {
    Matcher sides = SIZE.matcher(size.token());
    int cols = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
    int rows = cols > 0 && sides.group(2) != null ? Integer.parseInt(sides.group(2)) : cols;
    if (rows < 1 || Math.max(rows, cols) > MAX_SIDE) {
      String expected = "SZ must be 1 to " + MAX_SIDE + ", or a width and a height as in 7:6";
      throw size.refusal(expected + ", not " + Text.quote(size.token()));
    }
    return new Board(rows, cols);
  }

  /** The value of SZ. */
  String size() {
    return empty.cols() + (empty.rows() == empty.cols() ? "" : ":" + empty.rows());
  }

  String nameOf(Cell cell) {
    if (!empty.contains(cell)) {
      throw new OutOfBounds(cell, empty.rows(), empty.cols());
    }
    int first = hasCapitals ? ALPHABET : 0;
    return "" + LETTERS.charAt(first + cell.col()) + LETTERS.charAt(first + cell.row());
  }

  /** A node that holds a move, or for null a pass. */
  public SgfNode nodeOf(Mark player, @Nullable Cell cell) {
    String point = cell == null ? "" : nameOf(cell);
    return () -> List.of(SgfValue.of(SgfValue.colorOf(player), point));
  }

  /** The node with SGF's own name for a move that is named as in a move list. */
  public SgfNode withSgfPoint(SgfNode node) {
    SgfValue move = isConnect6 ? node.move().orElse(null) : null;
    Cell cell = move == null ? null : listedCell(move.token());
    return move == null || cell == null || !empty.contains(cell)
        ? node
        : node.with(move.name(), List.of(SgfValue.of(move.name(), nameOf(cell))));
  }

  /** The cell of a move, on the board or off it. Empty for a pass, and for what is no point. */
  public Optional<Cell> cellOf(SgfValue move) {
    return isPass(move.token()) ? Optional.empty() : Optional.ofNullable(cellOf(move.token()));
  }

  Step.Ply plyOf(SgfValue move) {
    String point = move.token();
    Mark player = SgfValue.markOf(move.name());
    return isPass(point) ? new Step.Pass(player) : new Step.Move(player, read(point, move));
  }

  /** Refuses what is no point of this board. */
  Cell read(String point, SgfValue value) {
    Cell cell = cellOf(point);
    if (cell == null) {
      throw value.refusal("expected a point such as hh, but found " + Text.quote(point));
    }
    if (!empty.contains(cell)) {
      String last = nameOf(new Cell(empty.rows() - 1, empty.cols() - 1));
      throw value.refusal(Text.quote(point) + " is off the board, which runs from aa to " + last);
    }
    return cell;
  }

  private boolean isPass(String point) {
    return point.isEmpty() || (longerSide(empty) <= LARGEST_SIDE_WITHOUT_TT && point.equals("tt"));
  }

  private @Nullable Cell cellOf(String point) {
    int col = point.length() == 2 ? LETTERS.indexOf(point.charAt(0)) : -1;
    int row = point.length() == 2 ? LETTERS.indexOf(point.charAt(1)) : -1;
    if (col < 0 || row < 0) {
      return isConnect6 ? listedCell(point) : null;
    }
    boolean ignoresCase = isConnect6 && longerSide(empty) <= ALPHABET;
    return ignoresCase ? new Cell(row % ALPHABET, col % ALPHABET) : new Cell(row, col);
  }

  private @Nullable Cell listedCell(String point) {
    Matcher move = LIST_MOVE.matcher(point);
    int row = move.matches() ? empty.rows() - Integer.parseInt(move.group(1)) : -1;
    return row < 0 ? null : new Cell(row, Text.lower(point.charAt(0)) - 'a');
  }

  private static int longerSide(Board board) {
    return Math.max(board.rows(), board.cols());
  }
}
