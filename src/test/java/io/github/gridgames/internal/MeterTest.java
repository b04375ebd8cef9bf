package io.github.gridgames.internal;

import static io.github.gridgames.support.Refusals.assertCancelledByInterrupt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MeterTest {
  @Test
  void allowsExactlyItsSteps() {
    Meter meter = new Meter(Budget.ofSteps(100));
    assertThat(IntStream.range(0, 200).filter(i -> meter.trySpend(1)).count()).isEqualTo(100);
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> meter.spend(1))
        .withMessageContaining("100 steps");
  }

  @Test
  void whatAShareSpendsIsGoneFromTheWhole() {
    Meter whole = new Meter(Budget.ofSteps(100));
    Meter share = whole.share(0.25);
    assertThat(share.trySpend(25)).isTrue();
    assertThat(share.trySpend(1)).isFalse();
    assertThat(whole.atMost(1000).trySpend(74)).isTrue();
    assertThat(whole.trySpend(1)).isFalse();
  }

  @Test
  void allSharesDrawOnOneAllowanceOfMemory() {
    Meter whole = new Meter(Budget.ofSteps(100).withMemory(100_000));
    whole.share(0.5).reserve(70_000);
    assertThat(whole.tryReserve(30_001)).isFalse();
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> whole.atMost(1).reserve(30_001))
        .withMessageContaining("100000 bytes");
    assertThat(whole.tryReserve(30_000)).isTrue();
  }

  @Test
  void theUsualMemoryIsTheSameOnEveryHeap() {
    assertThat(new Meter(Budget.ofSteps(1)).memory()).isEqualTo(16 << 20);
    assertThat(new Meter(Budget.of(Duration.ofSeconds(1))).memory()).isEqualTo(16 << 20);
  }

  @Test
  void aBudgetShowsAndChecksItsMemory() {
    Budget budget = Budget.ofSteps(1).withMemory(65_536);
    assertThat(budget).hasToString("1 step and 65536 bytes").isNotEqualTo(Budget.ofSteps(1));
    assertThat(budget.memory()).hasValue(65_536);
    assertThatExceptionOfType(IllegalArgumentException.class)
        .isThrownBy(() -> budget.withMemory(65_535))
        .withMessageContaining("65535");
  }

  @Test
  void aStopEndsEveryShare() {
    Meter whole = new Meter(Budget.ofSteps(Long.MAX_VALUE));
    Meter share = whole.share(0.5);
    whole.stop();
    assertThat(share.isExhausted()).isTrue();
    assertThat(whole.trySpend(1)).isFalse();
  }

  @Test
  void aTimeRunsOut() {
    Meter meter = new Meter(Budget.of(Duration.ofNanos(1)));
    assertThat(IntStream.range(0, 1_000_000).anyMatch(i -> !meter.trySpend(1))).isTrue();
  }

  @Test
  void theLongestDurationDoesNotOverflow() {
    Meter meter = new Meter(Budget.of(Duration.ofSeconds(Long.MAX_VALUE)));
    assertThat(meter.share(0.5).trySpend(1_000_000)).isTrue();
  }

  @Test
  void anInterruptStopsTheSpending() {
    Meter meter = new Meter(Budget.ofSteps(Long.MAX_VALUE));
    assertCancelledByInterrupt(() -> meter.trySpend(100));
  }
}
