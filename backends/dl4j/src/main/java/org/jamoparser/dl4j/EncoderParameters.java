package org.jamoparser.dl4j;

import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.deeplearning4j.nn.api.ParamInitializer;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.train.learn.WeightLayout;
import org.jamoparser.train.learn.WeightLayout.Slot;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Lays the encoder's matrices out in DL4J's parameter vector. Each is a flat, row-major parameter
 * with the name that it has in a model file.
 */
final class EncoderParameters implements ParamInitializer {
  private final boolean pretrained;
  private final WeightLayout layout;
  private final @Nullable Model source;

  EncoderParameters(EncoderDesign design, @Nullable Model source) {
    pretrained = design.pretrained();
    layout = design.layout();
    this.source = source;
  }

  @Override
  public long numParams(NeuralNetConfiguration conf) {
    return numParams(conf.getLayer());
  }

  @Override
  public long numParams(Layer layer) {
    return layout.size();
  }

  @Override
  public List<String> paramKeys(Layer layer) {
    return keys(slot -> true);
  }

  @Override
  public List<String> weightKeys(Layer layer) {
    return keys(slot -> !isBias(slot));
  }

  @Override
  public List<String> biasKeys(Layer layer) {
    return keys(EncoderParameters::isBias);
  }

  private List<String> keys(Predicate<Slot> wanted) {
    return layout.slots().entrySet().stream()
        .filter(entry -> wanted.test(entry.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static boolean isBias(Slot slot) {
    return slot.kind() == Parameters.Kind.BIAS || slot.kind() == Parameters.Kind.GATE_BIAS;
  }

  @Override
  public boolean isWeightParam(Layer layer, String key) {
    return weightKeys(layer).contains(key);
  }

  @Override
  public boolean isBiasParam(Layer layer, String key) {
    return biasKeys(layer).contains(key);
  }

  @Override
  public Map<String, INDArray> init(NeuralNetConfiguration conf, INDArray all, boolean initialise) {
    Map<String, INDArray> parameters = split(all);
    parameters.keySet().forEach(conf::addVariable);
    if (initialise) {
      float[] values = layout.initial(Nd4j.getRandom().nextLong(), stored());
      all.assign(Nd4j.createFromArray(values).reshape(all.shape()));
    }
    return parameters;
  }

  /** The weights that do not start at random: all of them or none. */
  private Map<String, Tensor> stored() {
    if (!pretrained) {
      return Map.of();
    }
    if (source == null) {
      throw new JamoException(
          "a pretrained JamoEncoder's JSON holds no weights; save and load the whole network, or build it again from the model file");
    }
    // Asking the model for each refuses one that it lacks.
    Model model = source;
    layout
        .slots()
        .forEach(
            (name, slot) ->
                model.weights(tensor -> slot).get(name, slot.rows(), slot.columns(), slot.kind()));
    return source.tensors();
  }

  @Override
  public Map<String, INDArray> getGradientsFromFlattened(
      NeuralNetConfiguration conf, INDArray all) {
    return split(all);
  }

  private Map<String, INDArray> split(INDArray all) {
    INDArray flat = all.reshape(all.length());
    Map<String, INDArray> views = new LinkedHashMap<>();
    layout
        .slots()
        .forEach(
            (name, slot) ->
                views.put(name, flat.get(interval(slot.offset(), slot.offset() + slot.size()))));
    return views;
  }
}
