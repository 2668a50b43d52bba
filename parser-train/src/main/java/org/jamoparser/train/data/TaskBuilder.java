package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jamoparser.train.config.Column;
import org.jamoparser.train.config.DataConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Turns the sentences that teach one set of output layers into {@link Example}s, and finds the
 * tagset that they need. Sentences are streamed, and only their forms and ids are kept.
 */
public final class TaskBuilder {
  private static final Logger LOG = LoggerFactory.getLogger(TaskBuilder.class);

  private final Architecture sizes;
  private final boolean learnsUpos;
  private final MorphemeLexicon lexicon;
  private final SyllableTargets targets;
  private final FormPool pool;
  private final LabelCounts labels = new LabelCounts();
  private final LabelCounts tags = new LabelCounts();
  private final LabelCounts syllables = new LabelCounts();
  private final Frequencies roots = new Frequencies();
  private final Frequencies dependents = new Frequencies();
  private final List<List<Example>> sources = new ArrayList<>();
  private boolean tagged;
  private boolean split;

  /** One file's counts of words. */
  private static final class Tally {
    int words;
    int tagged;
    int split;
    int uneven;
    int crossing;
  }

  public TaskBuilder(
      Architecture sizes, boolean learnsUpos, MorphemeLexicon lexicon, FormPool pool) {
    this.sizes = sizes;
    this.learnsUpos = learnsUpos;
    this.pool = pool;
    this.lexicon = lexicon;
    targets = new SyllableTargets(lexicon);
  }

  /** Adds a file whose tokens stay as they are; {@code name} is what the log calls it. */
  public void add(String name, Stream<TreebankSentence> sentences, Set<Column> columns) {
    Tally tally = new Tally();
    boolean projective =
        columns.contains(Column.TREE) && sizes.decoder() == Architecture.Decoder.TRANSITION;
    List<Example> examples = new ArrayList<>();
    sentences.forEachOrdered(
        sentence -> {
          if (projective && !sentence.isProjective()) {
            tally.crossing++;
          } else {
            examples.add(example(sentence, columns, tally));
          }
        });
    if (projective) {
      LOG.info("{}: {} sentences with crossing arcs are left out", name, tally.crossing);
      if (examples.isEmpty()) {
        throw new JamoException(
            name + ": every tree has crossing arcs; use 'network.decoder: biaffine'");
      }
    }
    finish(name, examples, tally);
  }

  /**
   * Adds a file that teaches morphemes alone. Its text is cut into tokens anew, as the model will
   * cut its input, so the file's own tokens need not be the main treebank's.
   */
  public void addMorphemes(
      DataConfig.Source source,
      Stream<TreebankSentence> sentences,
      Segmenter segmenter,
      SplittableRandom random) {
    Tally tally = new Tally();
    String name = source.file();
    Mistyping mistyping = new Mistyping(random);
    Reconjugation reconjugation = new Reconjugation(lexicon, random);
    List<Example> examples = new ArrayList<>();
    sentences.forEachOrdered(
        sentence -> {
          List<String> forms = new ArrayList<>(sentence.forms());
          List<List<Morph>> morphemes = targets.morphemes(sentence.words());
          if (source.reconjugated() > 0 && random.nextDouble() < source.reconjugated()) {
            reconjugation.reconjugate(forms, morphemes);
          }
          List<Word> words = sentence.words();
          boolean[] spaces = new boolean[forms.size()];
          for (int w = 0; w < spaces.length; w++) {
            spaces[w] = w >= words.size() - 1 || words.get(w).spaceAfter();
          }
          if (random.nextDouble() < source.mistyped()) {
            mistyping.retype(forms, morphemes, spaces);
          }
          StringBuilder text = new StringBuilder();
          List<String> lines = new ArrayList<>();
          for (int w = 0; w < spaces.length; w++) {
            text.append(Normalisation.compose(forms.get(w))).append(spaces[w] ? " " : "");
            lines.addAll(
                lines(
                    words.get(Math.min(w, words.size() - 1)),
                    forms.get(w),
                    morphemes.get(w),
                    tally));
            if (spaces[w]) {
              lines.add(SyllableTargets.NONE);
            }
          }
          Example example = retokenised(text.toString(), lines, segmenter);
          if (!example.forms().isEmpty() && example.forms().size() <= Tokens.LIMIT) {
            examples.add(example);
          }
        });
    if (tally.split == 0) {
      throw new JamoException(
          name
              + " teaches no morphemes: it needs LEMMA and XPOS, and the network needs network.syllable above 0");
    }
    finish(name, examples, tally);
  }

  /** {@code lines} has one for each code point of the text. */
  private Example retokenised(String text, List<String> lines, Segmenter segmenter) {
    TextSentence tokens = segmenter.tokens(text);
    IntStream.Builder ids = IntStream.builder();
    int unit = 0;
    int position = 0;
    for (int t = 0; t < tokens.size(); t++) {
      int start = (int) tokens.start() + tokens.tokenStart(t);
      int end = (int) tokens.start() + tokens.tokenEnd(t);
      int first = position + text.codePointCount(unit, start);
      position = first + text.codePointCount(start, end);
      unit = end;
      lines.set(first, SyllableTargets.beginning(lines.get(first)));
      addSeen(lines.subList(first, position), ids);
    }
    int[] none = Example.UNTAUGHT;
    return new Example(pool.add(tokens.forms()), none, none, none, ids.build().toArray());
  }

