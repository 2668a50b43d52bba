package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.morph.Grammar;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.morph.SyllableAligner;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.treebank.Word;
import org.jspecify.annotations.Nullable;

/**
 * What lemmas and tags teach about each character of a sentence, as {@link SyllableLabel#line}s.
 */
final class SyllableTargets {
  /** Stands for a character that teaches nothing. */
  static final String NONE = "";

  /** Bounds the memory of {@link #aligned}; the frequent words are soon back in it. */
  private static final int MOST_REMEMBERED = 300_000;

  private record Analysed(String form, List<Morph> morphemes) {}

  private final @Nullable Grammar grammar;
  private final Map<Analysed, List<String>> aligned = new HashMap<>();
  private final Map<SyllableLabel, String> lines = new HashMap<>();

  /** With a lexicon, the tags are Sejong's and only analyses that spell their words teach. */
  SyllableTargets(MorphemeLexicon lexicon) {
    grammar = lexicon.isEmpty() ? null : new Grammar(lexicon);
  }

  /** Each word's morphemes; none where its columns are empty or do not pair up. */
  List<List<Morph>> morphemes(List<Word> words) {
    List<List<Morph>> all = new ArrayList<>(words.size());
    for (Word word : words) {
      List<Morph> own =
          MorphemeColumns.areFilled(word)
              ? MorphemeColumns.split(word.lemma(), word.xpos())
              : List.of();
      all.add(grammar == null ? own : Sejong.normalise(Normalisation.compose(word.form()), own));
    }
    if (grammar != null) {
      Sejong.closeSentence(all);
    }
    return all;
  }

  /** A line for each code point of the composed form. */
  List<String> lines(String form, List<Morph> morphemes) {
    if (aligned.size() == MOST_REMEMBERED) {
      aligned.clear();
    }
    return aligned.computeIfAbsent(new Analysed(form, morphemes), key -> align(form, morphemes));
  }

  private List<String> align(String form, List<Morph> morphemes) {
    int[] word = Normalisation.compose(form).codePoints().toArray();
    List<SyllableLabel> labels = SyllableAligner.align(form, morphemes, grammar != null);
    if (labels.isEmpty() || !isSound(word, labels, morphemes)) {
      return Collections.nCopies(word.length, NONE);
    }
    List<String> own = new ArrayList<>(word.length);
    for (int i = 0; i < word.length; i++) {
      SyllableLabel label = labels.get(i);
      if (grammar != null && i > 0 && !Hangul.isSyllable(word[i - 1])) {
        label = label.beginning();
      }
      // Other characters are tagged by their Unicode class.
      boolean learned =
          grammar == null
              || (Hangul.isSyllable(word[i])
                  && label.pieces().stream().noneMatch(p -> p.tag().startsWith("S")));
      own.add(learned ? lines.computeIfAbsent(label, SyllableLabel::line) : NONE);
    }
    return own;
  }

  private boolean isSound(int[] word, List<SyllableLabel> labels, List<Morph> morphemes) {
    return grammar == null
        || (morphemes.stream().allMatch(morph -> Sejong.TAGS.contains(morph.tag()))
            && grammar.isSpelled(word, SyllableAligner.spell(word, labels)));
  }

  /** The line of a character that a token starts with. */
  static String beginning(String line) {
    return line.contains("\tI\t") ? SyllableLabel.parse(line).beginning().line() : line;
  }
}
