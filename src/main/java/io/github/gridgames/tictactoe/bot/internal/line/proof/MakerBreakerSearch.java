package io.github.gridgames.tictactoe.bot.internal.line.proof;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides whether one side, the attacker, can force a line of k or more. It rests on a mark never
 * harming its owner, so it must not judge misère, nor find a win under exactly k.
 *
 * <p>Where the defender has no windows of its own, this is the Maker–Breaker game, and each result
 * comes with a relevance zone: the cells that its proof uses. A move outside the zone of a
 * refutation meets the same refutation, and need not be tried. Not thread-safe.
 */
final class MakerBreakerSearch {
  private static final long EVERYWHERE = -1L;
  private static final int WINDOWS_PER_STEP = 32;

  private final Meter meter;
  private final ProofTable table;
  private final List<Node> nodes = new ArrayList<>();
  private final Pairing pairing;

  /** The zone of the result that was returned last. */
  private long zone;

  /** The working memory of one ply. */
  private static final class Node {
    private final WindowSet attacker;
    private final WindowSet defender;
    private final CellRanking ranking = new CellRanking();
    private List<int[]> symmetries = List.of();

    Node(WindowSet attacker, WindowSet defender) {
      this.attacker = attacker;
      this.defender = defender;
    }
  }

  MakerBreakerSearch(
      long[] attacker, long[] defender, List<int[]> symmetries, ProofTable table, Meter meter) {
    this.meter = meter;
    this.table = table;
    pairing = new Pairing(attacker.length);
    nodes.add(new Node(WindowSet.of(attacker), WindowSet.of(defender)));
    nodes.get(0).symmetries = symmetries;
  }

  /** To be asked once. Throws {@link io.github.gridgames.BudgetExceeded}. */
  boolean attackerWins(boolean attackerToMove) {
    return attackerToMove ? attack(0) : defend(0);
  }

  private boolean attack(int ply) {
    Node node = nodes.get(ply);
    meter.spend(1 + node.attacker.size() / WINDOWS_PER_STEP);
    long wins = node.attacker.completions();
    if (wins != 0) {
      return result(true, Long.lowestOneBit(wins));
    }
    long blocks = node.defender.completions();
    if (blocks != 0) {
      // The attacker must block, and cannot block two.
      return result(Long.bitCount(blocks) == 1 && afterAttack(ply, blocks), EVERYWHERE);
    }
    long fork = node.attacker.fork();
    if (fork != 0) {
      return result(true, fork);
    }
    if (node.attacker.size() == 0) {
      return result(false, 0);
    }
    long key = node.attacker.key() + SplitMix.hash(node.defender.key());
    int known = table.find(key);
    if (known != ProofTable.MISSING) {
      return result(table.attackerWins(known), table.zone(known));
    }
    long pairs = pairing.find(node.attacker);
    boolean won = pairs == 0 ? tryMoves(ply, node, true) : result(false, pairs);
    table.store(key, won, zone);
    return won;
  }

  /**
   * Whether the attacker wins, by trying the moves of the side whose turn it is. Each failure
   * narrows the moves that are still {@code open} to its zone. If all fail, the zone of that result
   * is all that their proofs {@code used}.
   */
  private boolean tryMoves(int ply, Node node, boolean attacking) {
    node.ranking.survey(node.attacker, node.defender);
    long best = node.ranking.undominated();
    long open = EVERYWHERE;
    long used = 0;
    for (long tried = 0; (best & open & ~tried) != 0; ) {
      long move = node.ranking.heaviest(best & open & ~tried);
      if (attacking ? afterAttack(ply, move) : !afterDefense(ply, move)) {
        return result(attacking, zone | move);
      }
      zone = isZoned(node) ? zone : EVERYWHERE;
      open &= zone;
      used |= zone;
      tried |= images(node, move);
    }
    // A dominated cell was skipped because its dominator was tried, so the proof uses that one.
    long spared = open & ~best & node.attacker.cells();
    return result(!attacking, used | node.ranking.dominatorsOf(spared, best, used));
  }

  private boolean defend(int ply) {
    Node node = nodes.get(ply);
    if (node.defender.completions() != 0) {
      return result(false, EVERYWHERE);
    }
    long threats = node.attacker.completions();
    if (Long.bitCount(threats) > 1) {
      return result(true, threats);
    }
    if (threats != 0) {
      return result(afterDefense(ply, threats), zone | threats);
    }
    if (node.attacker.size() == 0) {
      return result(false, 0);
    }
    return tryMoves(ply, node, false);
  }

  private boolean afterAttack(int ply, long move) {
    Node next = childOf(ply, move);
    next.attacker.setAdvanced(nodes.get(ply).attacker, move);
    next.defender.setBlocked(nodes.get(ply).defender, move);
    return defend(ply + 1);
  }

  private boolean afterDefense(int ply, long move) {
    Node next = childOf(ply, move);
    next.attacker.setBlocked(nodes.get(ply).attacker, move);
    next.defender.setAdvanced(nodes.get(ply).defender, move);
    return attack(ply + 1);
  }

  private Node childOf(int ply, long move) {
    if (nodes.size() == ply + 1) {
      Node root = nodes.get(0);
      nodes.add(new Node(new WindowSet(root.attacker.size()), new WindowSet(root.defender.size())));
    }
    List<int[]> symmetries = nodes.get(ply).symmetries;
    int cell = Long.numberOfTrailingZeros(move);
    Node child = nodes.get(ply + 1);
    child.symmetries =
        symmetries.isEmpty()
            ? symmetries
            : symmetries.stream().filter(map -> map[cell] == cell).collect(toList());
    return child;
  }

  /** A defender's threats reach outside any zone, and a mirrored proof has a mirrored zone. */
  private static boolean isZoned(Node node) {
    return node.defender.size() == 0 && node.symmetries.isEmpty();
  }

  private static long images(Node node, long move) {
    long images = move;
    for (int[] map : node.symmetries) {
      images |= 1L << map[Long.numberOfTrailingZeros(move)];
    }
    return images;
  }

  private boolean result(boolean attackerWins, long proofZone) {
    zone = proofZone;
    return attackerWins;
  }
}
