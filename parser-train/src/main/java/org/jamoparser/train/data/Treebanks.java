package org.jamoparser.train.data;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.TextFiles;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.train.config.DataConfig;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A run's treebanks, read and checked, the auxiliary ones cleared of dev and test sentences. */
public record Treebanks(
    List<TreebankSentence> train,
    List<TreebankSentence> dev,
    List<List<TreebankSentence>> auxiliary,
    HeldOut heldOut) {
  private static final Logger LOG = LoggerFactory.getLogger(Treebanks.class);

  public static Treebanks read(DataConfig config, DataFiles files) {
    Charset charset = TextFiles.charset(config.encoding());
    List<TreebankSentence> train = trees(files.find("data.train", config.train()), charset);
    List<TreebankSentence> dev = trees(files.find("data.dev", config.dev()), charset);
    HeldOut inTrain = new HeldOut(train);
    LOG.info(
        "train: {} sentences; dev: {}, of which {} also in train",
        train.size(),
        dev.size(),
        count(dev, inTrain));
    List<TreebankSentence> scored = new ArrayList<>(dev);
    String testName = config.test() != null ? config.test() : siblingTest(config.dev(), files);
    if (testName != null) {
      List<TreebankSentence> test = Treebank.read(files.find("data.test", testName), charset);
      LOG.info(
          "test (not scored): {} sentences, of which {} also in train",
          test.size(),
          count(test, inTrain));
      scored.addAll(test);
    }
    HeldOut heldOut = new HeldOut(scored);
    List<List<TreebankSentence>> auxiliary = new ArrayList<>();
    for (DataConfig.Auxiliary source : config.auxiliary()) {
      List<TreebankSentence> all =
          trees(files.find("data.auxiliary." + auxiliary.size(), source.file()), charset);
      List<TreebankSentence> kept =
          all.stream().filter(sentence -> !heldOut.contains(sentence)).toList();
      LOG.info(
          "{}: {} sentences, after {} of dev or test were removed",
          source.file(),
          kept.size(),
          all.size() - kept.size());
      if (kept.isEmpty()) {
        throw new JamoException(
            source.file() + ": every sentence is in dev or test, so none is left to learn from");
      }
      auxiliary.add(kept);
    }
    return new Treebanks(train, dev, auxiliary, heldOut);
  }

  /** The sentences of all the auxiliary treebanks. */
  public List<TreebankSentence> others() {
    return auxiliary.stream().flatMap(List::stream).toList();
  }

  private static @Nullable String siblingTest(String dev, DataFiles files) {
    int at = dev.lastIndexOf("dev");
    String name =
        at < 0 ? null : dev.substring(0, at) + "test" + dev.substring(at + "dev".length());
    return name != null && files.search(name).isPresent() ? name : null;
  }

  private static long count(List<TreebankSentence> sentences, HeldOut among) {
    return sentences.stream().filter(among::contains).count();
  }

  private static List<TreebankSentence> trees(Path file, Charset charset) {
    List<TreebankSentence> sentences = Treebank.readTrees(file, charset);
    if (sentences.isEmpty()) {
      throw new JamoException(file + ": expected a treebank, found no sentences");
    }
    for (TreebankSentence sentence : sentences) {
      if (sentence.words().size() > Tokens.LIMIT) {
        throw new JamoException(
            "%s:%d: the sentence has %d words; the limit is %d"
                .formatted(file, sentence.line(), sentence.words().size(), Tokens.LIMIT));
      }
    }
    return sentences;
  }
}
