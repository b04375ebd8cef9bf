/**
 * What both games share: a cell, a budget for searches, and the exceptions.
 *
 * <pre>{@code
 * Cell topLeft = new Cell(0, 0);
 * Budget quick = Budget.of(Duration.ofMillis(100));
 * Budget repeatable = Budget.ofSteps(50_000);
 * }</pre>
 */
@NullMarked
package io.github.gridgames;

import org.jspecify.annotations.NullMarked;
