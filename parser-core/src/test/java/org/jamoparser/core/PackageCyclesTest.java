package org.jamoparser.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No package of any module may depend on itself through others. */
class PackageCyclesTest {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");
  private static final Pattern TYPE =
      Pattern.compile("(?<![\"\\w])(org\\.jamoparser(?:\\.[a-z0-9]+)*)\\.[A-Z]");

  @Test
  void theMainSourceHasNone() throws IOException {
    List<String> sources = new ArrayList<>();
    Path checkout = Path.of(System.getProperty("jamo.checkout"));
    try (Stream<Path> modules =
        Files.find(checkout, 5, (path, attributes) -> path.endsWith("src/main/java"))) {
      for (Path module : modules.toList()) {
        try (Stream<Path> files = Files.walk(module)) {
          for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
            sources.add(Files.readString(file));
          }
        }
      }
    }
    assertThat(sources).hasSizeGreaterThan(200);
    assertThat(packagesInCycles(sources)).isEmpty();
  }

  @Test
  void aCycleIsFoundThroughImportsAndFullNames() {
    assertThat(
            packagesInCycles(
                List.of(
                    "package org.jamoparser.a;\nimport org.jamoparser.b.B;",
                    "package org.jamoparser.b;\nclass B { org.jamoparser.c.C c; }",
                    "package org.jamoparser.c;\nimport static org.jamoparser.a.A.x; import org.jamoparser.d.D;",
                    "package org.jamoparser.d;\n/** {@link org.jamoparser.a.A} */")))
        .containsExactly("org.jamoparser.a", "org.jamoparser.b", "org.jamoparser.c");
  }

  private static List<String> packagesInCycles(List<String> sources) {
    Map<String, Set<String>> uses = new TreeMap<>();
    for (String source : sources) {
      Matcher own = PACKAGE.matcher(source);
      if (own.find()) {
        Set<String> used = uses.computeIfAbsent(own.group(1), name -> new HashSet<>());
        TYPE.matcher(COMMENT.matcher(source).replaceAll(""))
            .results()
            .forEach(type -> used.add(type.group(1)));
        used.remove(own.group(1));
      }
    }
    // Warshall's transitive closure.
    uses.forEach(
        (via, further) ->
            uses.values().stream()
                .filter(used -> used.contains(via))
                .forEach(used -> used.addAll(Set.copyOf(further))));
    return uses.keySet().stream().filter(name -> uses.get(name).contains(name)).toList();
  }
}
