package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.hangul.Hangul;

/**
 * What speaks against an analysis besides the network's scores: morphemes that the lexicon lacks,
 * and stems and endings that do not spell the word. Penalties are in nats, like the scores, and
 * finite, so that a new word that the network is sure of still comes out. With an empty lexicon,
 * whose tags may be any treebank's, there are none.
 */
public final class Grammar {
  /** New verbs are rare beside wrongly restored stems. */
  private static final float UNKNOWN_STEM = 6;

  /** The lexicon has the stem, but as a verb for an adjective, say. */
  private static final float OTHER_CLASS = 2;

  /** Particles and endings are closed classes, but people play with them. */
  private static final float UNKNOWN_AFFIX = 3;

  /** More than the network's preference for any one reading. */
  private static final float UNGRAMMATICAL = 15;

  private final MorphemeLexicon lexicon;

  public Grammar(MorphemeLexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** Whether the lexicon has a morpheme, as a predicate if it is one and otherwise as any other. */
  public boolean knows(Morph morph) {
    for (String tag : lexicon.tags(morph.form())) {
      if (Sejong.kind(tag) == Sejong.kind(morph.tag())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a morpheme is plausible beside a user's entry: a known word, particle or affix. */
  boolean standsAlone(Morph morph) {
    // KAIST's tags for particles, endings and affixes start with the same letters, in lower case.
    boolean affix =
        "JEXjex".indexOf(morph.tag().charAt(0)) >= 0 || morph.tag().equals(Sejong.COPULA);
    if (lexicon.isEmpty()) {
      return affix;
    }
    // Nearly every syllable is some noun, so one on its own counts only if it is common.
    return knows(morph) && (affix || morph.form().length() > 1 || lexicon.isCommon(morph.form()));
  }

  /** Whether every stem has an ending, and spells its characters with it. */
  public boolean isSpelled(int[] word, List<Morph> morphemes) {
    for (int i = 0; i < morphemes.size(); i++) {
      if (penaltyInPlace(word, morphemes, i) >= UNGRAMMATICAL) {
        return false;
      }
    }
    return true;
  }

  /** The penalty of a run of Hangul's morphemes, each placed in the word. */
  float penalty(int[] word, List<Morph> morphemes) {
    float total = 0;
    for (int i = 0; i < morphemes.size(); i++) {
      total += penaltyInPlace(word, morphemes, i) + lexicalPenalty(word, morphemes.get(i));
    }
    return total;
  }

  /** The penalty of a morpheme on its own. */
  float lexicalPenalty(int[] word, Morph morph) {
    Sejong.Kind kind = Sejong.kind(morph.tag());
    if (lexicon.isEmpty() || (kind == Sejong.Kind.OTHER && isAsTyped(word, morph))) {
      return 0;
    }
    if (lexicon.tags(morph.form()).contains(morph.tag())) {
      return 0;
    }
    if (knows(morph)) {
      return kind == Sejong.Kind.PREDICATE ? OTHER_CLASS : 0;
    }
    // Only a known noun may be restored from another spelling.
    return kind == Sejong.Kind.OTHER
        ? UNGRAMMATICAL
        : kind == Sejong.Kind.PREDICATE ? UNKNOWN_STEM : UNKNOWN_AFFIX;
  }

  /** The penalty of a morpheme for its neighbours; the next one may be only begun. */
  float penaltyInPlace(int[] word, List<Morph> morphemes, int index) {
    if (lexicon.isEmpty()) {
      return 0;
    }
    String tag = morphemes.get(index).tag();
    boolean endingFollows =
        index + 1 < morphemes.size() && Sejong.isEnding(morphemes.get(index + 1).tag());
    if (Sejong.isPredicate(tag) || tag.equals("EP")) {
      // A word may be broken off after 었, but a bare stem is no word.
      return endingFollows ? 0 : tag.equals("EP") ? UNKNOWN_AFFIX : UNGRAMMATICAL;
    }
    Morph next = index + 1 < morphemes.size() ? morphemes.get(index + 1) : null;
    if (!Sejong.isEnding(tag)) {
      // A noun has one case, though 에서의 and the like stack another on an adverbial one.
      boolean twoCases =
          tag.startsWith("JK")
              && "SCGO".indexOf(tag.charAt(2)) >= 0
              && next != null
              && next.tag().startsWith("JK");
      return endingFollows || twoCases ? UNKNOWN_STEM : 0;
    }
    if (endingFollows) {
      // Only where 하 has dropped out between them, as in 가야겠다.
      return morphemes.get(index + 1).tag().equals("EP") ? 0 : UNGRAMMATICAL;
    }
    // A bound noun needs a modifier before it, so 하는데 is not 는/EC and 데/NNB.
    boolean unmodified = next != null && next.tag().equals("NNB") && !tag.startsWith("ET");
    return !unmodified && spells(word, morphemes, index) ? 0 : UNGRAMMATICAL;
  }

  /** Whether the ending at {@code last}, those before it and their stem spell their characters. */
  private boolean spells(int[] word, List<Morph> morphemes, int last) {
    int first = last;
    while (first >= 0 && Sejong.isEnding(morphemes.get(first).tag())) {
      first--;
    }
    if (first < 0 || !Sejong.isPredicate(morphemes.get(first).tag())) {
      // Only a known ending may stand with no stem, as it does after a quotation.
      return first >= 0 || knows(morphemes.get(0));
    }
    Morph stem = morphemes.get(first);
    List<String> spellings =
        Conjugation.join(
            stem.form(), lexicon.paradigms(stem.form()), morphemes.get(first + 1).form());
    for (int i = first + 2; i <= last; i++) {
      List<String> longer = new ArrayList<>();
      for (String spelling : spellings) {
        longer.addAll(Conjugation.join(spelling, Paradigm.REGULAR.bit(), morphemes.get(i).form()));
      }
      spellings = longer;
    }
    int end = morphemes.get(last).end();
    for (String spelling : spellings) {
      if (matches(spelling, word, stem.start(), end)
          || (stem.tag().equals(Sejong.COPULA) && isElided(spelling, word, stem.start(), end))) {
        return true;
      }
    }
    return false;
  }

  /** After a vowel the copula may go unwritten, and leave its coda to the noun: 나무다, 겁니다. */
  private static boolean isElided(String copula, int[] word, int from, int to) {
    char first = copula.charAt(0);
    if (Hangul.withCoda(first, Hangul.NO_CODA) != '이'
        || !matches(copula.substring(1), word, from, to)) {
      return false;
    }
    return first == '이'
        || (from > 0
            && Hangul.isSyllable(word[from - 1])
            && Hangul.coda(word[from - 1]) == Hangul.coda(first));
  }

  private static boolean matches(String spelling, int[] word, int from, int to) {
    if (spelling.length() != to - from) {
      return false;
    }
    for (int i = from; i < to; i++) {
      char expected = spelling.charAt(i - from);
      // A particle may close the last syllable, as ㄴ does in 하긴.
      boolean closed =
          i == to - 1
              && Hangul.isSyllable(expected)
              && Hangul.coda(expected) == Hangul.NO_CODA
              && (Hangul.withCoda(expected, 'ㄴ') == word[i]
                  || Hangul.withCoda(expected, 'ㄹ') == word[i]);
      if (!closed && !Misspelling.alike(expected, word[i])) {
        return false;
      }
    }
    return true;
  }

  /** Whether a morpheme is its own characters. */
  private static boolean isAsTyped(int[] word, Morph morph) {
    String form = morph.form();
    boolean same = form.length() == morph.end() - morph.start();
    for (int i = 0; same && i < form.length(); i++) {
      same = form.charAt(i) == word[morph.start() + i];
    }
    return same;
  }
}
