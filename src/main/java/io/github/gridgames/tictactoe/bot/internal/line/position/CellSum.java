package io.github.gridgames.tictactoe.bot.internal.line.position;

import io.github.gridgames.internal.IntList;
import java.util.function.IntBinaryOperator;

/** The sum of what a position's empty cells are worth. It catches up only when it is asked for. */
public final class CellSum {
  private final Position position;
  private final IntBinaryOperator worth;

  /** The sum at the root, and after each move that has been summed. */
  private final IntList byPly = new IntList();

  /** The worth is by a cell and both sides' codes in it. Away from the play it must be 0. */
  public CellSum(Position position, IntBinaryOperator worth) {
    this.position = position;
    this.worth = worth;
    int sum = 0;
    for (int cell : position.listNearPlay(new IntList()).toArray()) {
      sum += worth.applyAsInt(cell, position.codes(cell));
    }
    byPly.add(sum);
  }

  public int get() {
    for (int ply = byPly.size() - 1; ply < position.ply(); ply++) {
      byPly.add(byPly.get(ply) + position.gainAt(ply, worth));
    }
    return byPly.get(position.ply());
  }

  /** See {@link Evaluation#backTo}. */
  public void backTo(int ply) {
    byPly.truncate(Math.min(byPly.size(), ply + 1));
  }
}
