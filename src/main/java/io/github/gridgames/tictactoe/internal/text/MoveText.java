package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import java.util.function.ObjIntConsumer;

/** Gomoku's names for cells: columns a to z, then aa, ab and so on; rows from 1 at the bottom. */
public final class MoveText {
  private static final int LETTERS = 26;

  /** Past any board, and low enough that reading one more character cannot overflow. */
  private static final int TOO_LARGE = 1_000_000;

  private final Text text;
  private final Board board;
  private final int end;
  private int offset;

  public MoveText(Text text, int from, int to, Board board) {
    this.text = text;
    this.board = board;
    this.offset = from;
    this.end = to;
  }

  public static String nameOf(Cell cell, Board board) {
    if (!board.contains(cell)) {
      throw new OutOfBounds(cell, board.rows(), board.cols());
    }
    return BoardDiagram.columnName(cell.col()) + (board.rows() - cell.row());
  }

  /** Hands over each move, with the offset of its name. */
  public void forEachMove(ObjIntConsumer<Cell> consumer) {
    while (offset < end) {
      char c = peek();
      int start = offset;
      if (Text.isLetter(c)) {
        consumer.accept(readMove(), start);
      } else if (Text.isDigit(c)) {
        skipMoveNumber();
      } else if (Text.isBlank(c) || c == ',' || c == ';') {
        offset++;
      } else {
        throw text.error(offset, "expected a move such as h8, but found " + text.quote(offset));
      }
    }
  }

  private Cell readMove() {
    int start = offset;
    int colNumber = 0;
    for (; Text.isLetter(peek()); offset++) {
      colNumber = Math.min(colNumber * LETTERS + peek() - 'a' + 1, TOO_LARGE);
    }
    if (!Text.isDigit(peek())) {
      throw text.error(offset, "expected a row number right after " + text.quote(start, offset));
    }
    int rowNumber = readNumber();
    if (peek() == '.' && text.skipBlanks(offset + 1) < end) {
      throw text.error(
          start,
          "in "
              + text.quote(start, offset + 1)
              + " the row may run into a move number; put a space between them");
    }
    Cell cell = new Cell(board.rows() - rowNumber, colNumber - 1);
    if (!board.contains(cell)) {
      throw text.error(
          start,
          text.quote(start, offset)
              + " is off the board, which runs from a1 to "
              + nameOf(new Cell(0, board.cols() - 1), board));
    }
    offset += peek() == '.' ? 1 : 0;
    return cell;
  }

  private void skipMoveNumber() {
    int start = offset;
    readNumber();
    if (peek() != '.' && peek() != ')') {
      throw text.error(
          start,
          text.quote(start, offset)
              + " is neither a move, which begins with a letter, nor a move number such as '1.'");
    }
    do {
      offset++;
    } while (peek() == '.');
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
