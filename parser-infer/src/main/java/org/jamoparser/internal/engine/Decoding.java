package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.ListedWord;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeDecoder;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.morph.UposClasses;
import org.jamoparser.core.network.MorphemeTagger;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.scheme.TreeRules;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jspecify.annotations.Nullable;

/** Turns the scores of a batch into trees, tags and morphemes. Safe to share between threads. */
final class Decoding {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  final Scheme scheme;
  final OutputLayers outputs;
  private final List<String> labelNames;
  private final List<String> uposNames;
  private final int[] uposBits;
  private final @Nullable UniversalLabels universal;
  private final @Nullable FittingScorer scorer;
  private final MorphemeDecoder morphemes;

  private final MorphemeLexicon lexicon;

  /** Only a model with a lexicon is known to have Sejong's tags. */
  private final boolean sejong;

  /** The decoding of each of a model's schemes, by its name. */
  static Map<String, Decoding> ofSchemes(Model model, Parameters weights) {
    MorphemeLexicon lexicon = model.lexicon().morphemes();
    Map<String, Decoding> all = new HashMap<>();
    OutputLayers main = model.outputs(0, weights);
    MorphemeTagger tagger = main.morphemes();
    FittingScorer scorer =
        tagger == null ? null : new FittingScorer(tagger, model.tagset().syllables().entries());
    var morphemes = new MorphemeDecoder(scorer == null ? List.of() : scorer.labels(), lexicon);
    for (Scheme scheme : model.schemes()) {
      OutputLayers own = all.isEmpty() ? main : model.outputs(all.size(), weights);
      var outputs = new OutputLayers(own.transitions(), own.biaffine(), own.upos(), tagger);
      all.put(scheme.name(), new Decoding(scheme, outputs, scorer, morphemes, lexicon));
    }
    return all;
  }

  private Decoding(
      Scheme scheme,
      OutputLayers outputs,
      @Nullable FittingScorer scorer,
      MorphemeDecoder morphemes,
      MorphemeLexicon lexicon) {
    this.scheme = scheme;
    this.outputs = outputs;
    this.scorer = scorer;
    this.morphemes = morphemes;
    this.lexicon = lexicon;
    Tagset tagset = scheme.tagset();
    labelNames = tagset.labels().entries();
    uposNames = tagset.upos().entries();
    uposBits = new int[uposNames.size()];
    for (int id = 0; id < uposBits.length; id++) {
      uposBits[id] = UposClasses.bit(uposNames.get(id));
    }
    universal =
        scheme.rules() == TreeRules.UNIVERSAL ? new UniversalLabels(tagset, uposBits) : null;
    sejong = !lexicon.isEmpty();
  }

  /** Morphemes come first, since they limit a word's tags, and its tags its place in the tree. */
  List<Analysis> of(ForwardPass pass, List<Tokens> sentences, boolean trees) {
    Sequences split = pass.batch().sentences();
    int[] allowed = new int[split.rows()];
    List<List<List<Morph>>> words = new ArrayList<>(sentences.size());
    for (int s = 0; s < sentences.size(); s++) {
      words.add(morphemes(pass, sentences.get(s), split.start(s), allowed));
    }
    if (!trees) {
      return withoutTrees(sentences, words);
    }
    Arcs arcs = Arcs.decode(pass, scheme, sentences, allowed);
    CpuMatrix upos = pass.upos();
    int[] tags = new int[split.rows()];
    for (int token = 0; upos != null && token < tags.length; token++) {
      tags[token] = upos(upos, token, allowed[token]);
    }
    List<Analysis> analyses = new ArrayList<>(sentences.size());
    for (int s = 0; s < sentences.size(); s++) {
      int from = split.start(s);
      int to = split.start(s + 1);
      if (universal != null && arcs.labelScores() != null) {
        universal.enforce(arcs, upos, allowed, tags, from, to);
      }
      List<String> labels = new ArrayList<>(to - from);
      List<String> tagNames = new ArrayList<>(to - from);
      for (int token = from; token < to; token++) {
        labels.add(labelNames.get(arcs.labels()[token]));
        tagNames.add(upos == null ? "" : uposNames.get(tags[token]));
      }
      analyses.add(
          new Analysis(
              sentences.get(s).forms(),
              Arrays.copyOfRange(arcs.heads(), from, to),
              labels,
              Arrays.copyOfRange(arcs.confidences(), from, to),
              tagNames,
              words.get(s),
              lexicon));
    }
    return analyses;
  }

