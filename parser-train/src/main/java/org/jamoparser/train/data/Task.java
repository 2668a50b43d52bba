package org.jamoparser.train.data;

import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.hangul.Normal;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.SyllableAligner;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Batch;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.Vocabulary;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One treebank as something to learn: the tagset that it can teach, and its examples. */
public record Task(Tagset tagset, List<Example> examples) {
  private static final Logger LOG = LoggerFactory.getLogger(Task.class);

  /** Each label costs time for every character, and the rarer ones cannot be learned anyway. */
  private static final int MOST_SYLLABLE_LABELS = 320;

  /**
   * Derives a task.
   *
   * @param upos whether to learn UPOS if the treebank has it
   * @param known labels that keep their ids; new ones follow
   */
  public static Task of(
      String name, List<TreebankSentence> all, Architecture sizes, boolean upos, Tagset known) {
    List<TreebankSentence> sentences = all;
    if (sizes.decoder() == Architecture.Decoder.TRANSITION) {
      sentences = all.stream().filter(TreebankSentence::isProjective).toList();
      LOG.info(
          "{}: {} sentences with crossing arcs are left out", name, all.size() - sentences.size());
      if (sentences.isEmpty()) {
        throw new JamoException(
            name + ": every tree has crossing arcs; use 'network.decoder: biaffine'");
      }
    }
    List<Word> words = sentences.stream().flatMap(sentence -> sentence.words().stream()).toList();
    Map<Word, List<String>> aligned = sizes.syllable() > 0 ? align(name, words) : Map.of();
    Vocabulary labels =
        Frequencies.extend(
            known.labels(), Frequencies.of(words.stream().map(Word::label)).ranked());
    List<String> tags =
        words.stream().map(Word::upos).filter(tag -> !tag.equals(Word.EMPTY)).toList();
    boolean tagged = upos && 2 * tags.size() > words.size();
    Tagset tagset =
        new Tagset(
            labels,
            rootLabel(words, labels),
            tagged
                ? Frequencies.extend(known.upos(), Frequencies.of(tags.stream()).ranked())
                : Vocabulary.EMPTY,
            2 * aligned.size() > words.size()
                ? syllableLabels(aligned.values(), known)
                : Vocabulary.EMPTY);
    return new Task(
        tagset, sentences.stream().map(sentence -> example(sentence, tagset, aligned)).toList());
  }

  public int tokens() {
    return examples.stream().mapToInt(example -> example.forms().size()).sum();
  }

  /** The roots' usual label, if hardly any other word has it. */
  private static int rootLabel(List<Word> words, Vocabulary labels) {
    Frequencies roots =
        Frequencies.of(words.stream().filter(word -> word.head() == 0).map(Word::label));
    String usual = roots.ranked().get(0);
    long others =
        words.stream().filter(word -> word.head() != 0 && word.label().equals(usual)).count();
    return labels.size() > 1 && 20 * others < roots.count(usual)
        ? labels.indexOf(usual)
        : Vocabulary.ABSENT;
  }

  /** The label lines of each word that has morphemes. */
  @SuppressWarnings("IdentityHashMapUsage") // Equal words count once each.
  private static Map<Word, List<String>> align(String name, List<Word> words) {
    Map<Word, List<String>> aligned = new IdentityHashMap<>();
    Map<List<String>, List<String>> seen = new HashMap<>();
    int uneven = 0;
    for (Word word : words) {
      if (word.xpos().equals(Word.EMPTY)
          || (word.lemma().equals(Word.EMPTY) && !word.form().equals(Word.EMPTY))) {
        continue;
      }
      List<Morph> morphemes = SyllableAligner.morphemes(word.lemma(), word.xpos());
      uneven += morphemes.isEmpty() ? 1 : 0;
      List<String> lines =
          seen.computeIfAbsent(
              List.of(word.form(), word.lemma(), word.xpos()),
              key ->
                  SyllableAligner.align(word.form(), morphemes).stream()
                      .map(SyllableLabel::line)
                      .toList());
      if (!lines.isEmpty()) {
        aligned.put(word, lines);
      }
    }
    if (uneven > 0) {
      LOG.info(
          "{}: {} words have different numbers of morphemes in LEMMA and XPOS, and teach none",
          name,
          uneven);
    }
    return aligned;
  }

  private static Vocabulary syllableLabels(Collection<List<String>> words, Tagset known) {
    List<String> ranked = Frequencies.of(words.stream().flatMap(List::stream)).ranked();
    Set<String> kept = new LinkedHashSet<>();
    // The decoder needs one label that can begin any word.
    kept.add(
        SyllableLabel.keep(SyllableLabel.parse(ranked.get(0)).pieces().get(0).tag(), false).line());
    ranked.stream().takeWhile(line -> kept.size() < MOST_SYLLABLE_LABELS).forEach(kept::add);
    return Frequencies.extend(known.syllables(), kept);
  }

  private static Example example(
      TreebankSentence sentence, Tagset tagset, Map<Word, List<String>> aligned) {
    IntStream.Builder syllables = IntStream.builder();
    for (Word word : sentence.words()) {
      List<String> lines = aligned.get(word);
      String composed = Normal.compose(word.form());
      int length = composed.codePointCount(0, composed.length());
      for (int i = 0; i < length; i++) {
        if (Batch.inView(i, length) >= 0) {
          syllables.add(
              lines == null ? Vocabulary.ABSENT : tagset.syllables().indexOf(lines.get(i)));
        }
      }
    }
    return new Example(
        sentence.forms(),
        sentence.heads(),
        sentence.words().stream().mapToInt(word -> tagset.labels().indexOf(word.label())).toArray(),
        sentence.words().stream().mapToInt(word -> tagset.upos().indexOf(word.upos())).toArray(),
        syllables.build().toArray());
  }
}
