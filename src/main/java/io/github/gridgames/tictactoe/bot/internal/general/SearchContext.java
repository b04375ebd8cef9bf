package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import org.jspecify.annotations.Nullable;

/** What the searches of one loop share. The counts are null where no sets are known. */
record SearchContext(
    MeteredRules rules,
    TranspositionTable table,
    MoveRecords records,
    GameKnowledge known,
    @Nullable SetCounts counts) {
  SearchContext(
      MeteredRules rules, TranspositionTable table, MoveRecords records, GameKnowledge known) {
    this(rules, table, records, known, known.hasSets() ? new SetCounts(known) : null);
  }
}
