package org.jamoparser.train.data;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.convert.Conversion;
import org.jamoparser.core.io.TextFiles;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.core.treebank.Treebank;
import org.jamoparser.core.treebank.TreebankReader;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.train.config.Column;
import org.jamoparser.train.config.DataConfig;
import org.jamoparser.train.config.SchemeConfig;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A run's labelled files, read and checked. All but the main treebank are cleared of dev and test
 * sentences.
 *
 * @param schemes those of {@code config.schemes}
 * @param sources the files of {@code config.sources}, which may be too large to hold
 * @param morphemeDev the dev sentences of all the sources
 */
public record Treebanks(
    DataConfig config,
    List<TreebankSentence> train,
    List<TreebankSentence> dev,
    List<Splits> schemes,
    List<List<TreebankSentence>> auxiliary,
    List<Path> sources,
    List<TreebankSentence> morphemeDev,
    HeldOut heldOut) {
  private static final Logger LOG = LoggerFactory.getLogger(Treebanks.class);

  /** The last split's name in a path, and what stands around it. */
  private static final Pattern SPLIT_NAME =
      Pattern.compile("(?i)(.*)(?:development|devel|dev|validation|valid|val|training|train)(.*)");

  /** One scheme's treebank, converted; {@code test} is only kept out of other files. */
  public record Splits(
      List<TreebankSentence> train, List<TreebankSentence> dev, List<TreebankSentence> test) {
    List<TreebankSentence> scored() {
      return Stream.concat(dev.stream(), test.stream()).toList();
    }

    /** Its train split stays as published, but for what only other treebanks are scored on. */
    Splits without(HeldOut all, String file) {
      HeldOut own = new HeldOut(scored());
      return new Splits(
          cleared(file, train, each -> all.contains(each) && !own.contains(each)), dev, test);
    }
  }

  public static Treebanks read(DataConfig config, DataFiles files) {
    Charset charset = TextFiles.charset(config.encoding());
    List<Splits> splits = new ArrayList<>();
    List<TreebankSentence> scored = new ArrayList<>();
    for (SchemeConfig treebank : config.treebanks(Scheme.UNNAMED)) {
      String key = splits.isEmpty() ? "data" : "data.schemes." + (splits.size() - 1);
      splits.add(splits(treebank, key, files, charset));
      scored.addAll(splits.get(splits.size() - 1).scored());
    }
    Splits main = splits.remove(0);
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
    if (others && main.test().isEmpty() && config.heldOut().isEmpty()) {
      LOG.warn(
          "found no test file; if there is one, name it as data.test to keep its sentences out of the other sources");
    }
    HeldOut heldOut = new HeldOut(scored);
    List<List<TreebankSentence>> auxiliary = new ArrayList<>();
    for (DataConfig.Auxiliary source : config.auxiliary()) {
      List<TreebankSentence> all =
          trees(files.find("data.auxiliary." + auxiliary.size(), source.file()), charset);
      auxiliary.add(
          converted(
              cleared(source.file(), all, heldOut::contains), source.file(), source.convert()));
    }
    for (int i = 0; i < splits.size(); i++) {
      splits.set(i, splits.get(i).without(heldOut, config.schemes().get(i).train()));
    }
    return new Treebanks(
        config, main.train(), main.dev(), splits, auxiliary, sources, morphemeDev, heldOut);
  }

  private static Splits splits(SchemeConfig config, String key, DataFiles files, Charset charset) {
    List<TreebankSentence> train = trees(files.find(key + ".train", config.train()), charset);
    List<TreebankSentence> dev = trees(files.find(key + ".dev", config.dev()), charset);
    HeldOut inTrain = new HeldOut(train);
    String scheme = key.equals("data") ? "" : config.name() + " ";
    LOG.info(
        "{}train: {} sentences; dev: {}, of which {} also in train",
        scheme,
        train.size(),
        dev.size(),
        count(dev, inTrain));
    List<TreebankSentence> test = List.of();
    String testName = config.test() != null ? config.test() : siblingTest(config, files);
    if (testName != null) {
      test = Treebank.read(files.find(key + ".test", testName), charset);
      LOG.info(
          "{}test (not scored): {} sentences, of which {} also in train",
          scheme,
          test.size(),
          count(test, inTrain));
    }
    return new Splits(
        converted(train, config.train(), config.convert()),
        converted(dev, config.dev(), config.convert()),
        test);
  }

  private static List<TreebankSentence> converted(
      List<TreebankSentence> trees, String file, @Nullable Conversion conversion) {
    return conversion == null
        ? trees
        : trees.stream().map(tree -> conversion.apply(tree, file)).toList();
  }

  private static List<TreebankSentence> cleared(
      String file, List<TreebankSentence> all, Predicate<TreebankSentence> heldOut) {
    List<TreebankSentence> kept = all.stream().filter(heldOut.negate()).toList();
    LOG.info(
        "{}: {} sentences, after {} of dev or test were removed",
        file,
        kept.size(),
        all.size() - kept.size());
    if (kept.isEmpty()) {
      throw new JamoException(
          file + ": every sentence is in dev or test, so none is left to learn from");
    }
    return kept;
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
  private static @Nullable String siblingTest(SchemeConfig config, DataFiles files) {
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
