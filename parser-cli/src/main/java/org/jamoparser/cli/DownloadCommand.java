package org.jamoparser.cli;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jamoparser.cli.download.Downloader;
import org.jamoparser.cli.download.Release;
import org.jamoparser.core.JamoException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jamo download}. */
final class DownloadCommand extends Subcommand {
  @Parameters(
      paramLabel = "NAME",
      arity = "1..*",
      completionCandidates = Names.class,
      description = "One or more of ${COMPLETION-CANDIDATES}.")
  List<String> names = List.of();

  @Mixin DataOption data = new DataOption();

  @Option(
      names = "--mirror",
      paramLabel = "URL",
      description = "A server with the same paths as ${DEFAULT-VALUE}, to use in its place.")
  URI host = URI.create("https://raw.githubusercontent.com");

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Release.ALL.stream().map(Release::name).iterator();
    }
  }

  @Override
  int run() throws IOException {
    if (host.getHost() == null || !String.valueOf(host.getScheme()).matches("https?")) {
      throw new JamoException("--mirror: expected an http or https address, got '" + host + "'");
    }
    for (Release release : names.stream().map(DownloadCommand::named).toList()) {
      for (Path file : new Downloader(release, host.toString(), data.folder).fetch()) {
        println(file.toString());
      }
      System.err.println(
          release.name() + " is by " + release.credit() + ", under " + release.licence());
    }
    return 0;
  }

  private static Release named(String name) {
    for (Release release : Release.ALL) {
      if (release.name().equals(name)) {
        return release;
      }
    }
    throw new JamoException(
        "no treebank is called '" + name + "'; choose from " + String.join(", ", new Names()));
  }
}
