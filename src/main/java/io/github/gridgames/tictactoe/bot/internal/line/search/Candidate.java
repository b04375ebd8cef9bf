package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Cell;

/**
 * A legal move as it looks without a search.
 *
 * @param move the cell
 * @param urgency how likely it is to be the best, in hundredths of a natural logarithm of the odds
 */
public record Candidate(Cell move, int urgency) {}
