package org.jamoparser.core.model;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.Function;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.vocabulary.Tagset;

/**
 * Everything needed to parse. It belongs to no back end, and is not changed once made.
 *
 * @param segmenter the sentence and token splitter, in its own format
 * @param provenance how it was made: config, seed, data hashes, dev scores, licence, code version
 */
public record Model(
    Architecture architecture,
    InputVocabularies lexicon,
    Tagset tagset,
    Map<String, Tensor> tensors,
    byte[] segmenter,
    Map<String, String> provenance) {

  /** The stored weights, as the matrices of some back end. */
  public Parameters weights(Function<Tensor, Matrix> load) {
    return (name, rows, columns, kind) -> {
      Tensor tensor = requireNonNull(tensors.get(name), name);
      return load.apply(tensor);
    };
  }
}
