package io.github.gridgames.tictactoe.bot.internal.position;

/**
 * All that is tuned about one {@link Position}, which tells it of every change. It steers a search,
 * and no proof rests on it, so any other can take its place. Not thread-safe.
 */
public interface Evaluation {
  /** A side's {@link Shapes} in some cell have changed; a cell that is not empty has code 0. */
  void replace(int side, int oldCode, int newCode);

  /** The mover's prospects, where 200 points make a win e times as likely as a loss. */
  int estimate(int mover, ThreatCounts threats);

  /** How much the side to move wants a cell, given its own shapes there and the other side's. */
  int urgency(int ownCode, int otherCode);
}
