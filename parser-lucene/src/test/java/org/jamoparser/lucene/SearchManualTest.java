package org.jamoparser.lucene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the manual's page to this module. The plugin's test sends the page's requests. */
class SearchManualTest {
  private static final String PROGRAM =
      """
      import java.util.*;
      import org.apache.lucene.analysis.*;
      import org.apache.lucene.analysis.tokenattributes.*;
      import org.apache.lucene.util.*;
      import org.jamoparser.*;
      import org.jamoparser.lucene.*;
      public class Manual {
        public static void run(java.io.PrintStream out) throws Exception { BLOCKS }
      }
      """;

  @Test
  void theExamplesPrintWhatTheManualSays(@TempDir Path folder) throws Exception {
    String java = found("(?s)```java\n(.*?)```").replace("System.out", "out");
    Path source = Files.writeString(folder.resolve("Manual.java"), PROGRAM.replace("BLOCKS", java));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-encoding", "UTF-8", "-proc:none", source.toString()))
        .isZero();

    var printed = new ByteArrayOutputStream();
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      loader
          .loadClass("Manual")
          .getMethod("run", PrintStream.class)
          .invoke(null, new PrintStream(printed, true, UTF_8));
    }
    assertThat(printed.toString(UTF_8))
        .isEqualToNormalizingNewlines(found("(?s)```text\n(.*?)```"));
  }

  @Test
  void theDefaultStopTagsAreThoseThatItLists() throws IOException {
    List<String> listed = List.of(found("The default is `([A-Z ]+)`").split(" "));
    assertThat(StopTags.of(listed)).isEqualTo(StopTags.DEFAULT);
  }

  private static String found(String pattern) throws IOException {
    String page = Files.readString(Path.of(System.getProperty("jamo.checkout"), "docs/search.md"));
    List<String> parts =
        Pattern.compile(pattern).matcher(page).results().map(match -> match.group(1)).toList();
    assertThat(parts).isNotEmpty();
    return String.join("", parts);
  }
}
