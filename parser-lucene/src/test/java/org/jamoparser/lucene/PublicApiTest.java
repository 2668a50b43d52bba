package org.jamoparser.lucene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** This is not an explicit module, so this does what the compiler does for the server. */
class PublicApiTest {
  @Test
  void onlyThePublicApiIsUsed() {
    var report = new StringWriter();
    var out = new PrintWriter(report);
    ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-verbose:class", "target/classes");
    List<String> used =
        Pattern.compile("-> (org\\.jamoparser[a-z.]*)\\.[A-Z]")
            .matcher(report.toString())
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(used).containsOnly("org.jamoparser", "org.jamoparser.core");
  }
}
