package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** What a command line did when run in this process. {@code err} includes the log. */
public record Run(int status, String out, String err) {
  /** Runs {@code jamo} with empty standard input; arguments may be paths or numbers. */
  public static Run jamo(Object... args) {
    return withInput("", args);
  }

  public static Run withInput(String input, Object... args) {
    return withInput(input.getBytes(UTF_8), args);
  }

  public static Run withInput(byte[] input, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    PrintStream original = System.err;
    System.setErr(new PrintStream(err, true, UTF_8));
    try {
      String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
      int status = Main.run(words, new ByteArrayInputStream(input), out);
      return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    } finally {
      System.setErr(original);
    }
  }
}
