package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.internal.contract.Resource;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternFile;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.variant.Ultimate;
import java.io.DataInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The patterns in the jar, for the built-in variants on their usual boards. Each file is a stored
 * evaluator, after its length.
 */
final class ShippedPatterns implements Resource.Parser<Patterns> {
  private static final int PENTE_SIZE = 19;

  // A class for each, so that a game loads only its own.

  private static final class OfUltimate {
    static final Resource<Patterns> FILE =
        new Resource<>("ultimate.patterns", new ShippedPatterns());
  }

  private static final class OfPente {
    static final Resource<Patterns> FILE = new Resource<>("pente.patterns", new ShippedPatterns());
  }

  private ShippedPatterns() {}

  /** Null for other rules and boards, and under misère, which is another game. */
  static @Nullable Patterns of(RuleDescriptor rule, Board board) {
    if (rule.misere() || board.rows() != board.cols()) {
      return null;
    } else if (rule.core() instanceof Ultimate) {
      return OfUltimate.FILE.get();
    }
    return rule.isPente() && board.rows() == PENTE_SIZE ? OfPente.FILE.get() : null;
  }

  @Override
  public Patterns parse(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return PatternFile.read(bytes).patterns();
  }
}
