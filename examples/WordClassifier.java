import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jamoparser.dl4j.JamoEncoder;
import org.jamoparser.dl4j.JamoInput;
import org.nd4j.evaluation.classification.Evaluation;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.config.Adam;

/**
 * Learns a word's part of speech from its spelling, in a DL4J network that starts with the jamo
 * encoder. Arguments: TRAIN.conllu DEV.conllu [MODEL.jamo].
 */
public class WordClassifier {
  static final List<String> TAGS =
      List.of(
          "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"
              .split(" "));

  public static void main(String[] args) throws IOException {
    JamoEncoder.Builder encoder =
        args.length > 2 ? JamoEncoder.pretrained(Path.of(args[2])) : JamoEncoder.fresh(32, 64);
    MultiLayerNetwork network =
        new MultiLayerNetwork(
            new NeuralNetConfiguration.Builder()
                .seed(1)
                .updater(new Adam(0.01))
                .list()
                .layer(encoder.build())
                .layer(new OutputLayer.Builder().nOut(TAGS.size()).build())
                .setInputType(JamoInput.wordType())
                .build());
    network.init();

    List<DataSet> batches = read(args[0]).batchBy(128);
    for (int epoch = 0; epoch < 5; epoch++) {
      batches.forEach(network::fit);
    }

    DataSet dev = read(args[1]);
    Evaluation score = new Evaluation();
    score.eval(dev.getLabels(), network.output(dev.getFeatures()));
    System.out.println("dev accuracy " + Math.round(100 * score.accuracy()) + "%");
  }

  /** The second and fourth columns of a word's line are its form and its part of speech. */
  static DataSet read(String treebank) throws IOException {
    List<String[]> words =
        Files.readAllLines(Path.of(treebank)).stream()
            .map(line -> line.split("\t"))
            .filter(columns -> columns[0].matches("\\d+"))
            .toList();
    float[][] labels = new float[words.size()][TAGS.size()];
    for (int i = 0; i < labels.length; i++) {
      labels[i][TAGS.indexOf(words.get(i)[3])] = 1;
    }
    List<String> forms = words.stream().map(columns -> columns[1]).toList();
    return new DataSet(JamoInput.words(forms), Nd4j.createFromArray(labels));
  }
}
