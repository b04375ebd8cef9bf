package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network.CHANNELS;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.util.ArrayList;
import java.util.List;

/** Keeps a {@link Network}'s layers in step with a position, as far as they are asked for. */
final class NetworkEvaluation implements Evaluation {
  private static final int NEVER = -1;

  private final Network network;
  private final Position position;
  private final int firstSide;
  private final CellFeatures cells;
  private final Urgencies urgencies;

  /** The moves that {@link #cells} holds, of which the first few are still the position's. */
  private final IntList placed = new IntList();

  private int stillPlaced;

  /** The board's sums of features, X's first: at the root, and after each move that is summed. */
  private final List<int[]> sums = new ArrayList<>();

  private int summed;
  private final int[] values = new int[Head.VALUES];

  /** The plies for which the values and the urgencies were last made, unless undone. */
  private int valuesPly = NEVER;

  private int urgencyPly = NEVER;

  NetworkEvaluation(Network network, Position position) {
    this.network = network;
    this.position = position;
    firstSide = position.side();
    cells = new CellFeatures(network, position.grid());
    urgencies = new Urgencies(position, cells);
    int[] atRoot = new int[Head.SUMS];
    for (int cell = position.grid().first(); cell <= position.grid().last(); cell++) {
      for (int side = Position.X; side <= Position.O; side++) {
        if (position.holds(cell, side)) {
          cells.sumsAfter(cell, side, atRoot, atRoot);
          cells.place(cell, side);
        }
      }
    }
    sums.add(atRoot);
  }

  @Override
  public int estimate() {
    fillValues();
    return Scores.asEstimate(network.head(position).estimate(values, SCORE_SCALE));
  }

  @Override
  public int urgency(int cell) {
    if (urgencyPly != position.ply()) {
      fillValues();
      placeUpTo(position.ply());
      urgencies.prepare(network.head(position), values);
      urgencyPly = position.ply();
    }
    return urgencies.of(cell);
  }

  @Override
  public void backTo(int ply) {
    summed = Math.min(summed, ply);
    stillPlaced = Math.min(stillPlaced, ply);
    valuesPly = valuesPly > ply ? NEVER : valuesPly;
    urgencyPly = NEVER;
  }

  private void fillValues() {
    int ply = position.ply();
    if (valuesPly != ply) {
      for (; summed < ply; summed++) {
        sumMove(summed);
      }
      int mover = position.side();
      System.arraycopy(sums.get(ply), mover * CHANNELS, values, 0, CHANNELS);
      System.arraycopy(sums.get(ply), (1 - mover) * CHANNELS, values, CHANNELS, CHANNELS);
      network.head(position).fillUnits(values, Head.flagsOf(position));
      valuesPly = ply;
    }
  }

  private void sumMove(int ply) {
    if (sums.size() == ply + 1) {
      sums.add(new int[Head.SUMS]);
    }
    if (position.move(ply) == Position.PASS) {
      System.arraycopy(sums.get(ply), 0, sums.get(ply + 1), 0, Head.SUMS);
    } else {
      placeUpTo(ply);
      cells.sumsAfter(position.move(ply), sideAt(ply), sums.get(ply), sums.get(ply + 1));
    }
  }

  private void placeUpTo(int ply) {
    for (int keep = Math.min(stillPlaced, ply); placed.size() > keep; ) {
      int move = placed.removeLast();
      if (move != Position.PASS) {
        cells.lift(move, sideAt(placed.size()));
      }
    }
    while (placed.size() < ply) {
      int move = position.move(placed.size());
      if (move != Position.PASS) {
        cells.place(move, sideAt(placed.size()));
      }
      placed.add(move);
    }
    stillPlaced = ply;
  }

  private int sideAt(int ply) {
    return (firstSide + ply) & 1;
  }
}
