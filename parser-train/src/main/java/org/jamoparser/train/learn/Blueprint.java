package org.jamoparser.train.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Heads;
import org.jamoparser.core.network.Lexicon;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.Weights;

/**
 * The shape of what is trained: one encoder, and output layers for each tagset.
 *
 * @param tagsets the main treebank's first
 */
public record Blueprint(Architecture sizes, Lexicon lexicon, List<Tagset> tagsets) {
  private static final String AUXILIARY = "auxiliary";

  /** The network on some weights. */
  record Network(Encoder encoder, List<Heads> heads) {}

  Network build(Weights weights) {
    Encoder encoder = new Encoder(sizes, lexicon, weights);
    List<Heads> heads = new ArrayList<>();
    for (Tagset tagset : tagsets) {
      heads.add(
          Heads.of(
              heads.isEmpty() ? Heads.MAIN : AUXILIARY + heads.size(), sizes, tagset, weights));
    }
    return new Network(encoder, heads);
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
