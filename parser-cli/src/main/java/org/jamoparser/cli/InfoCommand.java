package org.jamoparser.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jamoparser.core.model.Cost;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.internal.pipeline.BundledModel;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** {@code jamo info}. */
final class InfoCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "MODEL", description = "Default: the bundled model.")
  private @Nullable Path file;

  @Override
  int run() throws IOException {
    Model model = file == null ? BundledModel.read() : ModelFile.read(file);
    Map<String, String> facts = new LinkedHashMap<>(model.provenance());
    String config = facts.remove("config");
    model.architecture().toMap().forEach((key, size) -> facts.put("network." + key, size));
    facts.put(
        "weights",
        Long.toString(model.tensors().values().stream().mapToLong(t -> t.values().length).sum()));
    facts.put("multiply-adds a token", Long.toString(Cost.multiplyAdds(model)));
    for (VectorTable table : model.lexicon().vectors()) {
      String key = table.unit().name().toLowerCase(Locale.ROOT) + " vectors";
      facts.merge(key, table.keys().size() + " of " + table.dimensions(), (a, b) -> a + ", " + b);
    }
    if (!model.lexicon().morphemes().isEmpty()) {
      facts.put("lexicon", model.lexicon().morphemes().forms().size() + " forms");
    }
    Tagset tagset = model.tagset();
    facts.put("schemes", String.join(" ", model.schemeNames()));
    for (String name : model.schemeNames()) {
      describe(
          model.schemes().get(model.indexOf(name)),
          model.schemes().size() > 1 ? name + " " : "",
          facts);
    }
    facts.put(
        "morphemes",
        tagset.syllables().size() == 0
            ? "not predicted"
            : tagset.syllables().size() + " syllable labels");
    for (Map.Entry<String, String> fact : facts.entrySet()) {
      println(fact.getKey() + ": " + fact.getValue());
    }
    if (config != null) {
      println("config:\n" + config.indent(2).stripTrailing());
    }
    return 0;
  }

  private static void describe(Scheme scheme, String prefix, Map<String, String> facts) {
    List<String> labels = new ArrayList<>(scheme.tagset().labels().entries());
    labels.remove(Scheme.INSIDE_WORD);
    List<String> upos = scheme.tagset().upos().entries();
    facts.put(prefix + "tokens", scheme.tokens().name().toLowerCase(Locale.ROOT));
    facts.put(prefix + "rules", scheme.rules().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    facts.put(prefix + "labels", String.join(" ", labels));
    facts.put(prefix + "upos", upos.isEmpty() ? "not predicted" : String.join(" ", upos));
  }
}
