package org.jamoparser.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.scheme.TreeRules;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.config.DataConfig;
import org.jamoparser.train.config.SchemeConfig;

/**
 * The schemes that a run's model will have, and what each starts from.
 *
 * @param schemes that of {@code data.train}, those of {@code data.schemes}, then the parent's
 *     others; each with the labels that it has so far
 * @param tensors the weights that do not start at random, under their names in the new model
 */
record SchemePlan(List<Scheme> schemes, String defaultScheme, Map<String, Tensor> tensors) {

  static SchemePlan of(DataConfig data, InitialModel initial) {
    Model parent = initial.parent();
    String main =
        Objects.requireNonNullElse(
            data.scheme(), parent == null ? Scheme.UNNAMED : parent.defaultScheme());
    List<Scheme> schemes = new ArrayList<>();
    List<Scheme> left = new ArrayList<>(parent == null ? List.of() : parent.schemes());
    List<Integer> origins = new ArrayList<>();
    for (SchemeConfig config : data.treebanks(main)) {
      // The first name that a run gives to an unnamed scheme is that scheme's.
      boolean names = schemes.isEmpty() && left.size() == 1 && initial.indexOf(Scheme.UNNAMED) == 0;
      int origin = names ? 0 : initial.indexOf(config.name());
      Scheme old =
          parent == null || origin < 0
              ? Scheme.unnamed(InitialModel.NO_TAGS)
              : parent.schemes().get(origin);
      left.remove(old);
      origins.add(origin);
      schemes.add(
          new Scheme(
              config.name(),
              old.tagset(),
              Objects.requireNonNullElse(config.tokens(), old.tokens()),
              Objects.requireNonNullElse(config.rules(), old.rules()),
              old.calibration()));
    }
    left.forEach(kept -> origins.add(initial.indexOf(kept.name())));
    schemes.addAll(left);
    for (int i = 0; i < schemes.size(); i++) {
      Tagset own = schemes.get(i).tagset();
      Vocabulary syllables = i == 0 ? initial.tagset().syllables() : Vocabulary.EMPTY;
      schemes.set(
          i, schemes.get(i).with(new Tagset(own.labels(), own.rootLabel(), own.upos(), syllables)));
    }
    String defaultScheme = Objects.requireNonNullElse(data.defaultScheme(), main);
    check(schemes, defaultScheme, initial.sizes());
    return new SchemePlan(
        schemes,
        defaultScheme,
        parent == null ? initial.tensors() : renamed(parent, schemes, origins));
  }

  private static void check(List<Scheme> schemes, String defaultScheme, Architecture sizes) {
    List<String> names = schemes.stream().map(Scheme::name).toList();
    if (names.stream().distinct().count() < names.size()) {
      throw new JamoException(
          "data.scheme and data.schemes must each name another scheme, but the model would have "
              + names);
    } else if (!names.contains(defaultScheme)) {
      throw new JamoException(
          "data.default_scheme: expected one of " + names + ", found '" + defaultScheme + "'");
    }
    for (Scheme scheme : schemes) {
      if (sizes.decoder() != Architecture.Decoder.BIAFFINE
          && (scheme.joinsWords() || scheme.rules() != TreeRules.NONE)) {
        throw new JamoException("rules and 'tokens: words' need 'network.decoder: biaffine'");
      }
    }
  }

  /** A new scheme takes from the parent's first the layers that do not depend on its labels. */
  private static Map<String, Tensor> renamed(
      Model parent, List<Scheme> schemes, List<Integer> origins) {
    Map<String, Tensor> tensors = new HashMap<>(parent.tensors());
    tensors.keySet().removeIf(name -> name.matches("(main|scheme)\\.(?!syllable).*"));
    for (int i = 0; i < schemes.size(); i++) {
      int origin = Math.max(0, origins.get(i));
      String from = OutputLayers.prefix(origin, parent.schemes().get(origin).name()) + ".";
      String to = OutputLayers.prefix(i, schemes.get(i).name()) + ".";
      String wanted = origins.get(i) < 0 ? "(arc|label)\\..*" : "(?!syllable).*";
      parent
          .tensors()
          .forEach(
              (name, tensor) -> {
                if (name.startsWith(from) && name.substring(from.length()).matches(wanted)) {
                  tensors.put(to + name.substring(from.length()), tensor);
                }
              });
    }
    return tensors;
  }
}
