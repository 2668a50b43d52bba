package org.jamoparser.train;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.pipeline.Pipeline;

/**
 * F1 over each sentence's bag of morphemes with their tags, from its text, so tokens may differ.
 */
public final class MorphemeScore {
  private MorphemeScore() {}

  /**
   * A percentage. Both sides count in our spelling; sentences whose columns do not pair up are left
   * out.
   */
  public static double f1(Pipeline pipeline, List<TreebankSentence> sentences, int threads) {
    List<TreebankSentence> gold =
        sentences.stream()
            .filter(sentence -> sentence.words().stream().noneMatch(MorphemeColumns::areUneven))
            .toList();
    List<Analysis> analyses =
        DevScore.inParts(
            gold,
            threads,
            part ->
                pipeline.analyse(
                    part.stream()
                        .map(sentence -> pipeline.segmenter().tokens(sentence.spelledText()))
                        .toList()));
    long right = 0;
    long total = 0;
    for (int s = 0; s < gold.size(); s++) {
      List<Morph> wanted = new ArrayList<>();
      for (Word word : gold.get(s).words()) {
        wanted.addAll(
            Sejong.normalise(word.form(), MorphemeColumns.split(word.lemma(), word.xpos())));
      }
      total += wanted.size();
      Analysis analysis = analyses.get(s);
      for (int token = 0; token < analysis.forms().size(); token++) {
        for (Morph found :
            Sejong.normalise(analysis.forms().get(token), analysis.morphemes().get(token))) {
          total++;
          right += wanted.remove(found) ? 1 : 0;
        }
      }
    }
    return 200.0 * right / Math.max(1, total);
  }
}
