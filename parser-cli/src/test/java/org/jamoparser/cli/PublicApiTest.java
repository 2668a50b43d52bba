package org.jamoparser.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** Only the commands that do not parse may reach past the public API, for more than files. */
class PublicApiTest {
  @Test
  void parseAndServeUseOnlyThePublicApi() {
    var report = new StringWriter();
    var out = new PrintWriter(report);
    ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-verbose:class", "target/classes");
    List<String> used =
        Pattern.compile(
                "\\.cli\\.(?:table\\.)?(?!(?:Check|Convert|Doctor|Download|Embed|Eval|Info|Train)Command|TrainingMonitor|BackendBuild)[A-Z]\\S* +-> (org\\.jamoparser[a-z.]*)\\.[A-Z]")
            .matcher(report.toString())
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(used)
        .containsOnly(
            "org.jamoparser",
            "org.jamoparser.cli.table",
            "org.jamoparser.core",
            "org.jamoparser.core.io",
            "org.jamoparser.server");
  }
}
