package org.jamoparser.core.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.scheme.Calibration;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.scheme.TreeRules;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;

/**
 * Stores a model's schemes. The first one's labels lie where a model of one scheme always had them,
 * and a file that lists no schemes has one, {@link Scheme#unnamed}.
 */
final class SchemeSections {
  private static final String GROUP = "scheme/";
  private static final Set<String> PARTS =
      Set.of("labels", "root-label", "upos", "tokens", "rules", "calibration");

  private SchemeSections() {}

  static boolean isKnown(String section) {
    return section.startsWith(GROUP)
        && PARTS.contains(section.substring(section.lastIndexOf('/') + 1));
  }

  static void write(Model model, Archive archive) {
    write(model.tagset(), "", archive);
    if (model.schemes().equals(List.of(Scheme.unnamed(model.tagset())))) {
      return;
    }
    List<String> names = model.schemes().stream().map(Scheme::name).toList();
    archive
        .put("schemes", Vocabulary.of(names).lines())
        .put("default-scheme", model.defaultScheme());
    for (Scheme scheme : model.schemes()) {
      String prefix = GROUP + scheme.name() + "/";
      Calibration line = scheme.calibration();
      archive
          .put(prefix + "tokens", scheme.tokens().name())
          .put(prefix + "rules", scheme.rules().name())
          .put(prefix + "calibration", line.slope() + " " + line.intercept());
      if (model.indexOf(scheme.name()) > 0) {
        write(scheme.tagset(), prefix, archive);
      }
    }
  }

  private static void write(Tagset tagset, String prefix, Archive archive) {
    archive
        .put(prefix + "labels", tagset.labels().lines())
        .put(prefix + "root-label", Integer.toString(tagset.rootLabel()))
        .put(prefix + "upos", tagset.upos().lines());
  }

  static String defaultName(Archive archive) {
    return archive.has("schemes") ? archive.text("default-scheme") : Scheme.UNNAMED;
  }

  static List<Scheme> read(Archive archive) {
    Tagset first = tagset(archive, "", new Vocabulary(archive.text("syllable-labels")));
    if (!archive.has("schemes")) {
      return List.of(Scheme.unnamed(first));
    }
    List<Scheme> schemes = new ArrayList<>();
    for (String name : new Vocabulary(archive.text("schemes")).entries()) {
      String prefix = GROUP.concat(name).concat("/");
      String[] line = part(archive, prefix, "calibration").split(" ", 2);
      schemes.add(
          new Scheme(
              name,
              schemes.isEmpty() ? first : tagset(archive, prefix, Vocabulary.EMPTY),
              ModelChecks.constant(
                  Scheme.Tokenisation.class, part(archive, prefix, "tokens"), "kind of tokens"),
              ModelChecks.constant(TreeRules.class, part(archive, prefix, "rules"), "tree rules"),
              new Calibration(Float.parseFloat(line[0]), Float.parseFloat(line[1]))));
    }
    return List.copyOf(schemes);
  }

  private static Tagset tagset(Archive archive, String prefix, Vocabulary syllables) {
    return new Tagset(
        new Vocabulary(part(archive, prefix, "labels")),
        Integer.parseInt(part(archive, prefix, "root-label")),
        new Vocabulary(part(archive, prefix, "upos")),
        syllables);
  }

  private static String part(Archive archive, String prefix, String name) {
    return archive.text(prefix.concat(name));
  }
}