  /** UPOS goes with the tree, since a scheme decides the two together. */
  private List<Analysis> withoutTrees(List<Tokens> sentences, List<List<List<Morph>>> words) {
    List<Analysis> analyses = new ArrayList<>(sentences.size());
    for (Tokens sentence : sentences) {
      analyses.add(Analysis.ofMorphemes(sentence.forms(), words.get(analyses.size()), lexicon));
    }
    return analyses;
  }

  /** Splits a sentence's tokens, and notes from {@code first} on which tags each may have. */
  private List<List<Morph>> morphemes(ForwardPass pass, Tokens tokens, int first, int[] allowed) {
    List<List<Morph>> words = new ArrayList<>(tokens.forms().size());
    for (int token = 0; token < tokens.forms().size(); token++) {
      List<ListedWord> listed = tokens.listed().getOrDefault(token, List.of());
      List<Morph> word = List.of();
      if (scorer != null) {
        CpuMatrix syllables = pass.syllables(scorer, first + token);
        word = split(tokens.forms().get(token), listed, syllables.data, syllables.offset);
      }
      words.add(word);
      allowed[first + token] = allowedUpos(word, listed);
    }
    if (sejong) {
      Sejong.closeSentence(words);
    }
    return words;
  }

  /** The morphemes of a form, placed in its own UTF-16 units. */
  private List<Morph> split(String form, List<ListedWord> listed, float[] scores, int at) {
    String composed = Normalisation.compose(form);
    int[] word = new int[composed.codePointCount(0, composed.length())];
    for (int i = 0, unit = 0; i < word.length; unit += Character.charCount(word[i++])) {
      word[i] = composed.codePointAt(unit);
    }
    List<Morph> found = morphemes.decode(word, scores, at, listed);
    return word.length == form.length() && composed.equals(form)
        ? found
        : inUnits(found, form, word.length);
  }

  /** Composition stays inside a grapheme cluster, so a morpheme covers whole ones. */
  private static List<Morph> inUnits(List<Morph> found, String form, int length) {
    int[] starts = new int[length + 1];
    int[] ends = new int[length + 1];
    int position = 0;
    for (Matcher cluster = GRAPHEME.matcher(form); cluster.find(); ) {
      String composed = Normalisation.compose(cluster.group());
      int next = Math.min(length, position + composed.codePointCount(0, composed.length()));
      Arrays.fill(starts, position, next, cluster.start());
      Arrays.fill(ends, position + 1, next + 1, cluster.end());
      position = next;
    }
    starts[length] = form.length();
    return found.stream()
        .map(m -> m.at(starts[m.start()], Math.max(starts[m.start()], ends[m.end()])))
        .toList();
  }

  /** As a set of {@link UposClasses#bit}s; empty for no constraint. */
  private int allowedUpos(List<Morph> word, List<ListedWord> listed) {
    boolean entry =
        !word.isEmpty()
            && !listed.isEmpty()
            && listed.get(0).morphemes().get(0).tag().equals(word.get(0).tag())
            && listed.get(0).morphemes().get(0).form().equals(word.get(0).form());
    if (!entry) {
      return sejong ? scheme.rules().upos(word) : 0;
    }
    // The user has said what the word is, whatever the treebank would call it.
    boolean derived = word.stream().skip(1).anyMatch(morph -> Sejong.isPredicate(morph.tag()));
    return derived ? scheme.rules().upos(word) : UposClasses.ofEntry(word.get(0).tag());
  }

  private int upos(CpuMatrix scores, int token, int allowed) {
    int best = -1;
    int row = scores.at(token);
    for (int id = 0; id < uposBits.length; id++) {
      if ((uposBits[id] & allowed) != 0
          && (best < 0 || scores.data[row + id] > scores.data[row + best])) {
        best = id;
      }
    }
    return best < 0 ? scores.best(token, Vocabulary.ABSENT) : best;
  }
}
