package io.github.gridgames.testkit;

import java.util.List;
import java.util.function.Predicate;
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
 * Shows a check as skipped where the test class makes no such promise. jqwik fails a property whose
 * assumption discards every try, and its own hook for skipping would ask before the test's set-up.
 */
abstract class SkipUnless implements AroundPropertyHook, AroundTryHook {
  static final class TakesWins extends SkipUnless {
    TakesWins() {
      super("takesWins", test -> ((MoveStrategyContract) test).takesWins());
    }
  }

  static final class IsSymmetric extends SkipUnless {
    IsSymmetric() {
      super("isSymmetric", test -> ((WinStrategyContract) test).isSymmetric());
    }
  }

  static final class TreatsMarksAlike extends SkipUnless {
    TreatsMarksAlike() {
      super("treatsMarksAlike", test -> ((WinStrategyContract) test).treatsMarksAlike());
    }
  }

  static final class PromisesOpening extends SkipUnless {
    PromisesOpening() {
      super("promisesOpening", test -> ((MinePlacerContract) test).placer().promisesOpening());
    }
  }

  private final String promise;
  private final Predicate<Object> isMadeBy;

  private SkipUnless(String promise, Predicate<Object> isMadeBy) {
    this.promise = promise;
    this.isMadeBy = isMadeBy;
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
    return isMadeBy.test(context.testInstance())
        ? result
        : result.mapToAborted(new TestAbortedException(promise + "() is false"));
  }
}
