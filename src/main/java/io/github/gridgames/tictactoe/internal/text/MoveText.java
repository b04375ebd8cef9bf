package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.internal.core.Step;
import io.github.gridgames.tictactoe.internal.diagram.BoardDiagram;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;

/**
 * Gomoku's names for cells: columns a to z, then aa, ab and so on; rows from 1 at the bottom.
 * Pente's records, on 19x19, skip the letter I.
 */
final class MoveText {
  /** Of a move list, a saved game or a psq file. */
  static final int MAX_LENGTH = 1 << 20;

  static final String PASS = "--";

  private static final int LETTERS = 26;

  /** Past any board, and low enough that reading one more character cannot overflow. */
  private static final int TOO_LARGE = 1_000_000;

  private final Text text;
  private final Board board;
  private final int end;
  private final boolean skipsI;
  private int offset;

  MoveText(Text text, int from, int to, Board board, boolean skipsI) {
    this.text = text;
    this.board = board;
    this.offset = from;
    this.end = to;
    this.skipsI = skipsI;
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

  void playIn(Replay replay) {
    forEachMove(
        (cell, at) -> replay.play(cell, text.substring(at, offset), new Place(text, at)),
        at -> replay.play(null, PASS, new Place(text, at)));
  }

  /** Hands over each move and each pass, with the offset of its name. */
  void forEachMove(ObjIntConsumer<Cell> onMove, IntConsumer onPass) {
    boolean hasMoves = false;
    while (offset < end) {
      char c = peek();
      int start = offset;
      if (Text.isLetter(c)) {
        onMove.accept(readMove(), start);
        offset += peek() == '.' ? 1 : 0;
        hasMoves = true;
      } else if (Text.isDigit(c)) {
        skipMoveNumber(hasMoves);
      } else if (Text.isBlank(c) || c == ',' || c == ';') {
        offset++;
      } else if (text.substring(offset, Math.min(offset + PASS.length(), end)).equals(PASS)) {
        onPass.accept(start);
        offset += PASS.length();
        hasMoves = true;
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
    int col = colNumber - (skipsI && colNumber > 'i' - 'a' ? 2 : 1);
    Cell cell = new Cell(board.rows() - rowNumber, col);
    if (!board.contains(cell)) {
      String range = skipsI ? "A1 to T19" : "a1 to " + nameOf(new Cell(0, board.cols() - 1), board);
      throw text.error(
          start, text.quote(start, offset) + " is off the board, which runs from " + range);
    }
    return cell;
  }

  private void skipMoveNumber(boolean hasMoves) {
    int start = offset;
    int number = readNumber();
    boolean standsAlone =
        !hasMoves && number > 1 && text.skipBlanks(Math.min(offset + 1, end)) >= end;
    if ((peek() != '.' && peek() != ')') || standsAlone) {
      throw text.error(
          start,
          text.quote(start, offset)
              + " is neither a move, which begins with a letter, nor a move number such as '1.'; "
              + "GameNotation.fromMoves reads a list of digits as columns, under Gravity on up to 9"
              + " of them, and a result such as 1-0 as the last word");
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
