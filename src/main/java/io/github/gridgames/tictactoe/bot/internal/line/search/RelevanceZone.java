package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import java.util.BitSet;
import java.util.Optional;

/**
 * Finds the quiet moves that could still save a side whose likely moves all lose. The side passes,
 * and the other must win by continuous threats (VCT). A mark that shares no line with that win, nor
 * with any other mark, neither blocks it nor makes a four against it, and so loses too. That keeps
 * a proof sound at a cost that follows the play and not the board. Not thread-safe.
 */
final class RelevanceZone {
  /** Trying every cell is cheap up to here, and is the way out up to the second limit. */
  private static final int FEW_CELLS = 64;

  private static final int MAX_CELLS = 400;
  private static final int MAX_THREES = 6;
  private static final int MAX_STEPS = 600;

  /** Under a smaller k, one mark and one move already make a four. */
  private static final int LEAST_K = 4;

  private final Position position;
  private final MoveLists lists;

  /** The moves of both sides in the proof so far. */
  private final IntList played = new IntList();

  RelevanceZone(Position position, MoveLists lists) {
    this.position = position;
    this.lists = lists;
  }

  /** The cells that must be tried; empty if there would be too many. */
  Optional<BitSet> find(Meter meter) {
    // A renju foul can depend on a stone at any distance.
    boolean sound = !position.rule().renju() && position.rule().k() >= LEAST_K;
    BitSet zone = new BitSet();
    if (sound && position.emptyCount() > FEW_CELLS && losesAfterPass(meter.atMost(MAX_STEPS))) {
      for (int ply = 0; ply < position.ply(); ply++) {
        played.add(position.move(ply));
      }
      addLines(zone, played);
      addLines(zone, position.marksAtRoot());
    } else if (position.emptyCount() <= MAX_CELLS) {
      zone.set(position.grid().first(), position.grid().last() + 1);
    }
    return zone.isEmpty() ? Optional.empty() : Optional.of(zone);
  }

  private void addLines(BitSet zone, IntList cells) {
    for (int i = 0; i < cells.size(); i++) {
      for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
        for (int along = -position.reach(); along <= position.reach(); along++) {
          zone.set(cells.get(i) + along * position.grid().step(direction));
        }
      }
    }
  }

  private boolean losesAfterPass(Meter meter) {
    played.clear();
    position.pass();
    boolean won = false;
    for (int threes = 1; threes <= MAX_THREES && !won; threes++) {
      won = attackerWins(true, threes, meter);
    }
    position.undo();
    return won;
  }

  private boolean attackerWins(boolean attacking, int threatsLeft, Meter meter) {
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return attacking ? Scores.isWin(verdict) : Scores.isLoss(verdict);
    }
    boolean blocking = Tactics.neededBlock(position) != Tactics.NO_CELL;
    boolean goesOn = blocking || (attacking ? threatsLeft > 0 : Tactics.isThreatened(position));
    if (!goesOn || position.ply() + 2 >= Scores.MAX_PLY) {
      return false;
    }
    MoveList moves = lists.current();
    moves.generate(Tactics.NO_CELL, false);
    if (attacking && !blocking) {
      moves.retain(cell -> position.threat(cell, position.side()) != Threats.NONE);
    }
    while (moves.hasNext()) {
      int left = attacking && !blocking ? threatsLeft - 1 : threatsLeft;
      if (winsAfter(moves.next(), attacking, left, meter) == attacking) {
        return attacking;
      }
    }
    return !attacking;
  }

  private boolean winsAfter(int move, boolean attacking, int threatsLeft, Meter meter) {
    if (!meter.trySpend(1)) {
      return false;
    }
    int before = played.size();
    played.add(move);
    position.play(move);
    boolean won = attackerWins(!attacking, threatsLeft, meter);
    position.undo();
    if (!won) {
      played.truncate(before);
    }
    return won;
  }
}
