package org.jamoparser.train.data;

import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.Vocabulary;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One treebank as something to learn: the tagset that it can teach, and its examples. */
public record Task(Tagset tagset, List<Example> examples) {
  private static final Logger LOG = LoggerFactory.getLogger(Task.class);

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
    SyllableTargets syllables = new SyllableTargets(name, sizes.syllable() > 0 ? words : List.of());
    Vocabulary labels =
        known.labels().extend(Frequencies.of(words.stream().map(Word::label)).ranked());
    List<String> tags =
        words.stream().map(Word::upos).filter(tag -> !tag.equals(Word.EMPTY)).toList();
    boolean tagged = upos && 2 * tags.size() > words.size();
    Tagset tagset =
        new Tagset(
            labels,
            rootLabel(words, labels),
            tagged ? known.upos().extend(Frequencies.of(tags.stream()).ranked()) : Vocabulary.EMPTY,
            2 * syllables.words() > words.size()
                ? known.syllables().extend(syllables.labels())
                : Vocabulary.EMPTY);
    return new Task(
        tagset, sentences.stream().map(sentence -> example(sentence, tagset, syllables)).toList());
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

  private static Example example(
      TreebankSentence sentence, Tagset tagset, SyllableTargets syllables) {
    return new Example(
        sentence.forms(),
        sentence.heads(),
        sentence.words().stream().mapToInt(word -> tagset.labels().indexOf(word.label())).toArray(),
        sentence.words().stream().mapToInt(word -> tagset.upos().indexOf(word.upos())).toArray(),
        syllables.ids(sentence.words(), tagset.syllables()));
  }
}
