package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.internal.cpu.CpuMatrix;

/** Turns the scores of a batch into trees, tags and morphemes. Safe to share between threads. */
final class Decoding {
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  private final Tagset tagset;
  private final List<String> labelNames;
  private final List<String> uposNames;
  private final int[] uposBits;
  private final MorphemeDecoder morphemes;

  private final MorphemeLexicon lexicon;

  /** Only a model with a lexicon is known to have Sejong's tags. */
  private final boolean sejong;

  Decoding(Model model) {
    tagset = model.tagset();
    labelNames = tagset.labels().entries();
    uposNames = tagset.upos().entries();
    uposBits = new int[uposNames.size()];
    for (int id = 0; id < uposBits.length; id++) {
      uposBits[id] = UposClasses.bit(uposNames.get(id));
    }
    lexicon = model.lexicon().morphemes();
    morphemes = new MorphemeDecoder(tagset.syllables().entries(), lexicon);
    sejong = !lexicon.isEmpty();
  }

  List<Analysis> of(ForwardPass pass, List<Tokens> sentences) {
    Sequences split = pass.batch().sentences();
    Arcs arcs = Arcs.decode(pass, tagset);
    CpuMatrix upos = pass.upos();
    List<Analysis> analyses = new ArrayList<>(sentences.size());
    for (int s = 0; s < sentences.size(); s++) {
      int from = split.start(s);
      int to = split.start(s + 1);
      Tokens tokens = sentences.get(s);
      List<String> labels = new ArrayList<>(to - from);
      List<String> tags = new ArrayList<>(to - from);
      List<List<Morph>> words = new ArrayList<>(to - from);
      for (int token = from; token < to; token++) {
        labels.add(labelNames.get(arcs.labels()[token]));
        List<ListedWord> listed = tokens.listed().getOrDefault(token - from, List.of());
        List<Morph> word = List.of();
        CpuMatrix syllables = pass.syllables(token);
        if (syllables != null) {
          word = split(tokens.forms().get(token - from), listed, syllables.data, syllables.offset);
        }
        words.add(word);
        tags.add(upos == null ? "" : upos(upos, token, allowedUpos(word, listed)));
      }
      if (sejong) {
        Sejong.closeSentence(words);
      }
      analyses.add(
          new Analysis(
              tokens.forms(),
              Arrays.copyOfRange(arcs.heads(), from, to),
              labels,
              Arrays.copyOfRange(arcs.confidences(), from, to),
              tags,
              words,
              lexicon));
    }
    return analyses;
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
      return sejong ? UposClasses.of(word) : 0;
    }
    // The user has said what the word is, whatever the treebank would call it.
    boolean derived = word.stream().skip(1).anyMatch(morph -> Sejong.isPredicate(morph.tag()));
    return derived ? UposClasses.of(word) : UposClasses.ofEntry(word.get(0).tag());
  }

  private String upos(CpuMatrix scores, int token, int allowed) {
    int best = -1;
    int row = scores.at(token);
    for (int id = 0; id < uposBits.length; id++) {
      if ((uposBits[id] & allowed) != 0
          && (best < 0 || scores.data[row + id] > scores.data[row + best])) {
        best = id;
      }
    }
    return uposNames.get(best < 0 ? scores.best(token, Vocabulary.ABSENT) : best);
  }
}
