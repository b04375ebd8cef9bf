package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternLayout.Table;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternLayout.Tuple;
import io.github.gridgames.tictactoe.internal.board.PackedMarks;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.zip.CRC32;

/**
 * Trained patterns as they are stored, which docs/bots.md specifies. The bytes hold the whole
 * layout, so a later release may lay patterns out in another way and still read these. Immutable.
 *
 * @param board where the games of the fingerprint begin
 * @param first who moves first in them
 * @param fingerprint tells the game from others
 */
public record PatternFile(
    Board board, Mark first, long fingerprint, long seed, long games, Patterns patterns) {
  /** "GGEV", for a Grid Games evaluator. */
  private static final int MAGIC = 0x47474556;

  private static final int VERSION = 1;
  private static final int MOST_BYTES = 32 << 20;

  /** Limits on what a few bytes can make the reader build. */
  private static final int MOST_ENTRIES = 1 << 20;

  private static final int MOST_SHUFFLES = 16;

  /** The random moves of a fingerprint, and the most of one game. */
  private static final int MOVES = 2_000;

  private static final int MOVES_OF_A_GAME = 400;

  /** A hash of how some random games go. Stored bytes hold it, so it may never change. */
  private static long fingerprintOf(GameState start) {
    SplitMix random = new SplitMix(0);
    long hash = 0;
    GameState next = start;
    for (int move = 0; move < MOVES && start instanceof InProgress first; move++) {
      InProgress state =
          next instanceof InProgress on && on.moves().size() < MOVES_OF_A_GAME ? on : first;
      List<Cell> legal = state.legalMoves();
      next = state.play(legal.get(random.nextInt(legal.size())));
      hash = SplitMix.hash(hash + legal.size());
      hash = SplitMix.hash(hash + next.board().count(Mark.X));
      hash = SplitMix.hash(hash + next.board().count(Mark.O));
      hash = SplitMix.hash(hash + Samples.standingOf(next));
    }
    return hash;
  }

  /** Refuses a state of another size or game. */
  public void checkIsFor(InProgress state) {
    patterns.checkFits(state.board());
    String refusal = "The evaluator was trained for another game than " + state.rules();
    long theirs;
    try {
      theirs = fingerprintOf(new Game(board, state.rules(), first).state());
    } catch (IllegalArgumentException | IllegalStateException otherStart) {
      throw new IllegalArgumentException(refusal, otherStart);
    }
    if (theirs != fingerprint) {
      throw new IllegalArgumentException(refusal);
    }
  }

  /** The bytes of patterns for the game that has this start. */
  public static byte[] write(InProgress start, long seed, long games, Patterns patterns) {
    Board board = start.board();
    PatternLayout layout = patterns.layout;
    ByteBuffer out = ByteBuffer.allocate(mostBytes(patterns));
    out.putInt(MAGIC).putInt(VERSION).putChar((char) board.rows()).putChar((char) board.cols());
    out.put((byte) MeteredRules.sideOf(start.turn()));
    out.putLong(fingerprintOf(start)).putLong(seed).putLong(games);
    for (int cell = 0; cell < board.rows() * board.cols(); cell++) {
      Optional<Mark> mark = board.markAt(new Cell(cell / board.cols(), cell % board.cols()));
      int code = mark.map(MeteredRules::sideOf).orElse(-1) + 1;
      out.put((byte) (code + (layout.colorless.get(cell) ? 4 : 0)));
    }
    out.putInt(layout.tables.size());
    for (Table table : layout.tables) {
      out.put((byte) table.length()).put((byte) table.shuffles().size());
      table.shuffles().forEach(order -> Arrays.stream(order).forEach(at -> out.put((byte) at)));
    }
    for (List<Tuple> tuples : layout.tuples) {
      out.putInt(tuples.size());
      for (Tuple tuple : tuples) {
        out.putInt(tuple.table());
        Arrays.stream(tuple.cells()).forEach(cell -> out.putChar((char) cell));
      }
    }
    out.putInt(layout.tiles.length);
    Arrays.stream(layout.tiles).forEach(out::putInt);
    for (short[] lane : patterns.weights) {
      boolean used = !Arrays.equals(lane, new short[lane.length]);
      out.put((byte) (used ? 1 : 0));
      for (int weight = 1; used && weight < lane.length; weight++) {
        out.putShort(lane[weight]);
      }
    }
    out.putInt(checksumOf(out.array(), out.position()));
    return Arrays.copyOf(out.array(), out.position());
  }

  /** The head, the tiles and each table take at most 256 bytes, a tuple 22 and a weight 2. */
  private static int mostBytes(Patterns patterns) {
    PatternLayout layout = patterns.layout;
    int tuples = layout.tuples.get(0).size() + layout.tuples.get(1).size();
    int weights = Arrays.stream(patterns.weights).mapToInt(lane -> lane.length).sum();
    return 256 * (2 + layout.tables.size()) + 22 * tuples + layout.rows * layout.cols + 2 * weights;
  }

  /** Throws {@link IllegalArgumentException} with the cause. */
  public static PatternFile read(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    check(
        bytes.length <= MOST_BYTES,
        "there are " + bytes.length + ", past the limit of " + MOST_BYTES);
    check(bytes.length >= 3 * Integer.BYTES && in.getInt() == MAGIC, "they do not begin as one");
    int version = in.getInt();
    check(
        version == VERSION, "they have version " + version + ", and this release reads " + VERSION);
    int end = bytes.length - Integer.BYTES;
    check(in.getInt(end) == checksumOf(bytes, end), "they are damaged or cut short");
    try {
      PatternFile file = readBody(in);
      check(in.position() == end, "they are damaged, as their length is wrong");
      return file;
    } catch (BufferUnderflowException cutShort) {
      throw new IllegalArgumentException(
          "These bytes are no evaluator: they end too soon", cutShort);
    }
  }

  private static PatternFile readBody(ByteBuffer in) {
    int rows = within(in.getChar(), 1, PackedMarks.MAX_SIDE);
    int cols = within(in.getChar(), 1, PackedMarks.MAX_SIDE);
    Mark first = MeteredRules.markOf(within(in.get(), 0, 1));
    long fingerprint = in.getLong();
    long seed = in.getLong();
    long games = in.getLong();
    check(games >= 0, "they are damaged, with " + games + " games");
    Board board = new Board(rows, cols);
    BitSet colorless = new BitSet();
    for (Cell cell : board.emptyCells()) {
      int code = within(in.get(), 0, 6);
      int mark = within(code % 4, 0, 2);
      colorless.set(cell.row() * cols + cell.col(), code >= 4);
      board = mark == 0 ? board : board.place(cell, MeteredRules.markOf(mark - 1));
    }
    List<Table> tables = readTables(in);
    List<List<Tuple>> tuples =
        List.of(readTuples(in, tables, rows * cols), readTuples(in, tables, rows * cols));
    int fewest = Math.min(tuples.get(0).size(), tuples.get(1).size());
    int[] tiles = distinct(within(in.getInt(), 0, Long.SIZE), fewest - 1, in::getInt);
    PatternLayout layout = new PatternLayout(board, colorless, tables, tuples, tiles);
    short[][] weights = layout.newWeights();
    for (short[] lane : weights) {
      for (int weight = in.get() == 0 ? lane.length : 1; weight < lane.length; weight++) {
        lane[weight] = in.getShort();
      }
    }
    return new PatternFile(board, first, fingerprint, seed, games, new Patterns(layout, weights));
  }

  private static List<Table> readTables(ByteBuffer in) {
    List<Table> tables = new ArrayList<>();
    int entries = 0;
    for (int left = within(in.getInt(), 0, 1 << 16); left > 0; left--) {
      int length = within(in.get(), 1, PatternLayout.LONGEST);
      entries = within(entries + PatternLayout.power(length), 0, MOST_ENTRIES);
      List<int[]> shuffles = new ArrayList<>();
      for (int count = within(in.get(), 0, MOST_SHUFFLES); count > 0; count--) {
        shuffles.add(distinct(length, length - 1, in::get));
      }
      tables.add(new Table(length, shuffles));
    }
    return tables;
  }

  private static List<Tuple> readTuples(ByteBuffer in, List<Table> tables, int cells) {
    List<Tuple> tuples = new ArrayList<>();
    for (int left = within(in.getInt(), 0, 16 * cells + (1 << 14)); left > 0; left--) {
      int table = within(in.getInt(), 0, tables.size() - 1);
      tuples.add(new Tuple(table, distinct(tables.get(table).length(), cells - 1, in::getChar)));
    }
    return tuples;
  }

  private static int[] distinct(int count, int most, IntSupplier in) {
    IntList numbers = new IntList(count);
    while (numbers.size() < count) {
      int number = within(in.getAsInt(), 0, most);
      check(!numbers.contains(number), "they are damaged, as a pattern holds a cell twice");
      numbers.add(number);
    }
    return numbers.toArray();
  }

  private static int within(int number, int least, int most) {
    if (number < least || number > most) {
      check(false, "they are damaged, with " + number + " outside " + least + " to " + most);
    }
    return number;
  }

  private static void check(boolean holds, String cause) {
    if (!holds) {
      throw new IllegalArgumentException("These bytes are no evaluator: " + cause);
    }
  }

  private static int checksumOf(byte[] bytes, int length) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, length);
    return (int) sum.getValue();
  }
}
