package io.github.gridgames.minesweeper.internal.text;

import io.github.gridgames.internal.Text;
import io.github.gridgames.minesweeper.Layout;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.function.Function;
import java.util.zip.CRC32;

/** The envelope of a share code: a versioned prefix, then URL-safe Base64 with a checksum. */
public final class ShareCode {
  private static final int MAX_LENGTH = 1 << 24;
  private static final String PREFIX = "ms1-";
  private static final String DAMAGED =
      "the checksum does not match: the code is cut short, or a character is wrong";

  private ShareCode() {}

  public static String write(byte[] payload) {
    ByteBuffer bytes = ByteBuffer.allocate(payload.length + Integer.BYTES);
    String code = PREFIX + encode(bytes.put(payload).putInt(checksum(payload)).array());
    return Text.written(code, MAX_LENGTH, "A share code");
  }

  /** The function refuses a payload with {@link IllegalArgumentException}. */
  public static Layout read(CharSequence source, Function<byte[], Layout> unpack) {
    Text text = new Text(source, MAX_LENGTH);
    int start = text.skipBlanks(0);
    checkPrefix(text, start);
    String body = bodyOf(text, start + PREFIX.length());
    // One character over a multiple of four holds no whole byte, and the decoder would throw.
    byte[] bytes = body.length() % 4 == 1 ? new byte[0] : Base64.getUrlDecoder().decode(body);
    // Encoding again exposes a wrong last character whose spare bits alone differ.
    if (bytes.length < Integer.BYTES || !encode(bytes).equals(body)) {
      throw text.error(start, DAMAGED);
    }
    byte[] payload = Arrays.copyOf(bytes, bytes.length - Integer.BYTES);
    if (ByteBuffer.wrap(bytes).getInt(payload.length) != checksum(payload)) {
      throw text.error(start, DAMAGED);
    }
    try {
      return unpack.apply(payload);
    } catch (IllegalArgumentException impossible) {
      throw text.error(start, "the code holds no layout. " + impossible.getMessage());
    }
  }

  private static void checkPrefix(Text text, int start) {
    String head = text.substring(start, Math.min(text.length(), start + PREFIX.length()));
    if (head.matches("ms([2-9].?|1[0-9])")) {
      throw text.error(
          start, "the code's format version is from a later release; this one reads version 1");
    } else if (!head.equals(PREFIX)) {
      throw text.error(
          start, "expected a code that begins '" + PREFIX + "', but found " + Text.quote(head));
    }
  }

  /** Blanks are dropped, as mail programs wrap long codes. */
  private static String bodyOf(Text text, int from) {
    StringBuilder body = new StringBuilder();
    for (int offset = from; offset < text.length(); offset++) {
      char c = text.charAt(offset);
      if (Text.isLetter(c) || Text.isDigit(c) || c == '-' || c == '_') {
        body.append(c);
      } else if (!Text.isBlank(c)) {
        throw text.error(offset, text.quote(offset) + " cannot be part of a code");
      }
    }
    return body.toString();
  }

  private static String encode(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }

  private static int checksum(byte[] payload) {
    CRC32 crc = new CRC32();
    crc.update(payload);
    return (int) crc.getValue();
  }
}