  private Example example(TreebankSentence sentence, Set<Column> columns, Tally tally) {
    List<Word> words = sentence.words();
    boolean tree = columns.contains(Column.TREE);
    int[] labelIds = tree ? new int[words.size()] : Example.UNTAUGHT;
    int[] upos =
        learnsUpos && columns.contains(Column.UPOS) ? new int[words.size()] : Example.UNTAUGHT;
    List<List<Morph>> morphemes =
        columns.contains(Column.MORPHEMES) ? targets.morphemes(words) : List.of();
    IntStream.Builder ids = IntStream.builder();
    for (int w = 0; w < words.size(); w++) {
      Word word = words.get(w);
      if (tree) {
        labelIds[w] = labels.add(word.label());
        (word.head() == 0 ? roots : dependents).add(word.label(), 1);
      }
      if (upos.length > 0) {
        upos[w] = word.upos().equals(Word.EMPTY) ? Vocabulary.ABSENT : tags.add(word.upos());
        tally.tagged += upos[w] == Vocabulary.ABSENT ? 0 : 1;
      }
      if (morphemes.isEmpty()) {
        tally.words++;
      } else {
        addSeen(lines(word, word.form(), morphemes.get(w), tally), ids);
      }
    }
    return new Example(
        pool.add(sentence.forms()),
        tree ? sentence.heads() : Example.UNTAUGHT,
        labelIds,
        upos,
        ids.build().toArray());
  }

  private List<String> lines(Word word, String form, List<Morph> morphemes, Tally tally) {
    List<String> lines = targets.lines(form, sizes.syllable() > 0 ? morphemes : List.of());
    tally.words++;
    tally.split += lines.stream().allMatch(SyllableTargets.NONE::equals) ? 0 : 1;
    tally.uneven +=
        sizes.syllable() > 0 && morphemes.isEmpty() && MorphemeColumns.areFilled(word) ? 1 : 0;
    return lines;
  }

  private void addSeen(List<String> lines, IntStream.Builder ids) {
    for (int i = 0; i < lines.size(); i++) {
      if (WordView.place(i, lines.size()) >= 0) {
        ids.add(
            lines.get(i).equals(SyllableTargets.NONE)
                ? Vocabulary.ABSENT
                : syllables.add(lines.get(i)));
      }
    }
  }

  private void finish(String name, List<Example> examples, Tally tally) {
    if (examples.isEmpty()) {
      throw new JamoException(
          name + ": no sentence is left to learn from, once those of dev and test are removed");
    }
    if (tally.uneven > 0) {
      LOG.info(
          "{}: {} words have different numbers of morphemes in LEMMA and XPOS, and teach none",
          name,
          tally.uneven);
    }
    LOG.debug("{}: {} of {} words teach morphemes", name, tally.split, tally.words);
    tagged |= 2 * tally.tagged > tally.words;
    split |= 2 * tally.split > tally.words;
    sources.add(examples);
  }

  /**
   * Ends the task.
   *
   * @param known labels that keep their ids; new ones follow
   * @param mostSyllableLabels how many of the most frequent are learned
   */
  public Task build(Tagset known, int mostSyllableLabels) {
    Vocabulary relations = known.labels().extend(labels.ranked());
    Tagset tagset =
        new Tagset(
            relations,
            rootLabel(relations),
            known.upos().extend(tagged ? tags.ranked() : List.of()),
            known.syllables().extend(split ? frequentSyllables(mostSyllableLabels) : List.of()));
    Consumer<int[]> labelIds = labels.renumbering(tagset.labels());
    Consumer<int[]> tagIds = tags.renumbering(tagset.upos());
    Consumer<int[]> syllableIds = syllables.renumbering(tagset.syllables());
    for (List<Example> source : sources) {
      for (Example example : source) {
        labelIds.accept(example.labels());
        tagIds.accept(example.upos());
        syllableIds.accept(example.syllables());
      }
    }
    return new Task(tagset, sources);
  }

  private Set<String> frequentSyllables(int most) {
    List<String> ranked = syllables.ranked();
    Set<String> kept = new LinkedHashSet<>();
    // The decoder needs one label that can begin any word.
    kept.add(
        SyllableLabel.keep(SyllableLabel.parse(ranked.get(0)).pieces().get(0).tag(), false).line());
    ranked.stream().takeWhile(line -> kept.size() < most).forEach(kept::add);
    return kept;
  }

  /** The roots' usual label, if hardly any other word has it. */
  private int rootLabel(Vocabulary relations) {
    String usual = roots.ranked().get(0);
    return relations.size() > 1 && 20 * dependents.count(usual) < roots.count(usual)
        ? relations.indexOf(usual)
        : Vocabulary.ABSENT;
  }
}
