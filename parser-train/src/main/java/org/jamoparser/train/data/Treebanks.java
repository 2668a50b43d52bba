package org.jamoparser.train.data;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.TextFiles;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.train.config.Column;
import org.jamoparser.train.config.DataConfig;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A run's labelled files, read and checked. All but the main treebank are cleared of dev and test
 * sentences.
 *
 * @param sources the files of {@code config.sources}, which may be too large to hold
 * @param morphemeDev the dev sentences of all the sources
 */
public record Treebanks(
    DataConfig config,
    List<TreebankSentence> train,
    List<TreebankSentence> dev,
    List<List<TreebankSentence>> auxiliary,
    List<Path> sources,
    List<TreebankSentence> morphemeDev,
    HeldOut heldOut) {
  private static final Logger LOG = LoggerFactory.getLogger(Treebanks.class);

  /** The last split's name in a path, and what stands around it. */
  private static final Pattern SPLIT_NAME =
      Pattern.compile("(?i)(.*)(?:development|devel|dev|validation|valid|val|training|train)(.*)");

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
    String testName = config.test() != null ? config.test() : siblingTest(config, files);
    if (testName != null) {
      List<TreebankSentence> test = Treebank.read(files.find("data.test", testName), charset);
      LOG.info(
          "test (not scored): {} sentences, of which {} also in train",
          test.size(),
          count(test, inTrain));
      scored.addAll(test);
    }
    List<Path> sources = new ArrayList<>();
    List<TreebankSentence> morphemeDev = new ArrayList<>();
    for (DataConfig.Source source : config.sources()) {
      String key = "data.sources." + sources.size();
      sources.add(files.find(key, source.file()));
      if (source.dev() != null) {
        morphemeDev.addAll(Treebank.read(files.find(key + ".dev", source.dev()), charset));
      }
    }
    scored.addAll(morphemeDev);
    for (int i = 0; i < config.heldOut().size(); i++) {
      scored.addAll(
          Treebank.read(files.find("data.held_out." + i, config.heldOut().get(i)), charset));
    }
    boolean others = !config.auxiliary().isEmpty() || !sources.isEmpty();
    if (others && testName == null && config.heldOut().isEmpty()) {
      LOG.warn(
          "found no test file; if there is one, name it as data.test to keep its sentences out of the other sources");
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
    return new Treebanks(config, train, dev, auxiliary, sources, morphemeDev, heldOut);
  }

  /** Hands over the sentences of one of the {@link #sources}, as they are read. */
  public void stream(int source, Consumer<Stream<TreebankSentence>> reader) {
    Path file = sources.get(source);
    boolean trees = config.sources().get(source).columns().contains(Column.TREE);
    long[] counts = new long[2];
    try (TreebankReader in = TreebankReader.open(file, TextFiles.charset(config.encoding()))) {
      reader.accept(
          Stream.generate(trees ? in::nextTree : in::next)
              .takeWhile(Objects::nonNull)
              .filter(
                  sentence -> {
                    requireWithinLimit(sentence, file);
                    boolean kept = !heldOut.occursIn(sentence.spelledText());
                    counts[kept ? 0 : 1]++;
                    return kept;
                  }));
    }
    LOG.info(
        "{}: {} sentences, after {} of dev or test were removed",
        config.sources().get(source).file(),
        counts[0],
        counts[1]);
  }

  /** The sentences of all the auxiliary treebanks. */
  public List<TreebankSentence> others() {
    return auxiliary.stream().flatMap(List::stream).toList();
  }

  /** The file that is named like dev or train, with "test" for the split's name. */
  private static @Nullable String siblingTest(DataConfig config, DataFiles files) {
    for (String name : List.of(config.dev(), config.train())) {
      Matcher split = SPLIT_NAME.matcher(name);
      if (split.matches()) {
        for (String test : List.of("test", "Test", "TEST")) {
          String sibling = split.group(1) + test + split.group(2);
          if (files.search(sibling).isPresent()) {
            return sibling;
          }
        }
      }
    }
    return null;
  }

  private static long count(List<TreebankSentence> sentences, HeldOut among) {
    return sentences.stream().filter(among::contains).count();
  }

  private static List<TreebankSentence> trees(Path file, Charset charset) {
    List<TreebankSentence> sentences = Treebank.readTrees(file, charset);
    if (sentences.isEmpty()) {
      throw new JamoException(file + ": expected a treebank, found no sentences");
    }
    sentences.forEach(sentence -> requireWithinLimit(sentence, file));
    return sentences;
  }

  private static void requireWithinLimit(TreebankSentence sentence, Path file) {
    if (sentence.words().size() > Tokens.LIMIT) {
      throw new JamoException(
          "%s:%d: the sentence has %d words; the limit is %d"
              .formatted(file, sentence.line(), sentence.words().size(), Tokens.LIMIT));
    }
  }
}
