package io.github.gridgames.minesweeper.solver.internal.proof;

import java.util.List;

/**
 * A sure step as a player would take it, building on the mines already found.
 *
 * @param step its proof, given those mines
 * @param mines the proved flags and exploded mines that the step builds on, in ascending order
 * @param flagFree a proof of the same cell that needs no flag
 */
public record Lesson(Proof step, List<Integer> mines, Proof flagFree) {}
