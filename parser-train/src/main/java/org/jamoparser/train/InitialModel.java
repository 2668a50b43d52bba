package org.jamoparser.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.Tensor;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.network.WordEncoder;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.config.VectorsConfig;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.LexiconFile;
import org.jamoparser.train.vectors.WordVectors;
import org.jspecify.annotations.Nullable;

/**
 * What a run starts from: a model to fine-tune, or the config's sizes and pre-trained vectors.
 *
 * @param upos whether to learn UPOS
 * @param tensors weights that are not to start at random
 * @param parent the model, if there is one
 */
record InitialModel(
    Architecture sizes,
    boolean upos,
    InputVocabularies lexicon,
    Tagset tagset,
    Map<String, Tensor> tensors,
    @Nullable Model parent) {
  static final Tagset NO_TAGS =
      new Tagset(Vocabulary.EMPTY, Vocabulary.ABSENT, Vocabulary.EMPTY, Vocabulary.EMPTY);

  /** The root mean square of a trained vector's elements at the start. */
  private static final double TRAINED_SIZE = 0.3;

  static InitialModel of(Config config, DataFiles files) {
    if (config.startFrom() != null) {
      Model model = files.model("start_from", config.startFrom());
      boolean upos =
          config.network().upos()
              || model.schemes().stream().anyMatch(scheme -> scheme.tagset().upos().size() > 0);
      return new InitialModel(
          model.architecture(), upos, model.lexicon(), model.tagset(), model.tensors(), model);
    }
    List<VectorTable> frozen = new ArrayList<>();
    Vocabulary words = Vocabulary.EMPTY;
    Map<String, Tensor> tensors = Map.of();
    for (int i = 0; i < config.vectors().size(); i++) {
      VectorsConfig source = config.vectors().get(i);
      Path file = files.find("vectors." + i, source.file());
      VectorTable table = read(file, source);
      if (!source.trained()) {
        frozen.add(table);
      } else if (table.dimensions() == config.network().words()) {
        words = table.keys();
        tensors = Map.of(WordEncoder.WORDS, wordTable(table));
      } else {
        throw new JamoException(
            "%s has %d dimensions, so network.words must be %<d, not %d"
                .formatted(file, table.dimensions(), config.network().words()));
      }
    }
    MorphemeLexicon morphemes =
        config.lexicon() == null
            ? MorphemeLexicon.EMPTY
            : LexiconFile.read(files.find("lexicon", config.lexicon()));
    InputVocabularies lexicon =
        new InputVocabularies(Vocabulary.EMPTY, Vocabulary.EMPTY, words, frozen, morphemes);
    return new InitialModel(
        config.network().architecture(), config.network().upos(), lexicon, NO_TAGS, tensors, null);
  }

  /** The place of a scheme among the parent's, or -1. */
  int indexOf(String scheme) {
    return parent == null ? -1 : parent.indexOf(scheme);
  }

  /** A parent's lexicon gains the treebank's stems and endings, or decoding would avoid them. */
  InitialModel knowing(List<TreebankSentence> treebank) {
    if (parent == null || lexicon.morphemes().isEmpty()) {
      return this;
    }
    List<Morph> morphemes =
        treebank.stream()
            .flatMap(sentence -> sentence.words().stream())
            .flatMap(
                word ->
                    Sejong.normalise(word.form(), MorphemeColumns.split(word.lemma(), word.xpos()))
                        .stream())
            .filter(morph -> Sejong.TAGS.contains(morph.tag()) && !morph.tag().startsWith("S"))
            .distinct()
            .toList();
    InputVocabularies larger =
        new InputVocabularies(
            lexicon.letters(),
            lexicon.characters(),
            lexicon.words(),
            lexicon.vectors(),
            lexicon.morphemes().with(morphemes));
    return new InitialModel(sizes, upos, larger, tagset, tensors, parent);
  }

  /** Keys are put as the network sees words; of those that become equal, the first is kept. */
  private static VectorTable read(Path file, VectorsConfig source) {
    WordVectors vectors = WordVectors.read(file, source.limit());
    int width = vectors.dimensions();
    Set<String> keys = new LinkedHashSet<>();
    for (int row = 0; row < vectors.keys().size(); row++) {
      if (keys.add(WordView.of(vectors.keys().get(row)))) {
        System.arraycopy(
            vectors.values(), row * width, vectors.values(), (keys.size() - 1) * width, width);
      }
    }
    return VectorTable.quantise(source.unit(), Vocabulary.of(keys), width, vectors.values());
  }

  private static Tensor wordTable(VectorTable table) {
    int rows = table.keys().size() + 1;
    float[] values = new float[rows * table.dimensions()];
    for (int id = 0; id < table.keys().size(); id++) {
      table.copyRow(id, values, (id + 1) * table.dimensions());
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (values[i] * TRAINED_SIZE);
    }
    return new Tensor(rows, table.dimensions(), values);
  }
}
