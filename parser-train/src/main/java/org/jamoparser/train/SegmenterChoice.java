package org.jamoparser.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.config.SegmenterConfig;
import org.jamoparser.train.data.DataFiles;
import org.jamoparser.train.data.Treebanks;
import org.jamoparser.train.segment.Corpus;
import org.jamoparser.train.segment.SegmenterTrainer;

/** Decides whether a run keeps its parent's segmenter or learns one. */
final class SegmenterChoice {
  private SegmenterChoice() {}

  /**
   * Raw text in the config always makes a new one. Without it, a parent's segmenter has seen far more text than a treebank to tune on, so it stays unless that
   * treebank cuts its tokens another way: under half of its sentences come out right.
   */
  static byte[] of(Config config, Treebanks treebanks, InitialModel initial, DataFiles files) {
    List<TreebankSentence> train = treebanks.train();
    SegmenterConfig raw = config.segmenter();
    if (!raw.text().isEmpty()) {
      List<Corpus> corpora = new ArrayList<>();
      for (SegmenterConfig.Text text : raw.text()) {
        Path file = files.find("segmenter.text." + corpora.size(), text.file());
        corpora.add(Corpus.read(file, text, treebanks.heldOut()));
      }
      return SegmenterTrainer.train(train, treebanks.others(), corpora, raw.ngrams(), config.seed());
    }
    Model parent = initial.parent();
    long inherited = parent == null ? 0 : rightlyCut(parent.segmenter(), train);
    if (parent != null && 2 * inherited >= train.size()) {
      return parent.segmenter();
    }
    byte[] learned = SegmenterTrainer.train(train, treebanks.others(), config.seed());
    return parent == null || rightlyCut(learned, train) > 2 * inherited
        ? learned
        : parent.segmenter();
  }

  private static long rightlyCut(byte[] bytes, List<TreebankSentence> sentences) {
    Segmenter segmenter = Segmenter.fromBytes(bytes).withoutSpacing();
    return sentences.stream()
        .filter(gold -> segmenter.tokens(gold.text()).forms().equals(gold.forms()))
        .count();
  }
}
