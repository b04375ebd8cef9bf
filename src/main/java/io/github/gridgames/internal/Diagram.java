package io.github.gridgames.internal;

import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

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
  private final RowCounter size;

  /**
   * Measures {@code text[from..to)}, and refuses it unless it is a rectangle within the limits.
   * First the check sees the offset of each cell, and throws for a character that cannot be: that
   * is the likelier cause of any wrong count.
   */
  public Diagram(Text text, int from, int to, int maxSide, int maxCells, IntConsumer check) {
    this.text = text;
    this.from = Math.min(text.skipBlanks(from), to);
    this.to = text.trimmedEnd(this.from, to);
    if (this.from == this.to) {
      throw RowCounter.noCells(text, from);
    }
    forEachCell((index, offset) -> check.accept(offset));
    size = new RowCounter(text, maxSide, maxCells);
    IntPredicate isCellAt = offset -> !Text.isSpace(text.charAt(offset));
    forEachRow((start, end) -> size.addRow(start, end, isCellAt, "a space is not a cell"));
  }

  public int rows() {
    return size.rows();
  }

  public int cols() {
    return size.cols();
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

  /** Refuses the diagram if a row is not evenly spaced, as where a blank stands for a cell. */
  public void requireEvenSpacing(String advice) {
    forEachRow((start, end) -> requireEvenSpacing(start, end, advice));
  }

  private void requireEvenSpacing(int start, int end, String advice) {
    int cells = 0;
    int gap = 0;
    int firstGap = 0;
    for (int offset = start; offset < end; offset++) {
      if (Text.isSpace(text.charAt(offset))) {
        gap += Text.isInvisible(text.charAt(offset)) ? 0 : 1;
        continue;
      }
      cells++;
      if (cells == 2) {
        firstGap = gap;
      } else if (cells > 2 && gap != firstGap) {
        String how = gap == 0 || firstGap == 0 ? "and not others" : "more widely than others";
        throw text.error(offset - gap, "spaces part some cells " + how + "; " + advice);
      }
      gap = 0;
    }
  }

  /** Hands over where each row starts, and where its last cell ends. */
  private void forEachRow(BiConsumer<Integer, Integer> row) {
    for (int start = from; start < to; ) {
      int end = start;
      while (end < to && text.charAt(end) != '/' && !Text.isLineBreak(text.charAt(end))) {
        end++;
      }
      row.accept(start, text.trimmedEnd(start, end));
      start = startOfNextRow(end);
    }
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
}
