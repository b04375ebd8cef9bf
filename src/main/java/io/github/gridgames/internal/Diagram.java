package io.github.gridgames.internal;

/**
 * A rectangle drawn with one character a cell. Rows end at a line break or a slash; spaces between
 * cells and blanks around the whole are ignored. Measuring takes no memory, so a diagram that is
 * too large is refused before any is taken.
 */
public final class Diagram {
  /** Receives each cell's row-major index, and the offset of its character in the text. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int index, int offset);
  }

  private final Text text;
  private final int from;
  private final int to;
  private int rows;
  private int cols;

  /** Measures {@code text[from..to)}, and refuses it unless it is a rectangle within the limits. */
  public Diagram(Text text, int from, int to, int maxSide, int maxCells) {
    this.text = text;
    this.from = Math.min(text.skipBlanks(from), to);
    int end = to;
    while (end > this.from && Text.isBlank(text.charAt(end - 1))) {
      end--;
    }
    this.to = end;
    if (this.from == end) {
      throw text.error(from, "expected a diagram, but there are no cells");
    }
    for (int start = this.from; start < end; ) {
      int rowEnd = endOfRow(start);
      measureRow(start, rowEnd, maxSide, maxCells);
      start = startOfNextRow(rowEnd);
    }
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }

  /** The offset of the first cell. */
  public int start() {
    return from;
  }

  public void forEachCell(Visitor visitor) {
    int index = 0;
    for (int offset = from; offset < to; offset++) {
      char c = text.charAt(offset);
      if (!Text.isBlank(c) && c != '/') {
        visitor.visit(index++, offset);
      }
    }
  }

  private int endOfRow(int start) {
    int offset = start;
    while (offset < to && text.charAt(offset) != '/' && !Text.isLineBreak(text.charAt(offset))) {
      offset++;
    }
    return offset;
  }

  /** A slash, a line break, or a slash and then a line break, all end just one row. */
  private int startOfNextRow(int rowEnd) {
    int offset = rowEnd;
    if (offset < to && text.charAt(offset) == '/') {
      do {
        offset++;
      } while (offset < to && Text.isSpace(text.charAt(offset)));
    }
    if (offset + 1 < to && text.charAt(offset) == '\r' && text.charAt(offset + 1) == '\n') {
      return offset + 2;
    }
    return offset < to && Text.isLineBreak(text.charAt(offset)) ? offset + 1 : offset;
  }

  private void measureRow(int start, int end, int maxSide, int maxCells) {
    int cells = 0;
    int afterLastCell = start;
    for (int offset = start; offset < end; offset++) {
      if (!Text.isSpace(text.charAt(offset))) {
        cells++;
        afterLastCell = offset + 1;
        if (rows > 0 && cells > cols) {
          throw text.error(
              offset, "row " + (rows + 1) + " is longer than the first, which has " + count(cols));
        }
        if (cells > maxSide) {
          throw text.error(offset, "a row may have at most " + count(maxSide));
        }
      }
    }
    if (cells == 0) {
      throw text.error(start, "an empty row inside the diagram; remove it, or draw its cells");
    }
    if (rows > 0 && cells < cols) {
      throw text.error(
          afterLastCell,
          "row "
              + (rows + 1)
              + " has "
              + count(cells)
              + ", but the first has "
              + cols
              + "; a space is not a cell");
    }
    cols = cells;
    rows++;
    if (rows > maxSide) {
      throw text.error(start, "a diagram may have at most " + maxSide + " rows");
    }
    if ((long) rows * cols > maxCells) {
      throw text.error(start, "a diagram may have at most " + count(maxCells));
    }
  }

  private static String count(int cells) {
    return cells + (cells == 1 ? " cell" : " cells");
  }
}
