package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.hangul.Hangul;

/** The Sejong tags, and our way of spelling morphemes under them; docs/morphemes.md has both. */
public final class Sejong {
  public static final List<String> TAGS =
      List.of(
          ("NNG NNP NNB NP NR VV VA VX VCP VCN MM MAG MAJ IC JKS JKC JKG JKO JKB JKV JKQ JX JC"
                  + " EP EF EC ETN ETM XPN XSN XSV XSA XR SF SP SS SE SO SL SH SN SW")
              .split(" "));

  public static final String COPULA = "VCP";

  /** The classes whose members cannot stand in for one another. */
  enum Kind {
    PREDICATE,
    ENDING,
    PARTICLE,
    OTHER
  }

  private Sejong() {}

  static Kind kind(String tag) {
    if (isPredicate(tag)) {
      return Kind.PREDICATE;
    }
    return isEnding(tag) ? Kind.ENDING : isParticle(tag) ? Kind.PARTICLE : Kind.OTHER;
  }

  /** A verb, an adjective, a copula, or a suffix that makes one: what an ending must follow. */
  public static boolean isPredicate(String tag) {
    return tag.charAt(0) == 'V' || tag.equals("XSV") || tag.equals("XSA");
  }

  public static boolean isEnding(String tag) {
    return tag.charAt(0) == 'E';
  }

  public static boolean isParticle(String tag) {
    return tag.charAt(0) == 'J';
  }

  /** Punctuation, an emoji or another sign; not a number or a word of another script. */
  public static boolean isSign(String tag) {
    return tag.length() == 2 && tag.charAt(0) == 'S' && "FPSEOW".indexOf(tag.charAt(1)) >= 0;
  }

  /**
   * A word's morphemes from any Sejong-tagged source, in our spelling: one tag for determiners,
   * endings in vowel harmony, 으 only where it is written, and 어요 as one ending.
   */
  public static List<Morph> normalise(String word, List<Morph> morphemes) {
    List<Morph> normal = new ArrayList<>(morphemes.size());
    for (Morph morph : morphemes) {
      String tag = morph.tag().startsWith("MM") ? "MM" : morph.tag();
      String form = morph.form();
      if (isEnding(tag) && !normal.isEmpty()) {
        form = spell(word, normal.get(normal.size() - 1).form(), form);
      }
      normal.add(new Morph(form, tag));
    }
    joinPoliteEndings(normal);
    joinCoinedVerbs(normal);
    return normal;
  }

  /** Makes one ending of 어 and 요, in place. */
  static void joinPoliteEndings(List<Morph> word) {
    for (int i = word.size() - 1; i > 0; i--) {
      Morph polite = word.get(i);
      Morph before = word.get(i - 1);
      if (polite.form().equals("요")
          && (polite.tag().equals("JX") || polite.tag().equals("EF"))
          && (before.tag().equals("EC") || before.tag().equals("EF"))
          && before.form().length() == 1
          && Conjugation.isHarmonic(before.form())) {
        word.set(i - 1, new Morph(before.form() + "요", "EF", before.start(), polite.end()));
        word.remove(i);
      }
    }
  }

  /** Makes one verb, in place, of a noun of one syllable and 받: new words follow 열받다 and 본받다. */
  static void joinCoinedVerbs(List<Morph> word) {
    for (int i = word.size() - 1; i > 0; i--) {
      Morph verb = word.get(i);
      Morph noun = word.get(i - 1);
      if (verb.form().equals("받")
          && isPredicate(verb.tag())
          && noun.form().length() == 1
          && (noun.tag().equals("NNG") || noun.tag().equals("NNP"))) {
        word.set(i - 1, new Morph(noun.form() + verb.form(), "VV", noun.start(), verb.end()));
        word.remove(i);
      }
    }
  }

  private static String spell(String word, String stem, String ending) {
    char last = stem.charAt(stem.length() - 1);
    if (!Hangul.isSyllable(last)) {
      return ending;
    }
    char coda = Hangul.coda(last);
    boolean dropsCoda = (coda == 'ㅂ' || coda == 'ㅎ') && !word.contains(stem);
    if (Conjugation.isHarmonic(ending)) {
      Paradigm paradigm = dropsCoda && coda == 'ㅂ' ? Paradigm.B_IRREGULAR : Paradigm.REGULAR;
      return Conjugation.harmonise(stem, paradigm, ending);
    }
    return dropsCoda || coda == 'ㄹ' || coda == Hangul.NO_CODA
        ? Conjugation.withoutLinkingVowel(ending)
        : ending;
  }

  /**
   * Retags as final the ending that closes a sentence, whether or not a stop follows it.
   *
   * @param words each token's morphemes; the list is changed in place
   */
  public static void closeSentence(List<List<Morph>> words) {
    for (int w = words.size() - 1; w >= 0; w--) {
      List<Morph> word = words.get(w);
      for (int i = word.size() - 1; i >= 0; i--) {
        Morph morph = word.get(i);
        if (morph.tag().equals("EC")) {
          List<Morph> closed = new ArrayList<>(word);
          closed.set(i, morph.withTag("EF"));
          words.set(w, closed);
          return;
        }
        boolean polite = morph.tag().equals("JX") && morph.form().equals("요");
        // After a comma the sentence is unfinished.
        if (!polite && (!isSign(morph.tag()) || morph.tag().equals("SP"))) {
          return;
        }
      }
      if (word.isEmpty()) {
        return;
      }
    }
  }
}
