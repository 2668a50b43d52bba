package org.jamoparser.train;

import java.util.List;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.train.config.Config;
import org.jamoparser.train.data.Treebanks;
import org.jamoparser.train.segment.SegmenterTrainer;

/** Decides whether a run keeps its parent's segmenter or learns one. */
final class SegmenterChoice {
  private SegmenterChoice() {}

  /**
   * A parent's segmenter has seen far more text than a treebank to tune on, so it stays unless that
   * treebank cuts its tokens another way: under half of its sentences come out right.
   */
  static byte[] of(Config config, Treebanks treebanks, InitialModel initial) {
    List<TreebankSentence> train = treebanks.train();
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
    Segmenter segmenter = Segmenter.fromBytes(bytes);
    return sentences.stream()
        .filter(gold -> segmenter.tokens(gold.text()).forms().equals(gold.forms()))
        .count();
  }
}
