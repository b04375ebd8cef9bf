package io.github.gridgames.tictactoe.bot.internal.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.internal.SplitMix;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
  private static final int KEYS = 20_000;
  private static final int BYTES_PER_ENTRY = 16;

  /** Each number is the score of its own key. */
  private static TranspositionTable fill(TranspositionTable table) {
    for (int number = 1; number <= KEYS; number++) {
      table.store(SplitMix.hash(number), 0, 0, number, 0, KEYS + 1, -1);
    }
    return table;
  }

  /** How many of the scores are still there; none may have changed. */
  private static int remembered(TranspositionTable table) {
    int[] found =
        IntStream.rangeClosed(1, KEYS)
            .filter(number -> table.find(SplitMix.hash(number)) != TranspositionTable.MISSING)
            .toArray();
    assertThat(IntStream.of(found))
        .allMatch(
            number -> TranspositionTable.score(table.find(SplitMix.hash(number)), 0) == number);
    return found.length;
  }

  @Test
  void growsWithItsContentsAndKeepsMostOfThem() {
    assertThat(remembered(fill(new TranspositionTable(1 << 30)))).isGreaterThan(KEYS / 2);
  }

  @Test
  void fillsMostOfASmallMemoryAndNoMore() {
    int fitting = 65_536 / BYTES_PER_ENTRY;

    assertThat(remembered(fill(new TranspositionTable(65_536))))
        .isBetween(fitting * 2 / 3, fitting);
  }

  @Test
  void keepsADeepResultUntilTheNextSearch() {
    TranspositionTable table = new TranspositionTable(65_536);
    table.store(-1, 0, 5, 7, 0, 10, 42);

    assertThat(TranspositionTable.move(fill(table).find(-1))).isEqualTo(42);
    table.newSearch();
    assertThat(fill(table).find(-1)).isEqualTo(TranspositionTable.MISSING);
  }
}
