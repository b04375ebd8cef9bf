package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The board of an SGF tree, and the names of its cells: a letter for the column and one for the
 * row, {@code aa} at the top left.
 *
 * @param empty the board, without marks
 */
public record SgfBoard(Board empty) {
  /** The properties that {@link #of} reads. */
  public static final Set<String> PROPERTIES = Set.of("SZ", "GM", "KM", "HA");

  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final int MAX_SIDE = LETTERS.length();
  private static final int DEFAULT_SIDE = 15;

  /** Old files write a pass as tt, on boards too small to have that point. */
  private static final int LARGEST_SIDE_WITHOUT_TT = 19;

  private static final int GO = 1;

  /** Five in a row is 4, but its programs also write 1 and 5. */
  private static final Set<Integer> OUR_GAMES = Set.of(GO, 4, 5);

  /** The games that SGF numbers from 1. */
  private static final List<String> GAMES =
      List.of(
          ("Go,Othello,chess,five in a row,Nine Men's Morris,backgammon,Chinese chess,shogi,"
                  + "Lines of Action,Ataxx,Hex,Jungle,Neutron,Philosopher's Football,Quadrature,"
                  + "Trax,Tantrix,Amazons,Octi,Gess,Twixt,Zertz,Plateau,Yinsh,Punct,Gobblet,Hive,"
                  + "Exxit,Hnefatafl,Kuba,Tripples,Chase,Tumbling Down,Sahara,Byte,Focus,Dvonn,"
                  + "Tamsk,Gipf,Kropki")
              .split(","));

  public SgfBoard {
    if (Math.max(empty.rows(), empty.cols()) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "SGF holds boards of up to "
              + MAX_SIDE
              + " cells a side, not "
              + empty.rows()
              + "x"
              + empty.cols());
    }
  }

  /** Reads the size from a tree's main line, and refuses the record of another game. */
  public static SgfBoard of(Iterable<SgfNode> mainLine) {
    SgfValue size = null;
    SgfValue signOfGo = null;
    boolean mayBeGo = true;
    for (SgfNode node : mainLine) {
      for (SgfValue value : node.values()) {
        switch (value.name()) {
          case "SZ" -> size = value.after(size);
          case "GM" -> mayBeGo &= gameOf(value) == GO;
          case "KM" -> signOfGo = value.token().matches("[^1-9]*+") ? signOfGo : value;
          case "HA" ->
              signOfGo = value.token().matches("\\+?([2-9]|[1-9]\\d++)") ? value : signOfGo;
          default -> {}
        }
      }
    }
    if (mayBeGo && signOfGo != null) {
      String sign = signOfGo.name().equals("KM") ? "a komi" : "a handicap";
      throw signOfGo
          .place()
          .refusal("this is a game of Go, as it has " + sign + " and its GM is 1 or absent");
    }
    return new SgfBoard(size == null ? new Board(DEFAULT_SIDE) : boardOf(size));
  }

  private static int gameOf(SgfValue value) {
    String token = value.token();
    int game = token.isEmpty() ? GO : token.matches("\\+?\\d{1,9}") ? Integer.parseInt(token) : 0;
    if (!OUR_GAMES.contains(game)) {
      String name = game > 0 && game <= GAMES.size() ? GAMES.get(game - 1) : "another game";
      throw value
          .place()
          .refusal("GM is " + quote(token) + ", which is " + name + "; k in a row is 4");
    }
    return game;
  }

  private static Board boardOf(SgfValue size) {
    int colon = size.token().indexOf(':');
    int length = size.token().length();
    int cols = side(size, 0, colon < 0 ? length : colon);
    return new Board(colon < 0 ? cols : side(size, colon + 1, length), cols);
  }

  private static int side(SgfValue size, int from, int to) {
    String token = size.token();
    Text text = new Text(token, token.length());
    int start = text.skipBlanks(from);
    try {
      int end = start + token.substring(start, to).trim().length();
      return text.number(token.startsWith("+", start) ? start + 1 : start, end, "SZ", 1, MAX_SIDE);
    } catch (UnreadableText inValue) {
      throw size.place().plus(inValue.column() - 1).refusal(inValue.reason());
    }
  }

  /** The value of SZ. */
  String size() {
    return empty.cols() + (empty.rows() == empty.cols() ? "" : ":" + empty.rows());
  }

  String nameOf(Cell cell) {
    if (!empty.contains(cell)) {
      throw new OutOfBounds(cell, empty.rows(), empty.cols());
    }
    return "" + LETTERS.charAt(cell.col()) + LETTERS.charAt(cell.row());
  }

  /** A node that holds a move, or for null a pass. */
  public SgfNode nodeOf(Mark player, @Nullable Cell cell) {
    String point = cell == null ? "" : nameOf(cell);
    return () -> List.of(new SgfValue(SgfValue.colorOf(player), point));
  }

  /** The cell of a move, on the board or off it. Empty for a pass, and for what is no point. */
  public Optional<Cell> cellOf(SgfValue move) {
    return isPass(move.token()) ? Optional.empty() : Optional.ofNullable(cellOf(move.token()));
  }

  Step.Ply plyOf(SgfValue move) {
    String point = move.token();
    Mark player = SgfValue.markOf(move.name());
    return isPass(point) ? new Step.Pass(player) : new Step.Move(player, read(point, move.place()));
  }

  /** Refuses what is no point of this board. */
  Cell read(String point, Place place) {
    Cell cell = cellOf(point);
    if (cell == null) {
      throw place.refusal("expected a point such as hh, but found " + quote(point));
    }
    if (!empty.contains(cell)) {
      String last = nameOf(new Cell(empty.rows() - 1, empty.cols() - 1));
      throw place.refusal(quote(point) + " is off the board, which runs from aa to " + last);
    }
    return cell;
  }

  private boolean isPass(String point) {
    boolean small = Math.max(empty.rows(), empty.cols()) <= LARGEST_SIDE_WITHOUT_TT;
    return point.isEmpty() || (small && point.equals("tt"));
  }

  private static @Nullable Cell cellOf(String point) {
    int col = point.length() == 2 ? LETTERS.indexOf(point.charAt(0)) : -1;
    int row = point.length() == 2 ? LETTERS.indexOf(point.charAt(1)) : -1;
    return col < 0 || row < 0 ? null : new Cell(row, col);
  }

  private static String quote(String token) {
    return new Text(token, token.length()).quote(0, token.length());
  }
}
