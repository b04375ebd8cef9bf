package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestExecutionResult.Status;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs a test class from within a test, as a user's build would. */
final class TestRuns implements TestExecutionListener {
  private final List<String> failures = new ArrayList<>();
  private final List<String> skips = new ArrayList<>();
  private int tests;

  private TestRuns() {}

  /** The name and the message of each test that failed. */
  static List<String> failures(Class<?> testClass) {
    return run(testClass).failures;
  }

  /** The name and the message of each test that was skipped. */
  static List<String> skips(Class<?> testClass) {
    return run(testClass).skips;
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    tests += test.isTest() ? 1 : 0;
    if (result.getStatus() != Status.SUCCESSFUL) {
      String report = test.getDisplayName() + ": " + result.getThrowable().orElseThrow();
      (result.getStatus() == Status.FAILED ? failures : skips)
          .add(report.replace(System.lineSeparator(), "\n"));
    }
  }

  private static TestRuns run(Class<?> testClass) {
    TestRuns run = new TestRuns();
    PrintStream console = System.out;
    // jqwik reports each failure at length, and here failures are what is hoped for.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(DiscoverySelectors.selectClass(testClass))
                  .build(),
              run);
    } finally {
      System.setOut(console);
    }
    assertThat(run.tests).as("the tests run in %s", testClass).isPositive();
    return run;
  }
}
