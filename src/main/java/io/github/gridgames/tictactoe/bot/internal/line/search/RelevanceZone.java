package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import java.util.BitSet;

/**
 * The cells where a mark in place of the defender's pass could spoil a win by threats. They are
 * gathered along the proof: a cell counts if a move is played there, if it would help the defender
 * to a four in time, or if a foul that matters depends on it. After any other move the same proof
 * holds, so the cost of a proof follows the play and not the board.
 */
final class RelevanceZone {
  final BitSet cells = new BitSet();

  /** Tells this zone's positions from any other's in a table. */
  final long salt;

  /** The attacker's score after any move outside the zone. */
  int win = Scores.INFINITE;

  private final IntList nearPlay = new IntList();
  private final Position position;
  private final boolean secondPass;

  /** With a second pass the defender has a further mark, outside a zone of its own. */
  RelevanceZone(Position position, long salt, boolean secondPass) {
    this.position = position;
    this.salt = salt;
    this.secondPass = secondPass;
  }

  /**
   * Adds a cell where the side to move may play, and for Black those that decide whether it can.
   */
  void addMove(int cell) {
    cells.set(cell);
    if (position.side() == Position.X && position.mayBeFoul(cell)) {
      position.isFoul(cell, cells::set);
    }
  }

  /** With the defender to move, who needs a five to answer a four, and else a four. */
  void addDefenderChances(boolean facingFour) {
    int own = position.side();
    int weakest =
        facingFour
            ? (secondPass ? Shapes.THREE : Shapes.FOUR)
            : (secondPass ? Shapes.TWO : Shapes.THREE);
    position.listNearPlay(nearPlay);
    for (int i = 0; i < nearPlay.size(); i++) {
      int cell = nearPlay.get(i);
      int defense = Shapes.strongestOf(position.code(cell, own));
      int attack = Shapes.strongestOf(position.code(cell, 1 - own));
      if (defense >= weakest || attack == Shapes.FIVE) {
        cells.set(cell);
      }
      if (own == Position.X
          && Math.max(defense, attack) >= Shapes.FOUR
          && position.mayBeFoul(cell)) {
        addMove(cell);
      }
    }
  }
}
