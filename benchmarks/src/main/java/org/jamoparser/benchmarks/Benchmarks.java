package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jamoparser.core.JamoException;

/** Runs the named sections, or the usual ones, and prints a Markdown table for each. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.ROOT);
    List<String> names = new ArrayList<>(List.of(args));
    boolean smoke = names.remove("--smoke");
    List<Section> sections =
        Arrays.stream(Section.values())
            .filter(section -> names.isEmpty() ? section.usual : names.contains(section.toString()))
            .toList();
    if (sections.size() < names.size()) {
      System.err.println("usage: benchmarks/run [--smoke] " + Arrays.toString(Section.values()));
      System.exit(2);
    }
    System.out.printf(
        "%s, %d cores, JDK %s.%s%n",
        processor(),
        Runtime.getRuntime().availableProcessors(),
        Runtime.version(),
        smoke ? " A smoke test on tiny inputs: the figures mean nothing." : "");
    boolean failed = false;
    try (Bench bench = new Bench(smoke)) {
      for (Section section : sections) {
        failed |= !run(section, bench);
      }
    }
    System.exit(failed ? 1 : 0);
  }

  private static boolean run(Section section, Bench bench) {
    long start = System.nanoTime();
    try {
      section.measurement.measure(bench, new Table(section.toString()));
      System.err.printf("(%s took %.0f s)%n", section, Timings.secondsSince(start));
      return true;
    } catch (Exception e) {
      System.out.printf("%n**Failed:** %s%n", e instanceof JamoException ? e.getMessage() : e);
      return false;
    }
  }

  private static String processor() throws IOException {
    return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
        .filter(line -> line.startsWith("model name"))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .findFirst()
        .orElse(System.getProperty("os.arch"));
  }
}
