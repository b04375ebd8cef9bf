package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.RowCounter;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import io.github.gridgames.minesweeper.internal.Topology;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A rectangle drawn with one character a cell. Rows end at a line break or a slash; spaces between
 * cells and blanks around the whole are ignored. A diagram that is too large is refused before its
 * cells are kept.
 */
public final class Diagram {
  public static final char HOLE = '#';

  /** Of a diagram with its heading. */
  public static final int MAX_LENGTH = 1 << 25;

  private final Text text;
  private final int from;
  private final int to;
  private final RowCounter size;

  /** Each cell's character in lower case, in row-major order. */
  private final StringBuilder signs = new StringBuilder();

  /**
   * Reads {@code text[from..to)}, and refuses it unless it is a rectangle within the limits. A
   * character that is not allowed is named first: that is the likelier cause of any wrong count.
   */
  public Diagram(Text text, int from, int to, String allowed, Function<Character, String> whyNot) {
    this.text = text;
    this.from = Math.min(text.skipBlanks(from), to);
    this.to = text.trimmedEnd(this.from, to);
    if (this.from == this.to) {
      throw RowCounter.noCells(text, from);
    }
    for (int offset = this.from; offset < this.to; offset++) {
      if (allowed.indexOf(Text.lower(text.charAt(offset))) < 0 && isCellAt(offset)) {
        throw text.error(
            offset, text.quote(offset) + " " + whyNot.apply(Text.lower(text.charAt(offset))));
      }
    }
    size = new RowCounter(text, Topology.MAX_CELLS, Topology.MAX_CELLS);
    for (int start = this.from; start < this.to; ) {
      start = startOfNextRow(readRow(start));
    }
  }

  public Words.Size size() {
    return new Words.Size(size.rows(), size.cols());
  }

  public String signs() {
    return signs.toString();
  }

  public BitSet cellsWith(char sign) {
    BitSet cells = new BitSet();
    String all = signs();
    for (int cell = all.indexOf(sign); cell >= 0; cell = all.indexOf(sign, cell + 1)) {
      cells.set(cell);
    }
    return cells;
  }

  /** The first cell that has one of the signs. */
  public OptionalInt firstOf(String some) {
    return some.chars().map(signs()::indexOf).filter(cell -> cell >= 0).min();
  }

  /** Refuses the diagram if a cell has one of the signs. The message begins with that sign. */
  public void forbid(String some, String cause) {
    OptionalInt cell = firstOf(some);
    if (cell.isPresent()) {
      throw refusal(cell.getAsInt(), cause);
    }
  }

  public UnreadableText refusal(int cell, String cause) {
    int offset =
        IntStream.range(from, to).filter(this::isCellAt).skip(cell).findFirst().orElseThrow();
    return text.error(offset, text.quote(offset) + " " + cause);
  }

  private boolean isCellAt(int offset) {
    return !Text.isBlank(text.charAt(offset)) && text.charAt(offset) != '/';
  }

  /** Returns where the row ends. */
  private int readRow(int start) {
    int end = start;
    while (end < to && text.charAt(end) != '/' && !Text.isLineBreak(text.charAt(end))) {
      end++;
    }
    size.addRow(start, text.trimmedEnd(start, end), this::isCellAt, "a space is not a cell");
    addEvenlySpaced(start, end);
    return end;
  }

  /** Refuses a row that is not evenly spaced, as where a blank stands for a cell. */
  private void addEvenlySpaced(int start, int end) {
    int cells = 0;
    int gap = 0;
    int firstGap = 0;
    for (int offset = start; offset < end; offset++) {
      char c = text.charAt(offset);
      if (Text.isSpace(c)) {
        gap += Text.isInvisible(c) ? 0 : 1;
        continue;
      }
      signs.append(Text.lower(c));
      cells++;
      if (cells == 2) {
        firstGap = gap;
      } else if (cells > 2 && gap != firstGap) {
        throw text.error(
            offset - gap,
            "spaces part some cells more widely than others; draw each cell with a sign such as '.' or '0', not as a blank");
      }
      gap = 0;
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
