package org.jamoparser.dl4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.nd4j.linalg.indexing.NDArrayIndex.all;
import static org.nd4j.linalg.indexing.NDArrayIndex.point;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.misc.FrozenLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.Noise;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.network.WordEncoder;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.internal.pipeline.BundledModel;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.cpu.CpuBackend;
import org.jamoparser.train.discovery.Backends;
import org.jamoparser.train.learn.NetworkSpec;
import org.jamoparser.train.learn.WeightLayout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.config.Adam;

class JamoEncoderTest {
  private static final List<String> WORDS =
      List.of("갔다", "학교에", "ＰＣ방", "갔다", "😀", "가".repeat(20) + "나".repeat(20));
  private static final List<List<String>> SENTENCES =
      List.of(List.of("학교에"), List.of("나", "학교에", "갔다"));

  @TempDir static Path folder;
  private static Path modelFile;

  /** A random model that has every part of a word encoder. */
  @BeforeAll
  static void writeModel() {
    Backends.provider(BackendKind.DL4J_CPU).open(1).close();
    Architecture sizes =
        Architecture.fromMap(
            Map.of(
                "jamo",
                "5",
                "characters",
                "3",
                "words",
                "2",
                "spelled",
                "7",
                "hidden",
                "1",
                "layers",
                "1",
                "arc",
                "1",
                "label",
                "1",
                "word_ngrams",
                "5",
                "decoder",
                "biaffine"));
    InputVocabularies lexicon =
        new InputVocabularies(
            vocabulary("ㄱ ㅏ ㅆ ㄷ ㅎ ㄴ ∅ p"),
            vocabulary("다 학 c"),
            vocabulary("갔다"),
            List.of(
                VectorTable.quantise(
                    VectorTable.Unit.STEM, vocabulary("학교"), 2, new float[] {1, -2})),
            MorphemeLexicon.of(List.of(new MorphemeLexicon.Entry("학교", "NNG", 9, List.of()))));
    Tagset tagset = new Tagset(vocabulary("root"), 0, Vocabulary.EMPTY, Vocabulary.EMPTY);
    WeightLayout layout = new NetworkSpec(sizes, lexicon, List.of(tagset)).layout();
    var tensors = layout.tensors(layout.initial(3, Map.of()), name -> true);
    modelFile = folder.resolve("model.jamo");
    ModelFile.write(
        new Model(sizes, lexicon, tagset, tensors, new byte[0], Map.of()), modelFile, false);
  }

  @Test
  void givesTheParsersOwnVectors() {
    assertSameVectors(pretrained(), ModelFile.read(modelFile));
    assertSameVectors(JamoEncoder.pretrained().build(), BundledModel.read());
  }

  private static void assertSameVectors(JamoEncoder layer, Model model) {
    float[] expected;
    try (Backend cpu = CpuBackend.plain()) {
      WordEncoder encoder =
          new WordEncoder(
              model.architecture(),
              model.lexicon(),
              model.weights(
                  tensor -> cpu.constant(tensor.rows(), tensor.columns(), tensor.values())));
      List<String> views = WORDS.stream().map(WordView::of).toList();
      expected =
          cpu.read(encoder.encode(cpu, views, Noise.NONE, encoder::characterInputs).vectors());
    }

    INDArray vectors = vectors(wordClassifier(layer), JamoInput.words(WORDS));

    assertThat(vectors.shape()).containsExactly(WORDS.size(), layer.getNOut());
    assertThat(vectors.dup('c').data().asFloat()).containsExactly(expected, within(1e-5f));
  }

  @Test
  void sentencesGiveTheVectorsOfTheirWordsAndZerosForPadding() {
    INDArray words = vectors(wordClassifier(pretrained()), JamoInput.words(SENTENCES.get(1)));

    INDArray series = vectors(sentenceClassifier(pretrained()), JamoInput.sentences(SENTENCES));

    assertThat(series.get(point(1), all(), all()).transpose()).isEqualTo(words);
    assertThat(series.get(point(0), all(), point(0))).isEqualTo(words.getRow(1));
    assertThat(series.get(point(0), all(), point(2)).toFloatVector()).containsOnly(0);
  }

  @Test
  void gradientsMatchFiniteDifferences() {
    MultiLayerNetwork network = sentenceClassifier(pretrained());
    DataSet data = sentenceData();
    // Twice, since a gradient must not add to the one before.
    for (int pass = 0; pass < 2; pass++) {
      network.setInput(data.getFeatures());
      network.setLabels(data.getLabels());
      network.setLayerMaskArrays(data.getFeaturesMaskArray(), null);
      network.computeGradientAndScore();
    }
    Map<String, INDArray> gradients = network.gradient().gradientForVariable();

    assertThat(network.getLayer(0).paramTable()).hasSize(12);
    network
        .getLayer(0)
        .paramTable()
        .forEach(
            (name, weights) -> {
              // DL4J's gradient is a sum over the examples, and its score their mean.
              INDArray gradient = gradients.get("0_" + name).div(SENTENCES.size());
              INDArray direction =
                  Nd4j.randn(7, weights.shape()).addi(gradient.div(gradient.ameanNumber()));
              direction.divi(direction.norm2Number());
              double expected = gradient.mul(direction).sumNumber().doubleValue();
              weights.addi(direction.mul(0.02));
              double above = network.score(data);
              weights.subi(direction.mul(0.04));
              double below = network.score(data);
              weights.addi(direction.mul(0.02));
              assertThat((above - below) / 0.04).as(name).isCloseTo(expected, withinPercentage(1));
            });
  }

