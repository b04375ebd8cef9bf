package io.github.gridgames;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.internal.JsonMap;
import java.util.Map;
import java.util.Optional;

/** A move that the rules refuse. The game is as it was; each subclass names one cause. */
public class IllegalMove extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates the refusal.
   *
   * @param message a sentence that a player can be shown
   */
  public IllegalMove(String message) {
    super(message);
  }

  /**
   * Gives the refusal as plain values, for JSON. Jackson calls this by itself.
   *
   * @return the class's simple name as {@code error}, the {@code message}, and the subclass's
   *     values under the names of their accessors
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public Map<String, Object> toMap() {
    // The library's own refusals spell their names out, as a shrinker renames classes.
    return new JsonMap()
        .put("error", getClass() == IllegalMove.class ? "IllegalMove" : getClass().getSimpleName())
        .put("message", Optional.ofNullable(getMessage()))
        .build();
  }
}
