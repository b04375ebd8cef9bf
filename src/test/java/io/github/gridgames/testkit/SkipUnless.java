package io.github.gridgames.testkit;

import java.util.function.Predicate;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.MethodLifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;

/**
 * Shows a check as skipped where the test class makes no such promise. An assumption inside a
 * property would not do: jqwik fails one that discards every try.
 */
abstract class SkipUnless implements SkipExecutionHook {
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

  private final String promise;
  private final Predicate<Object> isMadeBy;

  private SkipUnless(String promise, Predicate<Object> isMadeBy) {
    this.promise = promise;
    this.isMadeBy = isMadeBy;
  }

  @Override
  public SkipResult shouldBeSkipped(LifecycleContext context) {
    return isMadeBy.test(((MethodLifecycleContext) context).testInstance())
        ? SkipResult.doNotSkip()
        : SkipResult.skip(promise + "() is false");
  }
}
