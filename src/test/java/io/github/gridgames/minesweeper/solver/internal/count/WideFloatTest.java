package io.github.gridgames.minesweeper.solver.internal.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gridgames.support.Seeded;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WideFloatTest {
  @Seeded
  void sumsAndProductsAgreeWithBigIntegers(@ForAll long seed) {
    Random random = new Random(seed);
    long wide = WideFloat.ONE;
    BigInteger exact = BigInteger.ONE;
    for (int i = random.nextInt(200); i > 0; i--) {
      int factor = 1 + random.nextInt(1 << random.nextInt(31));
      int addend = random.nextInt(1 << random.nextInt(31));
      wide = WideFloat.addProduct(WideFloat.of(addend), wide, WideFloat.of(factor));
      exact = exact.multiply(BigInteger.valueOf(factor)).add(BigInteger.valueOf(addend));
    }
    assertThat(WideFloat.log(wide)).isCloseTo(log(exact), within(1e-10));
    assertThat(WideFloat.multiply(wide, WideFloat.ZERO)).isEqualTo(WideFloat.ZERO);
  }

  @ParameterizedTest
  @CsvSource({"5,2", "24,12", "40,17", "1023,200", "1024,1", "5000,1500"})
  void binomialsAgreeWithBigIntegers(int n, int k) {
    BigInteger exact = BigInteger.ONE;
    for (int i = 1; i <= k; i++) {
      exact = exact.multiply(BigInteger.valueOf(n - i + 1)).divide(BigInteger.valueOf(i));
    }
    for (int length : new int[] {1, 3, k + 5}) {
      long[] ways = new long[length];
      double logScale = Binomials.fillDescending(ways, n, k);
      assertThat(WideFloat.log(ways[0]) + logScale).isCloseTo(log(exact), within(1e-8));
    }
    if (n <= 1024) {
      assertThat(WideFloat.log(Binomials.row(n)[k])).isCloseTo(log(exact), within(1e-8));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 40, 1000, 1023, 1024, 1025, 5000})
  void aShareIsCloseAndNeverCertainHoweverFarApartTheCountsAre(int doublings) {
    long large = WideFloat.ONE;
    for (int i = 0; i < doublings; i++) {
      large = WideFloat.add(large, large);
    }
    double exact = 1 / (1 + Math.pow(2, doublings));
    assertThat(WideFloat.share(WideFloat.ONE, large)).isEqualTo(Math.max(exact, Double.MIN_VALUE));
    assertThat(WideFloat.share(large, WideFloat.ONE))
        .isLessThan(1)
        .isCloseTo(1 - exact, within(1e-15));
  }

  private static double log(BigInteger value) {
    int dropped = Math.max(0, value.bitLength() - 60);
    return Math.log(value.shiftRight(dropped).doubleValue()) + dropped * Math.log(2);
  }
}
