package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Some random games, and what they show of a rule. That steers a search, and proves nothing. Not
 * thread-safe.
 */
public final class Samples {
  private final InProgress start;

  /** Each game's states. */
  private final List<List<GameState>> games = new ArrayList<>();

  private final BitSet played = new BitSet();
  private final BitSet changed = new BitSet();
  private final BitSet turnLengths = new BitSet();
  private boolean marksStay = true;
  private boolean anyCell = true;

  public Samples(InProgress start) {
    this.start = start;
  }

  public int count() {
    return games.size();
  }

  /** Plays one more game, which counts only if the budget covers it. */
  public void addGame(MeteredRules rules) {
    RandomPlay random = new RandomPlay(rules, start, games.size());
    SplitMix picks = new SplitMix(games.size());
    List<GameState> states = new ArrayList<>(List.of(start));
    GameState next = start;
    while (next instanceof InProgress state && states.size() <= random.longestGame()) {
      List<Cell> empty = state.board().emptyCells();
      anyCell &=
          !empty.isEmpty()
              && rules.allows(state, rules.indexOf(empty.get(picks.nextInt(empty.size()))));
      next = rules.play(state, random.moveIn(state));
      if (rules.isSpent()) {
        return;
      }
      states.add(next);
    }
    for (int i = 1; i < states.size(); i++) {
      note((InProgress) states.get(i - 1), states.get(i), rules);
    }
    games.add(states);
  }

  private void note(InProgress before, GameState after, MeteredRules rules) {
    Cell move = after.lastMove().orElseThrow();
    played.set(rules.indexOf(move));
    after.board().changesSince(before.board()).forEach(cell -> changed.set(rules.indexOf(cell)));
    marksStay &=
        before.board().isEmpty(move)
            && after.board().equals(before.board().place(move, before.turn()));
    boolean firstTurn = before.moves().size() - start.moves().size() <= before.movesInTurn();
    if (after instanceof InProgress next && next.movesInTurn() == 0 && !firstTurn) {
      turnLengths.set(before.movesInTurn() + 1);
    }
  }

  /** The moves of every turn after the first, or 0 if they differ. */
  public int turnLength() {
    return turnLengths.cardinality() == 1 ? turnLengths.length() - 1 : 0;
  }

  /** Whether every move did no more than add the mover's mark. */
  public boolean marksStay() {
    return marksStay;
  }

  /** Whether every empty cell was a legal move. */
  public boolean allowsAnyCell() {
    return anyCell;
  }

  /** The cells that moves filled but nobody played, as the boxes of dots and boxes. */
  public BitSet prizes() {
    BitSet prizes = (BitSet) changed.clone();
    prizes.andNot(played);
    // In a few games any cell may go unplayed by chance, but not a tenth of them.
    return 10 * prizes.cardinality() > changed.cardinality() ? prizes : new BitSet();
  }

  /** The games that were won, as they ended. */
  public List<Won> wins() {
    List<Won> wins = new ArrayList<>();
    for (List<GameState> game : games) {
      if (game.get(game.size() - 1) instanceof Won won) {
        wins.add(won);
      }
    }
    return wins;
  }

  /** The cells in which it matters that there is a mark, but not whose: all but prizes, or none. */
  public BitSet colorless(MeteredRules rules) {
    BitSet cells = new BitSet();
    cells.set(0, rules.size());
    cells.andNot(prizes());
    boolean alike = 2 * wins().size() >= games.size();
    for (int i = 0; i < games.size() && alike; i++) {
      List<GameState> game = games.get(i);
      int half = game.size() / 2;
      if (game.get(half) instanceof InProgress state && state.movesInTurn() == 0) {
        Board board = recolored(state.board(), cells, rules, new SplitMix(i));
        alike = goesAlike(game.subList(half, game.size()), board, move -> move, false, rules);
      } else {
        alike = game.size() > 2;
      }
    }
    return alike && turnLength() < 2 ? cells : new BitSet();
  }

  /** Deals the marks out anew, as some rules read the counts. */
  private static Board recolored(Board board, BitSet among, MeteredRules rules, SplitMix random) {
    int[] marked = among.stream().filter(move -> !board.isEmpty(rules.cellAt(move))).toArray();
    int[] shuffled = marked.clone();
    random.sampleToFront(shuffled, shuffled.length, shuffled.length);
    Board dealt = board;
    for (int i = 0; i < marked.length; i++) {
      Mark mark = board.markAt(rules.cellAt(shuffled[i])).orElseThrow();
      dealt = dealt.with(rules.cellAt(marked[i]), mark);
    }
    return dealt;
  }

  /** Whether every game goes the same way on a turned board, perhaps with the colors swapped. */
  public boolean keep(Symmetry symmetry, boolean swapped, MeteredRules rules) {
    Board board = start.board();
    Board image = new Board(board.rows(), board.cols());
    for (Mark mark : Mark.values()) {
      for (Cell cell : board.cellsOf(mark)) {
        image = image.place(symmetry.apply(cell, board), swapped ? mark.opponent() : mark);
      }
    }
    boolean alike = true;
    for (int i = 0; i < games.size() && alike; i++) {
      alike = goesAlike(games.get(i), image, move -> symmetry.apply(move, board), swapped, rules);
    }
    return alike;
  }

  /** Plays the image of a game's moves from another board. */
  private static boolean goesAlike(
      List<GameState> game,
      Board board,
      UnaryOperator<Cell> image,
      boolean swapped,
      MeteredRules rules) {
    Mark first = ((InProgress) game.get(0)).turn();
    GameState twin = rules.startAt(board, swapped ? first.opponent() : first).orElse(null);
    for (GameState next : game.subList(1, game.size())) {
      int move = rules.indexOf(image.apply(next.lastMove().orElseThrow()));
      if (!(twin instanceof InProgress before) || rules.isSpent()) {
        return false;
      }
      Optional<GameState> played =
          rules.suppose(
              () ->
                  rules.allows(before, move)
                      ? Optional.of(rules.play(before, move))
                      : Optional.empty(),
              Optional.empty());
      twin = played.orElse(before);
      if (played.isEmpty() || standingOf(twin) != (swapped ? -1 : 1) * standingOf(next)) {
        return false;
      }
    }
    return true;
  }

  /** Who is to move or has won, with a sign that changes with the colors. */
  static int standingOf(GameState state) {
    if (state instanceof InProgress going) {
      return going.turn() == Mark.X ? 1 : -1;
    }
    return state instanceof Won won ? (won.winner() == Mark.X ? 2 : -2) : 0;
  }
}
