package org.jamoparser.core.model;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.vocabulary.Tagset;

/**
 * Everything needed to parse. It belongs to no back end, and is not changed once made.
 *
 * @param schemes one or more; the first has the morpheme layer
 * @param defaultScheme the name of the one that parses unless another is asked for
 * @param segmenter the sentence and token splitter, in its own format
 * @param provenance how it was made: config, seed, data hashes, dev scores, licence, code version
 */
public record Model(
    Architecture architecture,
    InputVocabularies lexicon,
    List<Scheme> schemes,
    String defaultScheme,
    Map<String, Tensor> tensors,
    byte[] segmenter,
    Map<String, String> provenance) {

  /** A model of one scheme. */
  public Model(
      Architecture architecture,
      InputVocabularies lexicon,
      Tagset tagset,
      Map<String, Tensor> tensors,
      byte[] segmenter,
      Map<String, String> provenance) {
    this(
        architecture,
        lexicon,
        List.of(Scheme.unnamed(tagset)),
        Scheme.UNNAMED,
        tensors,
        segmenter,
        provenance);
  }

  /** The first scheme's, which has the morpheme labels. */
  public Tagset tagset() {
    return schemes.get(0).tagset();
  }

  /** The schemes' names, the default first. */
  public List<String> schemeNames() {
    Set<String> names = new LinkedHashSet<>(List.of(defaultScheme));
    for (Scheme scheme : schemes) {
      names.add(scheme.name());
    }
    return List.copyOf(names);
  }

  /** The place of the scheme of this name, or -1. */
  public int indexOf(String scheme) {
    int index = schemes.size() - 1;
    while (index >= 0 && !schemes.get(index).name().equals(scheme)) {
      index--;
    }
    return index;
  }

  /** The layers of the scheme at an index. */
  public OutputLayers outputs(int index, Parameters weights) {
    Scheme scheme = schemes.get(index);
    return OutputLayers.of(
        OutputLayers.prefix(index, scheme.name()), architecture, scheme.tagset(), weights);
  }

  public Model withSchemes(List<Scheme> others) {
    return new Model(architecture, lexicon, others, defaultScheme, tensors, segmenter, provenance);
  }

  public Model withTensors(Map<String, Tensor> others) {
    return new Model(architecture, lexicon, schemes, defaultScheme, others, segmenter, provenance);
  }

  /** The stored weights, as the matrices of some back end. */
  public Parameters weights(Function<Tensor, Matrix> load) {
    return (name, rows, columns, kind) -> {
      Tensor tensor = requireNonNull(tensors.get(name), name);
      return load.apply(tensor);
    };
  }
}
