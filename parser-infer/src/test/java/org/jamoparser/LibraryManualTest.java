package org.jamoparser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's Java blocks as one program, which must print the manual's text blocks. */
class LibraryManualTest {
  private static final String PROGRAM =
      """
      import java.io.*;
      import java.util.*;
      import org.jamoparser.*;
      public class Manual {
        public static void run(PrintStream out) throws Exception { BLOCKS }
      }
      """;

  private static String blocks(String manual, String language) {
    Pattern block = Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL);
    List<String> found = block.matcher(manual).results().map(match -> match.group(1)).toList();
    assertThat(found).isNotEmpty();
    return String.join("", found);
  }

  @ParameterizedTest
  @ValueSource(strings = {"docs/library.md", "docs/schemes.md"})
  void theExamplesPrintWhatTheManualSays(String page, @TempDir Path folder) throws Exception {
    String manual = Files.readString(Path.of(System.getProperty("jamo.checkout"), page));
    Path source = folder.resolve("Manual.java");
    Files.writeString(
        source, PROGRAM.replace("BLOCKS", blocks(manual, "java").replace("System.out", "out")));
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
    assertThat(printed.toString(UTF_8)).isEqualToNormalizingNewlines(blocks(manual, "text"));
  }
}
