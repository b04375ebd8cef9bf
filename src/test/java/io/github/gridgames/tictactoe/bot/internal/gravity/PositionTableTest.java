package io.github.gridgames.tictactoe.bot.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PositionTableTest {
  private static final int KEYS = 20_000;

  private static Meter memory(long bytes) {
    return new Meter(Budget.ofSteps(1).withMemory(bytes));
  }

  private static PositionTable filled(Meter meter) {
    PositionTable table = new PositionTable(meter);
    IntStream.rangeClosed(1, KEYS).forEach(i -> table.put(SplitMix.hash(i), i));
    return table;
  }

  /** How many of the values are still there; none may have changed. */
  private static long remembered(PositionTable table) {
    assertThat(IntStream.rangeClosed(1, KEYS).filter(i -> table.get(SplitMix.hash(i)) % i != 0))
        .isEmpty();
    return IntStream.rangeClosed(1, KEYS).filter(i -> table.get(SplitMix.hash(i)) == i).count();
  }

  @Test
  void growsWithItsContentsAndKeepsMostOfThem() {
    Meter meter = memory(1 << 30);

    PositionTable table = filled(meter);

    assertThat(remembered(table)).isGreaterThan(KEYS / 2);
    assertThat(meter.memory() - meter.memoryLeft()).isBetween(6L * KEYS, 60L * KEYS);
  }

  @Test
  void fillsMostOfASmallMemoryAndThenKeepsWhatIsWorthMost() {
    Meter meter = memory(65_536);
    PositionTable table = filled(meter);
    int precious = 1 << PositionTable.WORTH_SHIFT;

    table.put(-1, precious);
    IntStream.rangeClosed(1, KEYS).forEach(i -> table.put(SplitMix.hash(i), i));

    assertThat(table.get(-1)).isEqualTo(precious);
    assertThat(remembered(table)).isPositive();
    assertThat(meter.memoryLeft()).isBetween(0L, 65_536L / 2);
  }

  @Test
  void goesOnToAnotherCallOnlyIfItFitsThere() {
    Meter first = memory(1 << 30);
    PositionTable table = filled(first);
    long before = remembered(table);

    table.moveTo(memory(1 << 30));
    assertThat(remembered(table)).isEqualTo(before);
    assertThat(first.memoryLeft()).isEqualTo(first.memory());

    table.moveTo(memory(65_536));
    assertThat(remembered(table)).isZero();
  }
}
