package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Runs one command, and turns whatever stops it into one line and an exit status. */
public final class Main {
  /** Whether to show debug logs and stack traces. */
  static final boolean DEBUG = System.getenv("JAMO_DEBUG") != null;

  private static final int FAILED = 1;
  private static final int MISUSED = 2;
  private static final int CLOSED_PIPE = 141; // As for a program that SIGPIPE ended.

  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.setOut(System.err); // What a library prints is no result.
    // Spares picocli loading these types to register converters that no option needs.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.exit(run(args, System.in, new FileOutputStream(FileDescriptor.out)));
  }

  /** Runs a command line in this process and returns its exit status. */
  static int run(String[] args, InputStream in, OutputStream results) {
    StandardOutput guarded = new StandardOutput(results);
    OutputStream out = new BufferedOutputStream(guarded, 1 << 16);
    try {
      try {
        return dispatch(args, in, out);
      } finally {
        out.flush();
      }
    } catch (ParameterException e) {
      String command = e.getCommandLine().getCommandName();
      System.err.println("jamo: " + e.getMessage() + "; see '" + command + " --help'");
      return MISUSED;
    } catch (Exception | OutOfMemoryError | LinkageError e) {
      if (guarded.abandoned()) {
        return CLOSED_PIPE;
      }
      System.err.println("jamo: " + Failures.describe(e));
      if (DEBUG) {
        e.printStackTrace(System.err);
      }
      return FAILED;
    }
  }

  private static int dispatch(String[] args, InputStream in, OutputStream out) throws Exception {
    String first = args.length == 0 ? "--help" : args[0];
    for (Catalog entry : Catalog.values()) {
      if (entry.command().equals(first)) {
        return execute(entry, Arrays.copyOfRange(args, 1, args.length), in, out);
      }
    }
    switch (first) {
      case "--help", "-h", "help" -> out.write(overview().getBytes(UTF_8));
      case "--version", "-V" -> out.write(("jamo " + version() + "\n").getBytes(UTF_8));
      default -> {
        System.err.println("jamo: '" + first + "' is not a command; see 'jamo --help'");
        return MISUSED;
      }
    }
    return 0;
  }

  private static int execute(Catalog entry, String[] args, InputStream in, OutputStream out)
      throws Exception {
    Subcommand command = entry.create();
    CommandLine line =
        new CommandLine(command)
            .setCommandName("jamo " + entry.command())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false);
    line.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this.").build());
    if (line.parseArgs(args).isUsageHelpRequested()) {
      line.getCommandSpec().usageMessage().header(entry.summary).sortOptions(false);
      out.write(line.getUsageMessage(CommandLine.Help.Ansi.OFF).getBytes(UTF_8));
      return 0;
    }
    command.connect(in, out);
    return command.run();
  }

  private static String overview() {
    StringBuilder text = new StringBuilder("Usage: jamo COMMAND [OPTION]...\n\n");
    for (Catalog entry : Catalog.values()) {
      text.append("  %-10s%s\n".formatted(entry.command(), entry.summary));
    }
    return text.append("\n'jamo COMMAND --help' lists a command's options.\n").toString();
  }

  private static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "(not packaged)");
  }
}
