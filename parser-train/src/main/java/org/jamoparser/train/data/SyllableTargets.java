package org.jamoparser.train.data;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jamoparser.core.hangul.Normal;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.SyllableAligner;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Vocabulary;
import org.jamoparser.core.treebank.Word;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a treebank's lemmas and tags teach about each character of its words. */
final class SyllableTargets {
  private static final Logger LOG = LoggerFactory.getLogger(SyllableTargets.class);

  /** Each label costs time for every character, and the rarer ones cannot be learned anyway. */
  private static final int MOST_SYLLABLE_LABELS = 320;

  /** The label lines of each word that has morphemes. Equal words count once each. */
  private final IdentityHashMap<Word, List<String>> aligned = new IdentityHashMap<>();

  /** {@code name} is what the log calls the treebank. */
  SyllableTargets(String name, List<Word> words) {
    Map<List<String>, List<String>> seen = new HashMap<>();
    int uneven = 0;
    for (Word word : words) {
      if (MorphemeColumns.areFilled(word)) {
        List<String> lines =
            seen.computeIfAbsent(
                List.of(word.form(), word.lemma(), word.xpos()), key -> lines(word));
        if (!lines.isEmpty()) {
          aligned.put(word, lines);
        } else if (MorphemeColumns.areUneven(word)) {
          uneven++;
        }
      }
    }
    if (uneven > 0) {
      LOG.info(
          "{}: {} words have different numbers of morphemes in LEMMA and XPOS, and teach none",
          name,
          uneven);
    }
  }

  private static List<String> lines(Word word) {
    List<Morph> morphemes = MorphemeColumns.split(word.lemma(), word.xpos());
    return SyllableAligner.align(word.form(), morphemes).stream().map(SyllableLabel::line).toList();
  }

  /** How many words teach something. */
  int words() {
    return aligned.size();
  }

  /** The labels worth learning, most frequent first. */
  Set<String> labels() {
    List<String> ranked = Frequencies.of(aligned.values().stream().flatMap(List::stream)).ranked();
    Set<String> kept = new LinkedHashSet<>();
    // The decoder needs one label that can begin any word.
    kept.add(
        SyllableLabel.keep(SyllableLabel.parse(ranked.get(0)).pieces().get(0).tag(), false).line());
    ranked.stream().takeWhile(line -> kept.size() < MOST_SYLLABLE_LABELS).forEach(kept::add);
    return kept;
  }

  /** {@link Example#syllables} for some of the words. */
  int[] ids(List<Word> words, Vocabulary labels) {
    IntStream.Builder ids = IntStream.builder();
    for (Word word : words) {
      List<String> lines = aligned.get(word);
      String composed = Normal.compose(word.form());
      int length = composed.codePointCount(0, composed.length());
      for (int i = 0; i < length; i++) {
        if (Batch.inView(i, length) >= 0) {
          ids.add(lines == null ? Vocabulary.ABSENT : labels.indexOf(lines.get(i)));
        }
      }
    }
    return ids.build().toArray();
  }
}
