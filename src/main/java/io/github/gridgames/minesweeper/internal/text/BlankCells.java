package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Plural;
import io.github.gridgames.internal.Text;

/**
 * Finds out whether a layout's diagram draws its safe cells as spaces, as exercises often do. That
 * is possible only if it has no dot. Without its spaces, such a diagram has no safe cell but a
 * start, so it can mean two things only if it has one.
 */
public final class BlankCells {
  private static final int NOWHERE = -1;

  private final Text text;
  private int firstSpace = NOWHERE;
  private int firstTab = NOWHERE;
  private boolean hasStart;

  /** Whether any space is more than a trailing one, behind the marks of a row. */
  private boolean hasInnerSpace;

  /** The rows with their spaces: the first one's length, and the end of one that differs. */
  private int width;

  private int oddRowEnd = NOWHERE;

  /** The rows without their spaces: the first one's marks, and whether they make a rectangle. */
  private int marksPerRow;

  private boolean marksEnded;
  private boolean marksAreRectangle = true;

  private BlankCells(Text text) {
    this.text = text;
  }

  /** The text with a dot for each space, at the same offsets, if spaces are cells; else itself. */
  public static Text drawn(Text text) {
    if (!new BlankCells(text).spacesAreCells()) {
      return text;
    }
    StringBuilder dotted = new StringBuilder(text.length());
    for (int offset = 0; offset < text.length(); offset++) {
      dotted.append(takesRoom(text.charAt(offset)) ? '.' : text.charAt(offset));
    }
    return new Text(dotted, text.length());
  }

  private static boolean takesRoom(char c) {
    return Text.isSpace(c) && !Text.isInvisible(c);
  }

  private boolean spacesAreCells() {
    if (!measure() || firstSpace == NOWHERE) {
      return false;
    }
    if (hasStart && marksAreRectangle) {
      if (oddRowEnd == NOWHERE && hasInnerSpace && firstTab == NOWHERE) {
        throw text.error(
            firstSpace, "a space may be a safe cell here, or only spacing; draw safe cells as '.'");
      }
      return false;
    }
    if (firstTab != NOWHERE) {
      throw text.error(firstTab, "a tab may stand for any number of safe cells; draw them as '.'");
    }
    if (oddRowEnd != NOWHERE) {
      throw text.error(
          oddRowEnd,
          "with no '.' a space is a safe cell, so each row needs "
              + Plural.count(width, "character")
              + " as the first has; were spaces lost at a line's end?");
    }
    return true;
  }

  /** False at any sign but a mine, a start or a hole. */
  private boolean measure() {
    int length = 0;
    int marks = 0;
    for (int offset = 0; offset < text.length(); offset++) {
      char c = Text.lower(text.charAt(offset));
      if (c == '/' || Text.isLineBreak(c)) {
        endRow(offset, length, marks);
        length = 0;
        marks = 0;
      } else if (takesRoom(c)) {
        firstSpace = firstSpace == NOWHERE ? offset : firstSpace;
        firstTab = firstTab == NOWHERE && c == '\t' ? offset : firstTab;
        length++;
      } else if ("*s#".indexOf(c) >= 0) {
        hasStart |= c == 's';
        hasInnerSpace |= length > marks;
        length++;
        marks++;
      } else if (!Text.isInvisible(c)) {
        return false;
      }
    }
    endRow(text.length(), length, marks);
    return true;
  }

  private void endRow(int end, int length, int marks) {
    if (length == 0) {
      return;
    }
    width = width == 0 ? length : width;
    oddRowEnd = oddRowEnd == NOWHERE && length != width ? end : oddRowEnd;
    if (marks == 0) {
      hasInnerSpace = true;
      marksEnded = marksPerRow > 0;
    } else {
      marksPerRow = marksPerRow == 0 ? marks : marksPerRow;
      marksAreRectangle &= marks == marksPerRow && !marksEnded;
    }
  }
}
