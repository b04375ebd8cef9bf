package io.github.gridgames.tictactoe.bot.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.internal.SplitMix;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PositionTableTest {
  private static final int KEYS = 20_000;

  private static PositionTable filled(long bytes) {
    PositionTable table = new PositionTable(bytes);
    IntStream.rangeClosed(1, KEYS).forEach(i -> table.put(SplitMix.hash(i), i));
    return table;
  }

  /** How many of the values are still there; none may have changed. */
  private static long remembered(PositionTable table) {
    int[] found =
        IntStream.rangeClosed(1, KEYS)
            .filter(i -> table.get(SplitMix.hash(i)) != PositionTable.ABSENT)
            .toArray();
    assertThat(IntStream.of(found)).allMatch(i -> table.get(SplitMix.hash(i)) == i);
    return found.length;
  }

  @Test
  void growsWithItsContentsAndKeepsMostOfThem() {
    assertThat(remembered(filled(1 << 30))).isGreaterThan(KEYS / 2);
  }

  @Test
  void fillsMostOfASmallMemoryAndThenKeepsWhatIsWorthMost() {
    PositionTable table = filled(65_536);
    int precious = 1 << PositionTable.WORTH_SHIFT;

    table.put(-1, precious);
    IntStream.rangeClosed(1, KEYS).forEach(i -> table.put(SplitMix.hash(i), i));

    assertThat(table.get(-1)).isEqualTo(precious);
    assertThat(remembered(table)).isBetween(65_536L / 20, 65_536L / 12);
  }
}
