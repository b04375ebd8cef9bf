package io.github.gridgames.minesweeper.solver.internal.proof;

import static java.util.stream.Collectors.toList;

import java.util.List;

/**
 * A sure step, and what proves it.
 *
 * @param cell the covered cell
 * @param mine what it holds
 * @param clues the open cells that prove it, in ascending order
 * @param usesTotal whether the proof needs the mine total too
 */
public record Proof(int cell, boolean mine, List<Integer> clues, boolean usesTotal) {
  public Proof {
    clues = clues.stream().sorted().collect(toList());
  }
}
