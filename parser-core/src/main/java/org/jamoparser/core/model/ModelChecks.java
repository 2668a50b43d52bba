package org.jamoparser.core.model;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;

/**
 * Refuses a model whose checksum is sound but whose parts do not fit together, with an {@link
 * IllegalArgumentException}; or that has a part which this release would ignore, with an {@link
 * UnknownFeature}. Only provenance may hold what a release does not know.
 */
final class ModelChecks {
  private static final Set<String> SECTIONS =
      Set.of(
          "segmenter",
          "schemes",
          "default-scheme",
          "letters",
          "characters",
          "words",
          "labels",
          "root-label",
          "upos",
          "syllable-labels",
          "lexicon/forms",
          "lexicon/profiles",
          "lexicon/profile-ids");
  private static final List<String> GROUPS =
      List.of(
          "architecture/",
          "provenance/",
          "tensors/",
          "vectors/unit/",
          "vectors/keys/",
          "vectors/values/");

  /**
   * The largest half-precision number. No trained weight comes near it, and sums of more overflow.
   */
  private static final float LARGEST_WEIGHT = 65504;

  private ModelChecks() {}

  /** Looks at the names alone, before anything is read. */
  static void requireKnown(Archive archive) {
    for (String name : archive.names("")) {
      boolean known = SECTIONS.contains(name);
      known |= SchemeSections.isKnown(name);
      for (String group : GROUPS) {
        known |= name.startsWith(group);
      }
      if (!known) {
        throw new UnknownFeature("the section " + name);
      }
    }
    for (String key : archive.names("architecture/")) {
      if (!Architecture.KEYS.contains(key)) {
        throw new UnknownFeature("network." + key);
      }
    }
  }

  static <E extends Enum<E>> E constant(Class<E> type, String name, String what) {
    for (E constant : type.getEnumConstants()) {
      if (constant.name().equalsIgnoreCase(name)) {
        return constant;
      }
    }
    throw new UnknownFeature("the " + what + " " + name);
  }

  static Model requireSound(Model model) {
    Architecture sizes = model.architecture();
    Tagset tagset = model.tagset();
    require(sizes.layers() > sizes.treeLayers() && sizes.hidden() > 0, "it has no context layer");
    require(
        sizes.spelling() + sizes.words() + sizes.wordNgrams() + model.lexicon().vectorWidth() > 0,
        "it has no input");
    require(model.indexOf(model.defaultScheme()) >= 0, "its default is not one of its schemes");
    require(model.schemeNames().size() == model.schemes().size(), "two schemes share a name");
    for (Scheme scheme : model.schemes()) {
      Vocabulary labels = scheme.tagset().labels();
      int root = scheme.tagset().rootLabel();
      require(labels.size() > 0, "it has no labels");
      require(
          root >= Vocabulary.ABSENT && root < labels.size(),
          "its root label is not one of its labels");
    }
    for (VectorTable table : model.lexicon().vectors()) {
      require(
          table.values().length == table.keys().size() * table.dimensions(),
          "its vectors do not match their keys");
    }
    if (tagset.syllables().size() > 0) {
      require(
          sizes.syllable() > 0 && sizes.spelling() > 0,
          "it has morpheme labels and no layer for them");
      boolean begins = false;
      for (String line : tagset.syllables().entries()) {
        SyllableLabel label = SyllableLabel.parse(line);
        require(!label.pieces().isEmpty(), "a morpheme label has no tag");
        begins |= label.from().isEmpty() && !label.continues();
      }
      require(begins, "no morpheme label can begin a word");
    }
    requireTensors(model);
    return model;
  }

  /** Builds the network on shapes alone, to see that it asks for exactly the stored tensors. */
  private static void requireTensors(Model model) {
    Set<String> unused = new TreeSet<>(model.tensors().keySet());
    Parameters stored =
        (name, rows, columns, kind) -> {
          Tensor tensor = model.tensors().get(name);
          if (tensor == null || tensor.rows() != rows || tensor.columns() != columns) {
            throw new IllegalArgumentException(
                "its sizes call for a "
                    + rows
                    + " by "
                    + columns
                    + " tensor "
                    + name
                    + ", which it lacks");
          }
          if (!isBounded(tensor.values())) {
            throw new IllegalArgumentException(
                "its tensor " + name + " holds a weight that is absurdly large or not a number");
          }
          unused.remove(name);
          return tensor;
        };
    Encoder unusedEncoder = new Encoder(model.architecture(), model.lexicon(), stored);
    for (int scheme = 0; scheme < model.schemes().size(); scheme++) {
      OutputLayers unusedOutputs = model.outputs(scheme, stored);
    }
    if (!unused.isEmpty()) {
      throw new UnknownFeature("the tensor " + unused.iterator().next());
    }
  }

  private static boolean isBounded(float[] values) {
    for (float value : values) {
      if (!(Math.abs(value) <= LARGEST_WEIGHT)) {
        return false;
      }
    }
    return true;
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException(fault);
    }
  }
}
