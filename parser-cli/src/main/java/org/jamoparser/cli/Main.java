package org.jamoparser.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.FileSystemException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.FileErrors;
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
      System.err.println("jamo: " + describe(e));
      if (DEBUG) {
        e.printStackTrace(System.err);
      }
      return FAILED;
    }
  }

  /** Looks through wrappers, such as an executor's, for a cause that the user can mend. */
  private static String describe(Throwable thrown) {
    for (Throwable e = thrown; e != null; e = e.getCause()) {
      if (e instanceof JamoException) {
        return String.valueOf(e.getMessage());
      }
      if (e instanceof OutOfMemoryError) {
        return "out of memory with a heap of %d MB; allow more, as in JAVA_TOOL_OPTIONS=-Xmx8g"
            .formatted(Runtime.getRuntime().maxMemory() >> 20);
      }
      if (e instanceof IOException io) {
        String file = io instanceof FileSystemException f ? f.getFile() + ": " : "";
        return file + FileErrors.reason(io);
      }
    }
    return "internal error: " + thrown + "; JAMO_DEBUG=1 shows where";
  }

  private static int dispatch(String[] args, InputStream in, OutputStream out) throws Exception {
    String first = args.length == 0 ? "--help" : args[0];
    for (CommandName name : CommandName.values()) {
      if (name.command().equals(first)) {
        return execute(name, Arrays.copyOfRange(args, 1, args.length), in, out);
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

  private static int execute(CommandName name, String[] args, InputStream in, OutputStream out)
      throws Exception {
    Subcommand command = name.create();
    CommandLine line =
        new CommandLine(command)
            .setCommandName("jamo " + name.command())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false);
    line.getCommandSpec()
        .addOption(
            OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this.").build());
    if (line.parseArgs(args).isUsageHelpRequested()) {
      line.getCommandSpec().usageMessage().header(name.summary).sortOptions(false);
      out.write(line.getUsageMessage(CommandLine.Help.Ansi.OFF).getBytes(UTF_8));
      return 0;
    }
    command.connect(in, out);
    return command.run();
  }

  private static String overview() {
    StringBuilder text = new StringBuilder("Usage: jamo COMMAND [OPTION]...\n\n");
    for (CommandName name : CommandName.values()) {
      text.append("  %-10s%s\n".formatted(name.command(), name.summary));
    }
    return text.append("\n'jamo COMMAND --help' lists a command's options.\n").toString();
  }

  private static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "(not packaged)");
  }
}
