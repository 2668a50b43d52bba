package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.cli.Main;
import org.jamoparser.server.ParseServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Start, overload and shutdown. */
@Timeout(120)
class LifeCycleTest {
  private static final String RAIN = TestServer.json("비가 온다.", "text", "json");

  @Test
  void itIsReadyOnlyAfterAWarmUpThatItDoesNotCount() throws Exception {
    try (ParseServer running = TestServer.start(0, 8)) {
      TestServer server = new TestServer(running.uri());
      assertThat(server.get("health").statusCode()).isEqualTo(503);
      assertThat(running.warmUp(Duration.ofMillis(1))).isTrue();
      assertThat(server.get("health").statusCode()).isEqualTo(200);
      assertThat(server.metric("jamo_tokens_total")).isZero();
      server.parse(RAIN);
      assertThat(server.metric("jamo_tokens_total")).isEqualTo(3);
      assertThatThrownBy(() -> TestServer.start(running.uri().getPort(), 8))
          .hasMessageContainingAll("cannot listen", "--port");
    }
  }

  @Test
  void aFullQueueGives503UntilAClientThatReadsNothingIsEvicted() throws Exception {
    try (ParseServer running = TestServer.start(0, 1);
        Socket deaf = new Socket()) {
      TestServer server = new TestServer(running.uri());
      // The answer is more than the sockets' buffers hold.
      byte[] body = TestServer.json("1 ".repeat(49_000), "text", "json").getBytes(UTF_8);
      String head = "POST /v1/parse HTTP/1.1\r\nHost: test\r\nContent-Length: " + body.length;
      deaf.setReceiveBufferSize(1024);
      deaf.connect(new InetSocketAddress(running.uri().getHost(), running.uri().getPort()));
      deaf.getOutputStream().write((head + "\r\n\r\n").getBytes(UTF_8));
      deaf.getOutputStream().write(body);
      assertThat(deaf.getInputStream().read()).isEqualTo('H');
      var refused = server.parse(RAIN);
      assertThat(refused.statusCode()).isEqualTo(503);
      assertThat(refused.headers().firstValue("Retry-After")).contains("1");
      while (server.parse(RAIN).statusCode() != 200) {
        Thread.sleep(100);
      }
      server.awaitInHand(0);
    }
  }

  @Test
  void unfinishedUploadsTakeNoPlaceInTheQueue() throws Exception {
    try (ParseServer running = TestServer.start(0, 2)) {
      TestServer server = new TestServer(running.uri());
      try (Socket patient = server.begin("눈이 온다.");
          Socket leaving = server.begin("눈이 온다.")) {
        server.awaitInHand(2);
        assertThat(server.parse(RAIN).statusCode()).isEqualTo(200);
        assertThat(TestServer.finish(patient)).startsWith("HTTP/1.1 200");
        leaving.shutdownOutput();
      }
      server.awaitInHand(0);
    }
  }

  @Test
  void aStalledUploadGivesItsMemoryToOneThatNeedsIt() throws Exception {
    String text = "a".repeat(TestServer.MAX_BODY - 100);
    List<Socket> stalled = new ArrayList<>();
    try (ParseServer running = TestServer.start(0, 256)) {
      TestServer server = new TestServer(running.uri());
      while (stalled.size() < (16 << 20) / text.length()) {
        stalled.add(server.begin(text));
        server.awaitInHand(stalled.size());
        Thread.sleep(stalled.size() == 1 ? 2500 : 0); // The first has stalled longest.
      }
      Thread.sleep(500);
      assertThat(server.parse(TestServer.json(text, "text", "json")).statusCode()).isEqualTo(200);
      assertThat(new String(stalled.get(0).getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 408")
          .contains("too slowly");
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  @Test
  void sigtermLetsARequestFinishAndTheLogHoldsNoText(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "serve",
            "--port=0",
            "--warm-up=0");
    command.redirectError(log.toFile()).environment().put("JAMO_DEBUG", "1");
    Process process = command.start();
    try {
      String ready = process.inputReader(UTF_8).readLine();
      assertThat(ready).startsWith("ready at http://127.0.0.1:");
      TestServer server = new TestServer(URI.create(ready.substring("ready at ".length())));
      assertThat(server.parse("{\"secret").statusCode()).isEqualTo(400);
      assertThat(server.get("process?data=secret%FF").statusCode()).isEqualTo(400);
      try (Socket unfinished = server.begin("secret 비가 온다.")) {
        server.awaitInHand(1);
        process.toHandle().destroy();
        while (server.get("health").statusCode() != 503) {
          Thread.sleep(10);
        }
        assertThat(server.parse(RAIN).body()).isEqualTo("{\"error\":\"shutting down\"}\n");
        assertThat(server.get("process?data").body()).isEqualTo("shutting down\n");
        assertThat(TestServer.finish(unfinished)).startsWith("HTTP/1.1 200").contains("\troot\t");
      }
      assertThat(process.waitFor()).isEqualTo(143);
      assertThat(log).content(UTF_8).doesNotContain("secret");
    } finally {
      process.destroyForcibly();
    }
  }
}
