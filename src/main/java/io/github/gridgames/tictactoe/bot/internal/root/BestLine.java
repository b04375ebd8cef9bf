package io.github.gridgames.tictactoe.bot.internal.root;

import io.github.gridgames.Cell;
import java.util.List;

/**
 * One of a search's answers.
 *
 * @param moves the expected play; for a proved win or loss, to the end of the game
 * @param points what the side to move can expect, from 0 to 1
 * @param proved whether those are certain
 */
public record BestLine(List<Cell> moves, double points, boolean proved) {}
