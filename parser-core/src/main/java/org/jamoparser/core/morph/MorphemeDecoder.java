package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.morph.BeamSearch.Reading;

/**
 * Turns the network's scores for a word's characters into morphemes. With a lexicon, the network
 * decides only runs of Hangul, under the {@link Grammar}; the rest goes by Unicode class. Safe to
 * share between threads.
 */
public final class MorphemeDecoder {
  private final LabelSet labels;
  private final Grammar grammar;
  private final boolean sejong;

  /** Takes {@link SyllableLabel#line}s, of which one at least keeps its character and begins. */
  public MorphemeDecoder(List<String> lines, MorphemeLexicon lexicon) {
    labels = new LabelSet(lines);
    grammar = new Grammar(lexicon);
    sejong = !lexicon.isEmpty();
  }

  /**
   * The morphemes of a word, each placed among its characters.
   *
   * @param word composed code points
   * @param scores from {@code at} on, [characters of the word's {@link WordView} × labels]
   * @param listed the user's entries that occur in it, by start and then the longest first
   */
  public List<Morph> decode(int[] word, float[] scores, int at, List<ListedWord> listed) {
    ScoredWord scored = new ScoredWord(word, scores, at, labels, sejong);
    List<Morph> own = decode(scored, 0, word.length);
    return listed.isEmpty() ? own : new ListedWordDecoder(this, grammar, scored, own).apply(listed);
  }

  List<Morph> decode(ScoredWord word, int from, int to) {
    if (from < to && runEnd(word, from, to) == to && isForNetwork(word, from)) {
      return decodeRun(word, from, to);
    }
    List<Morph> morphemes = new ArrayList<>();
    for (int start = from, end; start < to; start = end) {
      end = runEnd(word, start, to);
      if (isForNetwork(word, start)) {
        morphemes.addAll(decodeRun(word, start, end));
      } else {
        Symbols.split(word.characters(), start, end, morphemes);
      }
    }
    return morphemes;
  }

  boolean isForNetwork(ScoredWord word, int position) {
    return !sejong || Hangul.isSyllable(word.characters()[position]);
  }

  /** The end of the characters from {@code start} on that are all, or none, for the network. */
  int runEnd(ScoredWord word, int start, int to) {
    int end = start + 1;
    while (end < to && isForNetwork(word, end) == isForNetwork(word, start)) {
      end++;
    }
    return end;
  }

  private List<Morph> decodeRun(ScoredWord word, int from, int to) {
    int[] chosen = Viterbi.labels(word, from, to);
    List<Morph> morphemes = spell(word, from, chosen);
    float cost = grammar.penalty(word.characters(), morphemes);
    if (cost > 0 && isSeen(word, from, to)) {
      for (int i = from; i < to; i++) {
        cost += word.cost(i, chosen[i - from]);
      }
      Reading better = new BeamSearch(word, grammar, from, to, null).under(cost);
      morphemes = better == null ? morphemes : better.morphemes();
    }
    if (sejong) {
      Sejong.joinCoinedVerbs(morphemes);
    }
    return morphemes;
  }

  static boolean isSeen(ScoredWord word, int from, int to) {
    return to - from <= 2 * WordView.EDGE
        && word.isSeen(from)
        && word.isSeen(to - 1)
        && word.row(to - 1) - word.row(from) == (to - 1 - from) * word.set().labels.length;
  }

  static List<Morph> spell(ScoredWord word, int from, int[] chosen) {
    Speller speller = new Speller(from);
    for (int i = 0; i < chosen.length; i++) {
      speller.add(
          word.characters()[from + i],
          chosen[i] == Viterbi.UNSEEN ? null : word.set().labels[chosen[i]]);
    }
    List<Morph> morphemes = speller.finish();
    if (word.sejong()) {
      Sejong.joinPoliteEndings(morphemes);
    }
    return morphemes;
  }
}
