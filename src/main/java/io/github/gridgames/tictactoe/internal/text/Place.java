package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import org.jspecify.annotations.Nullable;

/**
 * Where something was read.
 *
 * @param text the text, or null if a program made it
 * @param offset its place there, or that of blanks before it
 */
public record Place(@Nullable Text text, int offset) {
  public static final Place NOWHERE = new Place(null, 0);

  /** An {@link UnreadableText} if there is a text. */
  IllegalArgumentException refusal(String reason) {
    return text == null
        ? new IllegalArgumentException("In this record, " + reason)
        : text.error(text.skipBlanks(offset), reason);
  }
}
