package io.github.gridgames.support;

import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.CRC32;

/** Makes share codes from the specification, to get any payload past the checksum. */
public final class Codes {
  private Codes() {}

  public static String around(byte[] payload) {
    CRC32 crc = new CRC32();
    crc.update(payload);
    byte[] bytes =
        ByteBuffer.allocate(payload.length + 4).put(payload).putInt((int) crc.getValue()).array();
    return "ms1-" + Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
