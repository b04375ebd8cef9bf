package io.github.gridgames.testkit;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import net.jqwik.api.Reporter;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import org.opentest4j.TestAbortedException;

/**
 * Ties a check to the method of the test class that promises it. Without the promise the check
 * shows as skipped, and with it a failure says how to take the promise back. jqwik fails a property
 * whose assumption discards every try, and its own hook for skipping would ask before the test's
 * set-up.
 */
abstract class Promise implements AroundPropertyHook, AroundTryHook {
  static final class TakesWins extends Promise {
    TakesWins() {
      super("takesWins", test -> ((MoveStrategyContract) test).takesWins());
    }
  }

  static final class PlaysOutOfTurn extends Promise {
    PlaysOutOfTurn() {
      super("playsOutOfTurn", test -> ((MoveStrategyContract) test).playsOutOfTurn());
    }
  }

  static final class IsSymmetric extends Promise {
    IsSymmetric() {
      super("isSymmetric", test -> ((RulesContract) test).isSymmetric());
    }
  }

  static final class TreatsMarksAlike extends Promise {
    TreatsMarksAlike() {
      super("treatsMarksAlike", test -> ((RulesContract) test).treatsMarksAlike());
    }
  }

  static final class IsWonByChance extends Promise {
    IsWonByChance() {
      super("isWonByChance", test -> ((RulesContract) test).isWonByChance());
    }
  }

  static final class EndsOnAWonBoard extends Promise {
    EndsOnAWonBoard() {
      super("endsOnAWonBoard", test -> ((VariantContract) test).endsOnAWonBoard());
    }
  }

  static final class PromisesOpening extends Promise {
    PromisesOpening() {
      super("promisesOpening", test -> ((MinePlacerContract) test).placer().promisesOpening());
    }
  }

  /** Always made, but about a board that the test class may choose. */
  static final class FitsTheBoard extends Promise {
    FitsTheBoard() {
      super("emptyBoard", test -> true);
    }

    @Override
    String wayOut() {
      return "If the rules are for another board, override emptyBoard().";
    }
  }

  /** Always made, but about grids and counts that the test class may choose. */
  static final class FitsTheGrids extends Promise {
    FitsTheGrids() {
      super("grids", test -> true);
    }

    @Override
    String wayOut() {
      return "If the placer is not meant for this request, override grids() or maxMines(grid).";
    }
  }

  private final String method;
  private final Predicate<Object> isMadeBy;

  private Promise(String method, Predicate<Object> isMadeBy) {
    this.method = method;
    this.isMadeBy = isMadeBy;
  }

  String wayOut() {
    return "If this is by design, override " + method + "() to return false.";
  }

  @Override
  public TryExecutionResult aroundTry(
      TryLifecycleContext context, TryExecutor attempt, List<Object> parameters) {
    return isMadeBy.test(context.testInstance())
        ? attempt.execute(parameters)
        : TryExecutionResult.satisfied(/* shouldPropertyFinishEarly= */ true);
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    PropertyExecutionResult result = property.execute();
    if (result.status() == PropertyExecutionResult.Status.FAILED) {
      Throwable failure = result.throwable().orElseThrow();
      String message =
          failure instanceof AssertionError ? failure.getMessage() : failure.toString();
      return result.mapToFailed(new AssertionError(message + "\n" + wayOut(), failure));
    }
    if (isMadeBy.test(context.testInstance())) {
      return result;
    }
    context.wrapReporter(reporter -> new Silence());
    return result.mapToAborted(new TestAbortedException(method + "() is false"));
  }

  /** jqwik would print a skipped check at length, as it does a failed one. */
  private static final class Silence implements Reporter {
    @Override
    public void publishValue(String key, String value) {}

    @Override
    public void publishReport(String key, Object object) {}

    @Override
    public void publishReports(String key, Map<String, Object> objects) {}
  }
}
