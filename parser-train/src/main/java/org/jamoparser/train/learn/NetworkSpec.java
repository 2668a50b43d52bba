package org.jamoparser.train.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.vocabulary.Tagset;

/**
 * The shape of what is trained: one encoder, and output layers for each tagset.
 *
 * @param tagsets the main treebank's first
 */
public record NetworkSpec(Architecture sizes, InputVocabularies lexicon, List<Tagset> tagsets) {
  private static final String AUXILIARY = "auxiliary";

  /** The network on some weights. */
  record Network(Encoder encoder, List<OutputLayers> outputs) {}

  Network build(Parameters weights) {
    Encoder encoder = new Encoder(sizes, lexicon, weights);
    List<OutputLayers> outputs = new ArrayList<>();
    for (Tagset tagset : tagsets) {
      outputs.add(
          OutputLayers.of(
              outputs.isEmpty() ? OutputLayers.MAIN : AUXILIARY + outputs.size(),
              sizes,
              tagset,
              weights));
    }
    return new Network(encoder, outputs);
  }

  public WeightLayout layout() {
    return new WeightLayout(this::build);
  }

  /** The model of the main treebank that a flat array of weights holds. */
  public Model model(float[] weights, byte[] segmenter, Map<String, String> provenance) {
    Map<String, Tensor> tensors = layout().tensors(weights, name -> !name.startsWith(AUXILIARY));
    return new Model(sizes, lexicon, tagsets.get(0), tensors, segmenter, provenance);
  }
}
