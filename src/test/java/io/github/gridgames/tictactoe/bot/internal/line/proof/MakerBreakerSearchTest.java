package io.github.gridgames.tictactoe.bot.internal.line.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.bot.Endgames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;

/** Zones, pairings and dominance, on sets of windows that no board would give. */
@PropertyDefaults(tries = 1500)
class MakerBreakerSearchTest {
  private static final int CELLS = 11;

  @Seeded
  void agreesWithTryingEveryMove(@ForAll long seed, @ForAll boolean attackerFirst) {
    Random random = new Random(seed);
    long[] attacker = windows(random, 4 + random.nextInt(12));
    long[] defender = windows(random, random.nextBoolean() ? 0 : random.nextInt(6));
    MakerBreakerSearch prover =
        new MakerBreakerSearch(
            attacker, defender, List.of(), new ProofTable(1 << 20), new Meter(Endgames.AMPLE));
    assertThat(prover.attackerWins(attackerFirst))
        .isEqualTo(wins(attacker, defender, 0, 0, attackerFirst, new HashMap<>()));
  }

  private static long[] windows(Random random, int count) {
    return LongStream.generate(
            () ->
                random
                    .ints(0, CELLS)
                    .distinct()
                    .limit(random.nextInt(8) == 0 ? 2 : 3 + random.nextInt(2))
                    .mapToLong(cell -> 1L << cell)
                    .sum())
        .distinct()
        .limit(count)
        .toArray();
  }

  private static boolean wins(
      long[] attacker,
      long[] defender,
      long own,
      long other,
      boolean toMove,
      Map<Long, Boolean> known) {
    if (fills(attacker, own) || fills(defender, other) || !fills(attacker, ~other)) {
      return fills(attacker, own);
    }
    Boolean result = known.get((own << CELLS) | other);
    for (int cell = 0; cell < CELLS && result == null; cell++) {
      long move = 1L << cell;
      if (((own | other) & move) == 0
          && wins(
                  attacker,
                  defender,
                  toMove ? own | move : own,
                  toMove ? other : other | move,
                  !toMove,
                  known)
              == toMove) {
        result = toMove;
      }
    }
    result = result == null ? !toMove : result;
    known.put((own << CELLS) | other, result);
    return result;
  }

  private static boolean fills(long[] windows, long cells) {
    for (long window : windows) {
      if ((window & ~cells) == 0) {
        return true;
      }
    }
    return false;
  }
}
