package io.github.gridgames.tictactoe;

import java.util.Arrays;
import java.util.Optional;

/**
 * An immutable array of two-bit codes. The first 32 sit in a field, so a move on a small board
 * copies no array; the rest sit in shared pages, so a move on a large one copies only its own page.
 */
final class PagedMarks {
  static final int EMPTY = 0;
  static final int X = 1;
  static final int O = 2;

  static final int CELLS_PER_WORD = 32;
  private static final int WORDS_PER_PAGE = 32;
  private static final long LOW_BITS = 0x5555555555555555L;

  private static final Optional<Mark> SOME_X = Optional.of(Mark.X);
  private static final Optional<Mark> SOME_O = Optional.of(Mark.O);

  private final long head;
  private final long[][] pages;

  private PagedMarks(long head, long[][] pages) {
    this.head = head;
    this.pages = pages;
  }

  /** Packs one code a cell. */
  static PagedMarks of(byte[] codes) {
    long[] words = new long[(codes.length + CELLS_PER_WORD - 1) / CELLS_PER_WORD];
    for (int index = 0; index < codes.length; index++) {
      words[index / CELLS_PER_WORD] |= (long) codes[index] << shift(index);
    }
    return paged(words);
  }

  static PagedMarks empty(int cells) {
    return paged(new long[(cells + CELLS_PER_WORD - 1) / CELLS_PER_WORD]);
  }

  private static PagedMarks paged(long[] words) {
    long[][] pages = new long[(words.length - 1 + WORDS_PER_PAGE - 1) / WORDS_PER_PAGE][];
    for (int page = 0; page < pages.length; page++) {
      int first = 1 + page * WORDS_PER_PAGE;
      pages[page] =
          Arrays.copyOfRange(words, first, Math.min(first + WORDS_PER_PAGE, words.length));
    }
    return new PagedMarks(words[0], pages);
  }

  static int codeOf(Mark mark) {
    return mark == Mark.X ? X : O;
  }

  static Mark markOf(int code) {
    return code == X ? Mark.X : Mark.O;
  }

  static Optional<Mark> optionalOf(int code) {
    return code == EMPTY ? Optional.empty() : code == X ? SOME_X : SOME_O;
  }

  int get(int index) {
    return (int) (word(index / CELLS_PER_WORD) >>> shift(index)) & 3;
  }

  /** Puts the code in an empty cell, or takes it out of one that holds it. */
  PagedMarks toggle(int index, int code) {
    long bits = (long) code << shift(index);
    if (index < CELLS_PER_WORD) {
      return new PagedMarks(head ^ bits, pages);
    }
    int word = index / CELLS_PER_WORD - 1;
    long[] page = pages[word / WORDS_PER_PAGE].clone();
    page[word % WORDS_PER_PAGE] ^= bits;
    long[][] changed = pages.clone();
    changed[word / WORDS_PER_PAGE] = page;
    return new PagedMarks(head, changed);
  }

  /** The cells of one word that hold the code, as the low bit of each pair. */
  long matches(int word, int code) {
    long differences = word(word) ^ (code * LOW_BITS);
    return ~(differences | (differences >>> 1)) & LOW_BITS;
  }

  /** How many cells hold the code of a mark. */
  int count(int code) {
    int count = Long.bitCount(head & (code * LOW_BITS));
    for (long[] page : pages) {
      for (long word : page) {
        count += Long.bitCount(word & (code * LOW_BITS));
      }
    }
    return count;
  }

  private long word(int word) {
    return word == 0 ? head : pages[(word - 1) / WORDS_PER_PAGE][(word - 1) % WORDS_PER_PAGE];
  }

  private static int shift(int index) {
    return (index & (CELLS_PER_WORD - 1)) * 2;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PagedMarks marks
        && head == marks.head
        && Arrays.deepEquals(pages, marks.pages);
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(head * 0x9E3779B97F4A7C15L) + Arrays.deepHashCode(pages);
  }
}
