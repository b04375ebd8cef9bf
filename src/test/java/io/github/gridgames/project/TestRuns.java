package io.github.gridgames.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs a test class from within a test, as a user's build would. */
final class TestRuns {
  private TestRuns() {}

  /** The name and the message of each test that failed. */
  static List<String> failures(Class<?> testClass) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    PrintStream console = System.out;
    // jqwik reports each failure at length, and here failures are what is hoped for.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(DiscoverySelectors.selectClass(testClass))
                  .build(),
              listener);
    } finally {
      System.setOut(console);
    }
    assertThat(listener.getSummary().getTestsStartedCount())
        .as("the tests run in %s", testClass)
        .isPositive();
    return listener.getSummary().getFailures().stream()
        .map(
            failure -> failure.getTestIdentifier().getDisplayName() + ": " + failure.getException())
        .map(message -> message.replace(System.lineSeparator(), "\n"))
        .toList();
  }
}
