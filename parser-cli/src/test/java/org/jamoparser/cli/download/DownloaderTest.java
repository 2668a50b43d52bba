package org.jamoparser.cli.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.jamoparser.cli.Run;
import org.jamoparser.cli.download.Release.Part;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloaderTest {
  private static final byte[] TREE = "1\t네\t_\t_\t_\t_\t0\troot\t_\t_\n\n".getBytes(UTF_8);
  private static final Part PINNED = new Part("a.conllu", DigestUtils.sha256Hex(TREE));
  private static final Part BY_GIT =
      new Part("a.conllu", Checksum.GIT_BLOB, "40945948639bc84fb9b0d9bea75e910ae74b6ce3");

  private final Map<String, byte[]> served = new ConcurrentHashMap<>();
  private volatile int bytesWithheld;
  private HttpServer server;
  private String host;
  @TempDir Path data;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          byte[] body = served.get(exchange.getRequestURI().getPath());
          exchange.sendResponseHeaders(
              body == null ? 404 : 200, body == null ? -1 : body.length + bytesWithheld);
          if (body != null) {
            exchange.getResponseBody().write(body);
            exchange.getResponseBody().flush();
          }
          exchange.close();
        });
    server.start();
    host = "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private List<Path> fetch(String path, Part part) throws IOException {
    return new Downloader(new Release("bank", "", "", path, List.of(part)), host, data).fetch();
  }

  private static byte[] archive(Map<String, byte[]> files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
      for (var file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setSize(file.getValue().length);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void fetchesOnceAndNeverReplacesAnEditedFile() throws IOException {
    served.put("/r1/a.conllu", TREE);
    Path file = data.resolve("bank/a.conllu");
    assertThat(fetch("r1", PINNED)).containsExactly(file);
    assertThat(file).hasBinaryContent(TREE);
    served.clear();
    assertThat(fetch("r1", PINNED)).containsExactly(file);
    Files.writeString(file, "my corrections");
    assertThatThrownBy(() -> fetch("r1", PINNED)).hasMessageContaining("move it away");
    assertThat(file).hasContent("my corrections");
  }

  @Test
  void savesNothingThatIsMissingAlteredOrCutShort() {
    assertThatThrownBy(() -> fetch("r1", PINNED)).hasMessageContainingAll("a.conllu", "HTTP 404");
    served.put("/r1/a.conllu", "<html>Please log in</html>".getBytes(UTF_8));
    assertThatThrownBy(() -> fetch("r1", PINNED))
        .hasMessageContaining("expected " + PINNED.checksum());
    assertThatThrownBy(() -> fetch("r1", BY_GIT)).hasMessageContaining("has Git blob id");
    served.put("/r1/a.conllu", TREE);
    bytesWithheld = 5;
    assertThatThrownBy(() -> fetch("r1", BY_GIT)).hasMessageStartingWith("cannot fetch");
    assertThat(data).isEmptyDirectory();
  }

  @Test
  void aGitBlobIdPinsAFile() throws IOException {
    served.put("/r1/a.conllu", TREE);
    assertThat(fetch("r1", BY_GIT).get(0)).hasBinaryContent(TREE);
  }

  @Test
  void klueComesFromItsMainBranchAndAnyOtherTrainFileIsRefused() {
    String path = "/KLUE-benchmark/KLUE/3efd98708a40ff49251fddde35453f8fbb11f536/";
    served.put("/UniversalDependencies/UD_Korean-Kaist/r2.10/ko_kaist-ud-train.conllu", TREE);
    assertThat(Run.jamo("download", "klue-dp", "--mirror", host, "--data", data).err())
        .contains(path);
    assertThat(Run.jamo("download", "ud-kaist", "--mirror", host, "--data", data).err())
        .contains("expected e0bba6202d4efb6d0796ef7d35a895df1a85903d");
  }

  @Test
  void takesOnlyTheKoreanFilesFromAnArchive() throws IOException {
    served.put("/all.tar.gz", archive(Map.of("v/std/de/a.conllu", TREE)));
    assertThatThrownBy(() -> fetch("all.tar.gz", PINNED))
        .hasMessageEndingWith("the archive has no std/ko/a.conllu");
    served.put(
        "/all.tar.gz",
        archive(Map.of("v/std/de/a.conllu", new byte[9], "v/std/ko/a.conllu", TREE)));
    assertThat(fetch("all.tar.gz", PINNED).get(0)).hasBinaryContent(TREE);
    assertThat(data.resolve("bank").toFile().list()).containsExactly("a.conllu");
  }

  @Test
  void anUnknownNameListsTheKnownOnes() {
    Run run = Run.jamo("download", "sejong", "--mirror", host, "--data", data);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("'sejong'", "udt-v2.0, ud-gsd-2.10");
  }

  @Test
  void theCommandAcceptsThePublicFiles() throws IOException {
    String local = System.getenv("JAMO_DATA");
    assumeTrue(local != null);
    for (Release release : Release.ALL) {
      // The two largest files are seldom at hand.
      List<Part> parts =
          release.parts().stream().filter(part -> part.kind() == Checksum.SHA_256).toList();
      Map<String, byte[]> packed = new LinkedHashMap<>();
      for (Part part : parts) {
        Path file = Path.of(local, release.name(), part.file());
        assumeTrue(Files.exists(file));
        byte[] content = Files.readAllBytes(file);
        served.put("/" + release.path() + "/" + part.file(), content);
        packed.put("top/std/ko/" + part.file(), content);
      }
      if (release.isArchive()) {
        served.put("/" + release.path(), archive(packed));
      }
      Release atHand = new Release(release.name(), "", "", release.path(), parts);
      assertThat(new Downloader(atHand, host, data).fetch())
          .hasSameSizeAs(parts)
          .allMatch(Files::exists);
    }
    Release first = Release.ALL.get(0);
    Run run = Run.jamo("download", first.name(), "--mirror", host, "--data", data);
    assertThat(run.out().lines()).hasSameSizeAs(first.parts());
    assertThat(run.err()).contains(first.credit(), first.licence());
  }
}
