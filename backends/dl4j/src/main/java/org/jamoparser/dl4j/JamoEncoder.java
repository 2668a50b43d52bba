package org.jamoparser.dl4j;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Objects;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.api.ParamInitializer;
import org.deeplearning4j.nn.conf.InputPreProcessor;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.RNNFormat;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.FeedForwardLayer;
import org.deeplearning4j.nn.conf.memory.LayerMemoryReport;
import org.deeplearning4j.nn.conf.memory.MemoryReport;
import org.deeplearning4j.optimize.api.TrainingListener;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.internal.pipeline.BundledModel;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.shade.jackson.annotation.JsonCreator;
import org.nd4j.shade.jackson.annotation.JsonProperty;

/**
 * A trainable first layer that turns Korean words into vectors, as the parser does: it composes
 * each syllable from its letters, runs a BiLSTM over the syllables, and ends in a tanh (Stratos
 * 2017). It has no unknown Hangul words.
 *
 * <p>It takes the arrays that {@link JamoInput} makes. Words give [words × nOut]; sentences give
 * [sentences × nOut × steps], with zeros at the padding. Updaters and regularisation apply as in
 * any layer; settings for activation, initial weights, dropout and weight noise do not.
 */
public final class JamoEncoder extends FeedForwardLayer {
  private final EncoderDesign design;

  /** Holds the weights to start from, which a saved network has among its parameters instead. */
  private transient @Nullable EncoderParameters parameters;

  private JamoEncoder(Builder builder) {
    super(builder);
    design = builder.design;
    parameters = new EncoderParameters(design, builder.source);
    nIn = JamoInput.SIZE;
    nOut = design.width();
    initializeConstraints(builder);
  }

  @JsonCreator
  JamoEncoder(@JsonProperty("design") EncoderDesign design) {
    this.design = design;
  }

  /**
   * An encoder with random weights, drawn from the network's seed.
   *
   * @param letterWidth the width of a letter's and a syllable's vector; 100 in the paper
   * @param width the width of a word's vector, which is the layer's nOut
   */
  public static Builder fresh(int letterWidth, int width) {
    return new Builder(EncoderDesign.fresh(letterWidth, width), null);
  }

  /** The word encoder of a jamo model, with its weights and any word vectors that it has. */
  public static Builder pretrained(Path modelFile) {
    return from(ModelFile.read(modelFile));
  }

  /** The word encoder of the bundled model, whose weights are CC BY-SA 4.0. */
  public static Builder pretrained() {
    return from(BundledModel.read());
  }

  private static Builder from(Model model) {
    return new Builder(EncoderDesign.of(model), model);
  }

  @JsonProperty("design")
  EncoderDesign design() {
    return design;
  }

  @Override
  public ParamInitializer initializer() {
    if (parameters == null) {
      parameters = new EncoderParameters(design, null);
    }
    return parameters;
  }

  @Override
  public Layer instantiate(
      NeuralNetConfiguration conf,
      Collection<TrainingListener> listeners,
      int index,
      INDArray values,
      boolean initialise,
      DataType type) {
    if (type != DataType.FLOAT) {
      throw new JamoException("JamoEncoder needs a network of type FLOAT, but got " + type);
    }
    EncoderLayer layer = new EncoderLayer(conf);
    layer.setListeners(listeners);
    layer.setIndex(index);
    layer.setParamsViewArray(values);
    layer.setParamTable(initializer().init(conf, values, initialise));
    return layer;
  }

  @Override
  public InputType getOutputType(int index, InputType input) {
    if (input instanceof InputType.InputTypeRecurrent series
        && series.getFormat() == RNNFormat.NCW) {
      return InputType.recurrent(nOut, series.getTimeSeriesLength());
    }
    return super.getOutputType(index, input);
  }

  @Override
  public @Nullable InputPreProcessor getPreProcessorForInputType(InputType input) {
    return null;
  }

  @Override
  public LayerMemoryReport getMemoryReport(InputType input) {
    long count = initializer().numParams(this);
    return new LayerMemoryReport.Builder(
            layerName, JamoEncoder.class, input, getOutputType(-1, input))
        .standardMemory(count, getIUpdater().stateSize(count))
        .workingMemory(0, 0, 0, 0)
        .cacheMemory(MemoryReport.CACHE_MODE_ALL_ZEROS, MemoryReport.CACHE_MODE_ALL_ZEROS)
        .build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JamoEncoder layer && super.equals(layer) && design.equals(layer.design);
  }

  @Override
  public int hashCode() {
    return Objects.hash(super.hashCode(), design);
  }

  /** Takes DL4J's usual settings, such as a name or an updater. */
  @SuppressWarnings("unchecked") // DL4J declares that build() gives any type the caller likes.
  public static final class Builder extends FeedForwardLayer.Builder<Builder> {
    private final EncoderDesign design;
    private final @Nullable Model source;

    private Builder(EncoderDesign design, @Nullable Model source) {
      this.design = design;
      this.source = source;
    }

    @Override
    public JamoEncoder build() {
      return new JamoEncoder(this);
    }
  }
}