  @Test
  void aSavedNetworkNeedsNoModelFile() throws IOException {
    MultiLayerNetwork network = sentenceClassifier(pretrained());
    network.fit(sentenceData());
    File file = folder.resolve("network.zip").toFile();
    network.save(file);

    MultiLayerNetwork loaded = MultiLayerNetwork.load(file, true);

    INDArray features = JamoInput.sentences(List.of(WORDS));
    assertThat(loaded.output(features)).isEqualTo(network.output(features));
    assertThat(loaded.getLayer(0).getConfig()).isEqualTo(network.getLayer(0).getConfig());
  }

  @Test
  void aConfigurationAloneDoesNotPassForPretrained() {
    String json = wordClassifier(pretrained()).getLayerWiseConfigurations().toJson();

    assertThatThrownBy(() -> new MultiLayerNetwork(MultiLayerConfiguration.fromJson(json)).init())
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("holds no weights");
  }

  @Test
  void trainsInAGraphUnlessFrozen() {
    ComputationGraph graph = sentenceClassifier(pretrained()).toComputationGraph();
    MultiLayerNetwork frozen = sentenceClassifier(new FrozenLayer(pretrained()));
    INDArray before = frozen.getLayer(0).params().dup();

    graph.fit(sentenceData());
    frozen.fit(sentenceData());

    assertThat(graph.getLayer(0).params().distance1(before)).isGreaterThan(1);
    assertThat(frozen.getLayer(0).params()).isEqualTo(before);
  }

  @Test
  void aFreshEncoderFollowsTheSeedAndTellsLettersApart() {
    String decomposed = Normalizer.normalize("갔다", Normalizer.Form.NFD);
    INDArray words = JamoInput.words(List.of("갔다", decomposed, "간다", "뷁", "뷃"));

    INDArray vectors = vectors(wordClassifier(JamoEncoder.fresh(8, 6).build()), words);

    assertThat(vectors(wordClassifier(JamoEncoder.fresh(8, 6).build()), words)).isEqualTo(vectors);
    assertThat(vectors.getRow(0)).isEqualTo(vectors.getRow(1)).isNotEqualTo(vectors.getRow(2));
    assertThat(vectors.getRow(3)).isNotEqualTo(vectors.getRow(4));
  }

  @Test
  void refusesFeaturesThatWereScaled() {
    MultiLayerNetwork network = wordClassifier(pretrained());

    assertThatThrownBy(() -> network.output(JamoInput.words(WORDS).div(65536)))
        .hasMessageContaining("needs the features of JamoInput, unscaled, but got the value 0.6");
  }

  @Test
  void theExampleLearns() throws IOException {
    String output =
        Jvm.run(
            System.getProperty("java.class.path"),
            Jvm.EXAMPLES.resolve("WordClassifier.java"),
            Jvm.EXAMPLES.resolve("tiny-train.conllu"),
            Jvm.EXAMPLES.resolve("tiny-dev.conllu"));

    Matcher accuracy = Pattern.compile("dev accuracy (\\d+)%").matcher(output);
    assertThat(accuracy.find()).as(output).isTrue();
    assertThat(Integer.parseInt(accuracy.group(1))).isGreaterThan(70);
  }

  private static Vocabulary vocabulary(String entries) {
    return Vocabulary.of(List.of(entries.split(" ", -1)));
  }

  private static JamoEncoder pretrained() {
    return JamoEncoder.pretrained(modelFile).build();
  }

  private static INDArray vectors(MultiLayerNetwork network, INDArray features) {
    return network.feedForwardToLayer(0, features).get(1);
  }

  private static DataSet sentenceData() {
    INDArray labels = Nd4j.createFromArray(new float[][] {{1, 0}, {0, 1}});
    return new DataSet(JamoInput.sentences(SENTENCES), labels, JamoInput.mask(SENTENCES), null);
  }

  private static MultiLayerNetwork wordClassifier(Layer encoder) {
    return network(JamoInput.wordType(), encoder, new OutputLayer.Builder().nOut(2).build());
  }

  private static MultiLayerNetwork sentenceClassifier(Layer encoder) {
    return network(
        JamoInput.sentenceType(),
        encoder,
        new GlobalPoolingLayer.Builder(PoolingType.AVG).build(),
        new OutputLayer.Builder().nOut(2).build());
  }

  private static MultiLayerNetwork network(InputType input, Layer... layers) {
    MultiLayerNetwork network =
        new MultiLayerNetwork(
            new NeuralNetConfiguration.Builder()
                .seed(1)
                .updater(new Adam(0.01))
                .list(layers)
                .setInputType(input)
                .build());
    network.init();
    return network;
  }
}
