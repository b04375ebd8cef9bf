package selfplay.tests;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/** A {@link Network}'s DNS server. A host's address is in the file that has its name. */
final class NameServer {
  /** As in Docker's answers. */
  static final int TTL_SECONDS = 600;

  private static final int HEADER_BYTES = 12;
  private static final short FOUND = (short) 0x8580;
  private static final short NO_SUCH_NAME = (short) 0x8583;
  private static final short NAME_AS_ASKED = (short) (0xc000 | HEADER_BYTES);
  private static final short TYPE_A = 1;

  private NameServer() {}

  /** Takes the address to listen on and the files' directory. Ends with its parent process. */
  public static void main(String[] args) throws IOException {
    ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(0));
    try (DatagramSocket socket = new DatagramSocket(53, InetAddress.getByName(args[0]))) {
      while (true) {
        DatagramPacket packet = new DatagramPacket(new byte[512], 512);
        socket.receive(packet);
        packet.setLength(answerInPlace(ByteBuffer.wrap(packet.getData()), Path.of(args[1])));
        socket.send(packet);
      }
    }
  }

  /** Returns the length of the answer, whose form is in RFC 1035, section 4.1. */
  private static int answerInPlace(ByteBuffer message, Path addresses) throws IOException {
    Path file = addresses.resolve(readName(message.position(HEADER_BYTES)));
    short type = message.getShort();
    short dnsClass = message.getShort();
    boolean isKnown = Files.isRegularFile(file);
    short answers = (short) (isKnown && type == TYPE_A ? 1 : 0);
    message.putShort(2, isKnown ? FOUND : NO_SUCH_NAME).putShort(6, answers).putInt(8, 0);
    if (answers > 0) {
      byte[] address = InetAddress.getByName(Files.readString(file)).getAddress();
      message.putShort(NAME_AS_ASKED).putShort(type).putShort(dnsClass).putInt(TTL_SECONDS);
      message.putShort((short) address.length).put(address);
    }
    return message.position();
  }

  private static String readName(ByteBuffer message) {
    StringJoiner name = new StringJoiner(".");
    for (int length = message.get(); length > 0; length = message.get()) {
      byte[] label = new byte[length];
      message.get(label);
      name.add(new String(label, US_ASCII));
    }
    return name.toString();
  }
}
