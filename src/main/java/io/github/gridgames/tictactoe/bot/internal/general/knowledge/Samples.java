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
import java.util.function.UnaryOperator;

/**
 * Some random games, and what they show of a rule. That steers a search, and proves nothing. Not
 * thread-safe.
 */
final class Samples {
  private final InProgress start;

  /** Each game's states. */
  private final List<List<GameState>> games = new ArrayList<>();

  private final List<Won> wins = new ArrayList<>();
  private final BitSet played = new BitSet();
  private final BitSet changed = new BitSet();
  private final BitSet turnLengths = new BitSet();
  private boolean marksStay = true;
  private boolean anyCell = true;
  private final List<List<Symmetry>> symmetries = List.of(new ArrayList<>(), new ArrayList<>());
  private int symmetriesTried;

  Samples(InProgress start) {
    this.start = start;
  }

  /** Plays until there are so many games. One counts only if the budget covers it. */
  void playUpTo(int count, MeteredRules rules) {
    while (games.size() < count && !rules.meter().isExhausted()) {
      addGame(rules);
    }
  }

  private void addGame(MeteredRules rules) {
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
      note(state, next, rules);
      states.add(next);
    }
    games.add(states);
    if (next instanceof Won won) {
      wins.add(won);
    }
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

  /** The moves of every turn after the first, if they agree and only add marks; else 0. */
  int turnLengthOfAdding() {
    return marksStay && turnLengths.cardinality() == 1 ? turnLengths.length() - 1 : 0;
  }

  /** Whether every empty cell was a legal move. */
  boolean allowsAnyCell() {
    return anyCell;
  }

  /** The cells that moves filled but nobody played, as the boxes of dots and boxes. */
  BitSet prizes() {
    BitSet prizes = (BitSet) changed.clone();
    prizes.andNot(played);
    // In a few games any cell may go unplayed by chance, but not a tenth of them.
    return 10 * prizes.cardinality() > changed.cardinality() ? prizes : new BitSet();
  }

  /** Whether at least so many thirds of the wins came with a set that is filled as it should be. */
  boolean areExplainedBy(WinningSets sets, int thirds) {
    int explained = 0;
    for (Won won : wins) {
      Mark owner = sets.areLosing() ? won.winner().opponent() : won.winner();
      explained += !sets.patch().isWhole() || sets.isFilled(won.board(), owner) ? 1 : 0;
    }
    return 3 * explained >= thirds * wins.size() && !outlast(sets);
  }

  /** Whether every game went on with a set filled, as any one mark is where capturing all wins. */
  boolean outlast(WinningSets sets) {
    return games.stream()
        .map(game -> game.get(game.size() - 2).board())
        .allMatch(board -> sets.isFilled(board, Mark.X) || sets.isFilled(board, Mark.O));
  }

  /** The cells in which it matters that there is a mark, but not whose: all but prizes, or none. */
  BitSet colorless(MeteredRules rules) {
    BitSet cells = new BitSet();
    cells.set(0, rules.size());
    cells.andNot(prizes());
    boolean alike = 2 * wins.size() >= games.size();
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
    boolean longTurns = turnLengths.cardinality() == 1 && !turnLengths.get(1);
    return alike && !longTurns ? cells : new BitSet();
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

  /** The symmetries that keep the colors, and those that swap them, as far as the budget goes. */
  List<List<Symmetry>> symmetries(MeteredRules rules) {
    int kinds = start.board().rows() == start.board().cols() ? 16 : 8;
    for (; symmetriesTried < kinds && !rules.meter().isExhausted(); symmetriesTried++) {
      int kind = symmetriesTried;
      Symmetry symmetry = new Symmetry((kind & 8) != 0, (kind & 4) != 0, (kind & 2) != 0);
      if (kind == 0 || rules.suppose(() -> isSymmetric(symmetry, kind % 2 == 1, rules), false)) {
        symmetries.get(kind % 2).add(symmetry);
      } else if (rules.meter().isExhausted()) {
        break;
      }
    }
    return symmetries;
  }

  /** Whether every game goes the same way on a turned board, perhaps with the colors swapped. */
  private boolean isSymmetric(Symmetry symmetry, boolean swapped, MeteredRules rules) {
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

  /** Whether the images of a game's moves, on a made-up board, give the same turns and end. */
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
      if (!(twin instanceof InProgress before) || rules.isSpent() || !rules.allows(before, move)) {
        return false;
      }
      twin = rules.play(before, move);
      if (standingOf(twin) != (swapped ? -1 : 1) * standingOf(next)) {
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
