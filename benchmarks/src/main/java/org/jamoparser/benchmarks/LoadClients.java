package org.jamoparser.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.jamoparser.benchmarks.Workload.Call;

/**
 * Keep-alive clients, each of which asks again as soon as it has an answer. They share one thread
 * and speak just enough HTTP, because they take their processor time from the server.
 */
final class LoadClients {
  /** Right answers, refusals with 503, and everything else. */
  record Outcome(Tally right, Tally refused, Tally wrong) {
    Outcome() {
      this(new Tally(), new Tally(), new Tally());
    }
  }

  private static final int HEAD_BYTES = 512;
  private static final String LENGTH = "Content-Length: ";
  private static final String CLOSING = "]}\n";
  private static final int PATIENCE_MILLISECONDS = 30_000;

  private final InetSocketAddress server;
  private final List<Call> calls;
  private long sent;

  LoadClients(int port, List<Call> calls) {
    this.server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    this.calls = calls;
  }

  /** How many times over the sentences have been sent. */
  double passes() {
    return (double) sent / calls.size();
  }

  /** Adds to {@code outcome}, and returns the seconds until the last answer. */
  double run(int clients, double seconds, Outcome outcome) throws IOException {
    List<Client> all = new ArrayList<>();
    try (Selector selector = Selector.open()) {
      while (all.size() < clients) {
        all.add(new Client(selector));
      }
      long began = System.nanoTime();
      for (Client client : all) {
        client.ask();
      }
      for (int waiting = clients; waiting > 0; selector.selectedKeys().clear()) {
        if (selector.select(PATIENCE_MILLISECONDS) == 0) {
          throw new IOException("the server has stopped answering");
        }
        for (SelectionKey key : selector.selectedKeys()) {
          Client client = (Client) key.attachment();
          if (!client.read(outcome)) {
            continue;
          }
          if (System.nanoTime() - began < seconds * 1e9) {
            client.ask();
          } else {
            waiting--;
          }
        }
      }
      return (System.nanoTime() - began) / 1e9;
    } finally {
      for (Client client : all) {
        client.channel.close();
      }
    }
  }

  private final class Client {
    private final SocketChannel channel = SocketChannel.open(server);
    private final ByteBuffer answer = ByteBuffer.allocate(256 << 10);
    private Call call = calls.get(0);
    private long asked;

    Client(Selector selector) throws IOException {
      channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
      channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, this);
    }

    void ask() throws IOException {
      call = calls.get((int) (sent++ % calls.size()));
      answer.clear();
      asked = System.nanoTime();
      for (ByteBuffer request = ByteBuffer.wrap(call.request()); request.hasRemaining(); ) {
        channel.write(request);
      }
    }

    /** Returns whether the answer is now whole. */
    boolean read(Outcome outcome) throws IOException {
      if (channel.read(answer) < 0) {
        throw new EOFException("the server closed a connection");
      }
      String head =
          new String(answer.array(), 0, Math.min(HEAD_BYTES, answer.position()), ISO_8859_1);
      int body = head.indexOf("\r\n\r\n") + 4;
      if (body < 4) {
        return false;
      }
      int digits = head.indexOf(LENGTH) + LENGTH.length();
      int end = body + Integer.parseInt(head, digits, head.indexOf('\r', digits), 10);
      if (answer.position() < end) {
        return false;
      }
      long latency = System.nanoTime() - asked;
      Tally tally = outcome.wrong();
      if (head.startsWith("HTTP/1.1 503")) {
        tally = outcome.refused();
      } else if (head.startsWith("HTTP/1.1 200")
          && isRight(head.indexOf('[', body) + 1, end - CLOSING.length())) {
        tally = outcome.right();
      }
      tally.add(call.words(), latency);
      return true;
    }

    private boolean isRight(int from, int to) {
      CRC32C checksum = new CRC32C();
      checksum.update(answer.array(), from, to - from);
      return checksum.getValue() == call.checksum();
    }
  }
}
