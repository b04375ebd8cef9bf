package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.IntList;
import java.util.Arrays;

/** What each move since the root did to the cells' codes: for undoing, and for catching up. */
public final class CodeChanges {
  private static final int FIELDS = 3;

  /** Where each move's changes begin. */
  private final IntList starts = new IntList();

  private int[] entries = new int[64 * FIELDS];
  private int size;

  CodeChanges() {}

  /** Makes room for the most changes that the move can bring. */
  void beginMove(int most) {
    starts.add(size);
    if ((size + most) * FIELDS > entries.length) {
      entries = Arrays.copyOf(entries, 2 * (size + most) * FIELDS);
    }
  }

  void add(int cell, int before, int after) {
    entries[size * FIELDS] = cell;
    entries[size * FIELDS + 1] = before;
    entries[size * FIELDS + 2] = after;
    size++;
  }

  void dropMove() {
    size = starts.removeLast();
  }

  /** The number of the first change by the move so many after the root; or, after it, the end. */
  public int startOf(int ply) {
    return ply < starts.size() ? starts.get(ply) : size;
  }

  int cell(int change) {
    return entries[change * FIELDS];
  }

  /** Both sides' codes, as {@link Position#codeOf} parts them. */
  public int before(int change) {
    return entries[change * FIELDS + 1];
  }

  public int after(int change) {
    return entries[change * FIELDS + 2];
  }
}
