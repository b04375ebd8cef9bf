package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the moves in a part of a text, past separators and move numbers. Not thread-safe. */
final class MoveText {
  /** Of a move list, a saved game or a psq file. */
  static final int MAX_LENGTH = 1 << 20;

  static final String PASS = "--";

  /** How a text names its moves. */
  enum Names {
    /** Gomoku's: columns a to z, then aa, ab and so on; rows from 1 at the bottom. */
    LETTERS,
    /** As in Pente's records, on 19x19. */
    LETTERS_WITHOUT_I,
    /** Connect Four's: a digit for the column, from 1 at the left, as in 4453. */
    DIGITS
  }

  /** Receives a move, or null for a pass, with what a message calls it. */
  interface Visitor {
    void visit(@Nullable Cell cell, String name, Place place);
  }

  private static final String NO_MOVE =
      " is neither a move, which begins with a letter, nor a move number such as '1.'; "
          + "GameNotation.fromMoves reads a list of digits as columns, under Gravity on up to 9"
          + " of them, and a result such as 1-0 as the last word";

  private static final int ALPHABET = 26;

  /** Past any board, and low enough that reading one more character cannot overflow. */
  private static final int TOO_LARGE = 1_000_000;

  private final Text text;
  private final Names names;
  private final Supplier<Board> boardNow;
  private final Visitor visitor;
  private int offset;
  private int end;
  private int moveNumber;

  /** Whether a move has come since the last move number that was checked. */
  private boolean hasMoved;

  /** Takes the way to the board as it stands before each move. */
  MoveText(Text text, Names names, Supplier<Board> boardNow, Visitor visitor) {
    this.text = text;
    this.names = names;
    this.boardNow = boardNow;
    this.visitor = visitor;
  }

  static String nameOf(Cell cell, Board board) {
    if (!board.contains(cell)) {
      throw new OutOfBounds(cell, board.rows(), board.cols());
    }
    return BoardDiagram.columnName(cell.col()) + (board.rows() - cell.row());
  }

  static String nameOf(Step.Ply ply, Board board) {
    return ply instanceof Step.Move move ? nameOf(move.cell(), board) : PASS;
  }

  /** Hands over the moves in {@code text[from..to)}. */
  void read(int from, int to) {
    end = to;
    for (offset = from; offset < end; ) {
      int start = offset;
      if (Text.isLetter(peek())) {
        visit(readCell(boardNow.get()), text.substring(start, offset), start);
        offset += peek() == '.' ? 1 : 0;
      } else if (Text.isDigit(peek())) {
        readDigits();
      } else if (Text.isBlank(peek()) || peek() == ',' || peek() == ';') {
        offset++;
      } else if (text.substring(start, Math.min(start + PASS.length(), end)).equals(PASS)) {
        visit(null, PASS, start);
        offset += PASS.length();
      } else {
        String example = names == Names.DIGITS ? "a column such as 4" : "a move such as h8";
        throw text.error(start, "expected " + example + ", but found " + text.quote(start));
      }
    }
  }

  private void visit(@Nullable Cell cell, String name, int start) {
    visitor.visit(cell, name, new Place(text, start));
    hasMoved = true;
  }

  private Cell readCell(Board board) {
    int start = offset;
    int colNumber = 0;
    for (; Text.isLetter(peek()); offset++) {
      colNumber = Math.min(colNumber * ALPHABET + peek() - 'a' + 1, TOO_LARGE);
    }
    if (!Text.isDigit(peek())) {
      throw text.error(offset, "expected a row number right after " + text.quote(start, offset));
    }
    int rowNumber = readNumber();
    if (peek() == '.' && text.skipBlanks(offset + 1) < end) {
      String cause = " the row may run into a move number; put a space between them";
      throw text.error(start, "in " + text.quote(start, offset + 1) + cause);
    }
    boolean skipsI = names == Names.LETTERS_WITHOUT_I;
    int col = colNumber - (skipsI && colNumber > 'i' - 'a' ? 2 : 1);
    Cell cell = new Cell(board.rows() - rowNumber, col);
    if (!board.contains(cell)) {
      String range = skipsI ? "A1 to T19" : "a1 to " + nameOf(new Cell(0, board.cols() - 1), board);
      throw text.error(
          start, text.quote(start, offset) + " is off the board, which runs from " + range);
    }
    return cell;
  }

  private void drop(int at) {
    Board board = boardNow.get();
    int col = text.charAt(at) - '1';
    if (col < 0 || col >= board.cols()) {
      String advice = col < 0 ? "; if these count from 0, add 1 to each" : "";
      throw text.error(
          at, text.quote(at) + " is no column, as they run from 1 to " + board.cols() + advice);
    } else if (!board.isEmpty(new Cell(0, col))) {
      throw text.error(at, "this move is illegal, as column " + (col + 1) + " is full");
    }
    visit(Gravity.drop(board, col), "column " + (col + 1), at);
  }

  /** Skips a move number, or plays each digit as a column. */
  private void readDigits() {
    int start = offset;
    int number = readNumber();
    int endOfDigits = offset;
    offset += peek() == ')' ? 1 : 0;
    while (peek() == '.') {
      offset++;
    }
    boolean isLast = text.skipBlanks(offset) >= end;
    if (names != Names.DIGITS) {
      if (offset == endOfDigits || (isLast && number > 1 && !hasMoved)) {
        throw text.error(start, text.quote(start, endOfDigits) + NO_MOVE);
      }
    } else if (offset == endOfDigits || (isLast && moveNumber == 0)) {
      IntStream.range(start, endOfDigits).forEach(this::drop);
    } else {
      // Move numbers must count, or columns parted by full stops would pass for them.
      boolean counts = number == moveNumber + 1 || (number == moveNumber && number > 0);
      if (!counts || (moveNumber > 0 && !hasMoved)) {
        String cause = " is not the next move number; part columns by spaces or nothing";
        throw text.error(start, text.quote(start, offset) + cause);
      }
      moveNumber = number;
      hasMoved = false;
    }
  }

  private int readNumber() {
    int number = 0;
    for (; Text.isDigit(peek()); offset++) {
      number = Math.min(number * 10 + peek() - '0', TOO_LARGE);
    }
    return number;
  }

  private char peek() {
    return offset < end ? Text.lower(text.charAt(offset)) : ' ';
  }
}
