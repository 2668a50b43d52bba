package org.jamoparser.dl4j;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.gradient.DefaultGradient;
import org.deeplearning4j.nn.gradient.Gradient;
import org.deeplearning4j.nn.layers.BaseLayer;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.network.WordEncoder;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.dl4j.backend.Dl4jBackend;
import org.jamoparser.train.autodiff.Tape;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Runs the parser's own {@link WordEncoder} in place on a DL4J network's parameters. */
final class EncoderLayer extends BaseLayer<JamoEncoder> {
  private final transient Dl4jBackend backend = new Dl4jBackend();
  private final transient Architecture sizes;
  private final transient InputVocabularies lexicon;

  EncoderLayer(NeuralNetConfiguration conf) {
    super(conf, DataType.FLOAT);
    sizes = layerConf().design().architecture();
    lexicon = layerConf().design().lexicon();
  }

  @Override
  public INDArray activate(boolean training, LayerWorkspaceMgr workspaces) {
    assertInputSet(false);
    try {
      Matrix vectors = encode(new Tape(backend), this::parameter);
      return workspaces.dup(ArrayType.ACTIVATIONS, likeInput(vectors));
    } finally {
      backend.release();
    }
  }

  /** Runs forward again, as DL4J's own layers do. Text has no gradient to hand on. */
  @Override
  public Pair<Gradient, INDArray> backpropGradient(INDArray error, LayerWorkspaceMgr workspaces) {
    assertInputSet(true);
    Gradient result = new DefaultGradient();
    gradientViews.forEach((name, view) -> result.setGradientFor(name, view.assign(0)));
    Tape tape = new Tape(backend);
    Parameters watched =
        (name, rows, columns, kind) -> {
          Matrix weights = parameter(name, rows, columns, kind);
          tape.watch(weights, backend.over(requireNonNull(gradientViews.get(name)), rows, columns));
          return weights;
        };
    try {
      likeInput(tape.gradient(encode(tape, watched))).assign(error);
      tape.backward();
    } finally {
      backend.release();
    }
    return new Pair<>(result, null);
  }

  private Matrix parameter(String name, int rows, int columns, Parameters.Kind kind) {
    return backend.over(getParam(name), rows, columns);
  }

  /** A row for each word of the input. Each distinct word is spelled once. */
  private Matrix encode(Tape tape, Parameters weights) {
    WordEncoder encoder = new WordEncoder(sizes, lexicon, weights);
    Map<String, Integer> distinct = new LinkedHashMap<>();
    int[] rows =
        JamoInput.decode(input).stream()
            .mapToInt(
                word ->
                    word.isEmpty()
                        ? Rows.NONE
                        : distinct.computeIfAbsent(word, w -> distinct.size()))
            .toArray();
    if (distinct.isEmpty()) {
      return backend.zeros(rows.length, encoder.width());
    }
    List<String> words = List.copyOf(distinct.keySet());
    Matrix vectors = encoder.encode(tape, words, Noise.NONE, encoder::characterInputs).vectors();
    return tape.gather(vectors, Rows.of(rows));
  }

  /** A view of a row for each word, as words or as time series. */
  private INDArray likeInput(Matrix byWord) {
    INDArray array = backend.array(byWord);
    return input.rank() == 2
        ? array
        : array.reshape(input.size(0), input.size(2), byWord.columns()).permute(0, 2, 1);
  }

  @Override
  public boolean isPretrainLayer() {
    return false;
  }
}
