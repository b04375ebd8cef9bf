/**
 * For testing rules, variants, bots and placers of your own: a contract for each that a test class
 * implements, jqwik arbitraries, and AssertJ assertions whose failures draw the board. It needs
 * jqwik and AssertJ on the test class path.
 */
package io.github.gridgames.testkit;
