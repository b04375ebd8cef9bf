package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;

/**
 * The order in which to count a component's groups. A clue is live from its first group to its
 * last, and the work grows exponentially with the clues live at once; so the sweep starts at one
 * end, and always finishes the live clue that brings in the fewest new ones.
 */
final class Sweep {
  private final Component component;
  private final IntList order;
  private final boolean[] placed;
  private final boolean[] started;
  private final int[] groupsLeft;
  private final int[] seenIn;
  private final IntList live = new IntList();
  private int look;
  private int width;

  /** Clues are numbered in the order of a breadth-first walk, so the last is at a far end. */
  Sweep(Component component, Meter meter) {
    this.component = component;
    order = new IntList(component.groupCount());
    placed = new boolean[component.groupCount()];
    started = new boolean[component.clueCount()];
    groupsLeft = new int[component.clueCount()];
    seenIn = new int[component.clueCount()];
    for (int clue = 0; clue < groupsLeft.length; clue++) {
      groupsLeft[clue] = component.groupsOf(clue).length;
    }
    for (int clue = component.clueCount() - 1; clue >= 0; clue = cheapestLiveClue()) {
      meter.spend(live.size() / 8);
      finish(clue);
    }
  }

  int groupAt(int step) {
    return order.get(step);
  }

  /** The most clues that are live at once. */
  int width() {
    return width;
  }

  private void finish(int clue) {
    for (int group = nextGroupOf(clue); group >= 0; group = nextGroupOf(clue)) {
      placed[group] = true;
      order.add(group);
      for (int touched : component.cluesOf(group)) {
        groupsLeft[touched]--;
        if (!started[touched]) {
          started[touched] = true;
          live.add(touched);
        }
      }
      width = Math.max(width, live.size());
    }
    int kept = 0;
    for (int i = 0; i < live.size(); i++) {
      if (groupsLeft[live.get(i)] > 0) {
        live.set(kept++, live.get(i));
      }
    }
    live.truncate(kept);
  }

  /** Groups that start no clue go first, as they only narrow what is live. */
  private int nextGroupOf(int clue) {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int group : component.groupsOf(clue)) {
      if (!placed[group]) {
        look++;
        int fresh = freshClues(group);
        if (fresh < fewest) {
          fewest = fresh;
          best = group;
        }
      }
    }
    return best;
  }

  private int cheapestLiveClue() {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int i = 0; i < live.size() && fewest > 0; i++) {
      int fresh = 0;
      look++;
      for (int group : component.groupsOf(live.get(i))) {
        fresh += placed[group] ? 0 : freshClues(group);
      }
      if (fresh < fewest) {
        fewest = fresh;
        best = live.get(i);
      }
    }
    return best;
  }

  /** The group's clues that are not started, nor counted since {@link #look} last went up. */
  private int freshClues(int group) {
    int fresh = 0;
    for (int clue : component.cluesOf(group)) {
      fresh += started[clue] || seenIn[clue] == look ? 0 : 1;
      seenIn[clue] = look;
    }
    return fresh;
  }
}
