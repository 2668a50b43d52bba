package org.jamoparser.train.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.vocabulary.Tagset;

/**
 * The shape of what is trained: one encoder, and output layers for each tagset.
 *
 * @param schemes those that the model keeps, the main treebank's first
 */
public record NetworkSpec(
    Architecture sizes,
    InputVocabularies lexicon,
    List<Scheme> schemes,
    String defaultScheme,
    List<Tagset> auxiliary) {
  private static final String AUXILIARY = "auxiliary";

  /** One unnamed scheme, then any auxiliary tagsets. */
  public NetworkSpec(Architecture sizes, InputVocabularies lexicon, List<Tagset> tagsets) {
    this(
        sizes,
        lexicon,
        List.of(Scheme.unnamed(tagsets.get(0))),
        Scheme.UNNAMED,
        tagsets.subList(1, tagsets.size()));
  }

  /** One for each task: the schemes', then the auxiliary ones. */
  public List<Tagset> tagsets() {
    return Stream.concat(schemes.stream().map(Scheme::tagset), auxiliary.stream()).toList();
  }

  /** The network on some weights. */
  record Network(Encoder encoder, List<OutputLayers> outputs) {}

  Network build(Parameters weights) {
    Encoder encoder = new Encoder(sizes, lexicon, weights);
    List<OutputLayers> outputs = new ArrayList<>();
    for (Tagset tagset : tagsets()) {
      int task = outputs.size();
      String prefix =
          task < schemes.size()
              ? OutputLayers.prefix(task, schemes.get(task).name())
              : AUXILIARY + task;
      outputs.add(OutputLayers.of(prefix, sizes, tagset, weights));
    }
    return new Network(encoder, outputs);
  }

  public WeightLayout layout() {
    return new WeightLayout(this::build);
  }

  /** The model that a flat array of weights holds. */
  public Model model(float[] weights, byte[] segmenter, Map<String, String> provenance) {
    Map<String, Tensor> tensors = layout().tensors(weights, name -> !name.startsWith(AUXILIARY));
    return new Model(sizes, lexicon, schemes, defaultScheme, tensors, segmenter, provenance);
  }
}
