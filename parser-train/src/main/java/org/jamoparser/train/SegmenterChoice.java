package org.jamoparser.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.config.SegmenterConfig;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.Treebanks;
import org.jamoparser.train.segment.Corpus;
import org.jamoparser.train.segment.SegmenterTrainer;
import org.jspecify.annotations.Nullable;

/** Decides whether a run takes another model's segmenter or learns one. */
final class SegmenterChoice {
  private SegmenterChoice() {}

  /** {@code scheme} is the main treebank's. */
  static byte[] of(
      Config config, Treebanks treebanks, @Nullable Model parent, Scheme scheme, DataFiles files) {
    SegmenterConfig wanted = config.segmenter();
    if (wanted.from() != null) {
      return files.model("segmenter.from", wanted.from()).segmenter();
    } else if (!wanted.text().isEmpty()) {
      List<Corpus> corpora = new ArrayList<>();
      for (SegmenterConfig.Text text : wanted.text()) {
        Path file = files.find("segmenter.text." + corpora.size(), text.file());
        corpora.add(Corpus.read(file, text, treebanks.heldOut()));
      }
      return SegmenterTrainer.train(
          treebanks.train(), treebanks.others(), corpora, wanted.ngrams(), config.seed());
    } else if (parent != null && scheme.joinsWords()) {
      // Whole words say nothing about tokens, which the parent's other schemes still need.
      return parent.segmenter();
    }
    return inheritedOrLearned(treebanks, parent, config.seed());
  }

  /**
   * A parent's segmenter has seen far more text than a treebank to tune on, so it stays unless that
   * treebank cuts its tokens another way: under half of its sentences come out right.
   */
  private static byte[] inheritedOrLearned(Treebanks treebanks, @Nullable Model parent, long seed) {
    List<TreebankSentence> train = treebanks.train();
    long inherited = parent == null ? 0 : rightlyCut(parent.segmenter(), train);
    if (parent != null && 2 * inherited >= train.size()) {
      return parent.segmenter();
    }
    byte[] learned = SegmenterTrainer.train(train, treebanks.others(), seed);
    return parent == null || rightlyCut(learned, train) > 2 * inherited
        ? learned
        : parent.segmenter();
  }

  private static long rightlyCut(byte[] bytes, List<TreebankSentence> sentences) {
    Segmenter segmenter = Segmenter.fromBytes(bytes).withSpacing(false);
    return sentences.stream()
        .filter(gold -> segmenter.tokens(gold.text()).forms().equals(gold.forms()))
        .count();
  }
}
