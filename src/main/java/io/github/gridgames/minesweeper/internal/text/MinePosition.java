package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Faces;
import io.github.gridgames.minesweeper.internal.Picture;
import io.github.gridgames.minesweeper.internal.shape.Shape;

/** The {@code .mine} files of David Hill's programs: a header, then one character a cell. */
public final class MinePosition {
  /** "m" and "?" mark a mine that the player cannot see, so a view shows them as hidden. */
  private static final String HIDDEN_SIGNS = "Hhm?";

  private static final String FLAG_SIGNS = "FM";

  private final Text text;
  private final Shape shape;
  private final int mineCount;
  private final short[] faces;

  public MinePosition(CharSequence source) {
    text = new Text(source, GridPicture.MAX_LENGTH);
    Words words = new Words(text);
    int first = words.find('x', words.start());
    int second = words.find('x', Math.min(first + 1, words.end()));
    if (second == words.end()) {
      throw words.unexpected("a first line of width, height and mines, such as 30x16x99");
    }
    int cols = words.number(words.start(), first, "the width", 1, Shape.MAX_CELLS);
    int rows = words.number(first + 1, second, "the height", 1, Shape.MAX_CELLS);
    shape = GridText.rectangle(cols, rows, words);
    mineCount = words.number(second + 1, words.end(), "the mine count", 0, rows * cols - 1);
    // A header alone must not take the memory of a huge board.
    faces = new short[Math.min(shape.area(), text.length())];
    for (int row = 0; row < rows; row++) {
      words.advance();
      readRow(words, row);
    }
  }

  public Picture picture() {
    return new Picture(shape, faces);
  }

  public int mineCount() {
    return mineCount;
  }

  public static String write(Picture picture, int mineCount, boolean lost) {
    Shape shape = picture.shape();
    if (!shape.isRectangle()) {
      throw new IllegalArgumentException("A .mine file holds a plain rectangle, not a " + shape);
    }
    for (int index = 0; index < shape.area() && !lost; index++) {
      if (picture.faces()[index] == Faces.EXPLODED) {
        throw new IllegalArgumentException(
            "A .mine file has no sign for the mine that was survived at " + shape.cellAt(index));
      }
    }
    String cells = GridPicture.draw(shape, index -> symbol(picture.faces()[index]));
    return shape.cols() + "x" + shape.rows() + "x" + mineCount + "\n" + cells + "\n";
  }

  private static char symbol(short face) {
    return switch (face) {
      case Faces.HIDDEN -> 'H';
      case Faces.MINE, Faces.EXPLODED -> 'm';
      case Faces.WRONG_FLAG -> 'h';
      default -> Faces.symbol(face);
    };
  }

  private void readRow(Words words, int row) {
    if (words.isAtEnd()) {
      throw words.unexpected("row " + (row + 1) + " of " + shape.rows());
    }
    for (int offset = words.start(); offset < words.end(); offset++) {
      short face = faceAt(offset);
      if (offset - words.start() < shape.cols()) {
        faces[row * shape.cols() + offset - words.start()] = face;
      }
    }
    int cells = words.end() - words.start();
    if (cells != shape.cols()) {
      throw text.error(
          words.start() + Math.min(cells, shape.cols()),
          String.format(
              "row %s has %s, but the first line gives a width of %s",
              row + 1, Plural.count(cells, "cell"), shape.cols()));
    }
  }

  private short faceAt(int offset) {
    char symbol = text.charAt(offset);
    if (symbol >= '0' && symbol <= '8') {
      return (short) (symbol - '0');
    }
    if (HIDDEN_SIGNS.indexOf(symbol) < 0 && FLAG_SIGNS.indexOf(symbol) < 0) {
      throw text.error(
          offset,
          text.quote(offset)
              + " is not a digit from 0 to 8, 'H', 'h', 'm' or '?' for hidden, or"
              + " 'F' or 'M' for a flag");
    }
    return FLAG_SIGNS.indexOf(symbol) < 0 ? Faces.HIDDEN : Faces.FLAGGED;
  }
}
