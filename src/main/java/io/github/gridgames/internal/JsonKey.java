package io.github.gridgames.internal;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.annotation.Retention;

/**
 * Marks a record's component as a key that Jackson must find, where it would otherwise read 0. The
 * nested marks also name their key, which Jackson needs to read a record that Android has made into
 * a class. The settings stand here because on an exported type they would draw a warning from the
 * compiler of every user who lacks Jackson.
 */
@Retention(RUNTIME)
@JacksonAnnotationsInside
@JsonProperty(required = true)
@JsonSetter(nulls = Nulls.FAIL)
public @interface JsonKey {
  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "row", required = true)
  @JsonSetter(nulls = Nulls.FAIL)
  @interface Row {}

  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "col", required = true)
  @JsonSetter(nulls = Nulls.FAIL)
  @interface Col {}

  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "kind", required = true)
  @interface Kind {}

  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "cell", required = true)
  @interface ClickedCell {}

  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "millis", required = true)
  @JsonSetter(nulls = Nulls.FAIL)
  @interface Millis {}

  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "rows", required = true)
  @JsonSetter(nulls = Nulls.FAIL)
  @interface Rows {}

  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "cols", required = true)
  @JsonSetter(nulls = Nulls.FAIL)
  @interface Cols {}

  @Retention(RUNTIME)
  @JacksonAnnotationsInside
  @JsonProperty(value = "mineCount", required = true)
  @JsonSetter(nulls = Nulls.FAIL)
  @interface MineCount {}
}
