package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.treebank.Word;

/** A word's morphemes as treebanks write them: 읽+었+다 in LEMMA, and VV+EP+EF in XPOS. */
public final class MorphemeColumns {
  private MorphemeColumns() {}

  /** Pairs the parts of LEMMA and XPOS; empty if their numbers differ. */
  public static List<Morph> split(String lemma, String xpos) {
    String[] tags = xpos.split("\\+", -1);
    List<Morph> morphemes = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < tags.length && start < lemma.length() && !tags[i].isEmpty(); i++) {
      // A morpheme is never empty, so a plus at its start is its own.
      int end = tags.length == 1 ? -1 : lemma.indexOf('+', start + 1);
      end = end < 0 ? lemma.length() : end;
      morphemes.add(new Morph(Normalisation.compose(lemma.substring(start, end)), tags[i]));
      start = end + 1;
    }
    return morphemes.size() == tags.length && start > lemma.length() ? morphemes : List.of();
  }

  /** Whether a word has both columns. An underscore is a lemma only for that very form. */
  public static boolean areFilled(Word word) {
    return !word.xpos().equals(Word.EMPTY)
        && (!word.lemma().equals(Word.EMPTY) || word.form().equals(Word.EMPTY));
  }

  /** Whether a word has both columns, with different numbers of parts. */
  public static boolean areUneven(Word word) {
    return areFilled(word) && split(word.lemma(), word.xpos()).isEmpty();
  }

  public static String lemma(List<Morph> word) {
    return join(word, false);
  }

  public static String xpos(List<Morph> word) {
    return join(word, true);
  }

  private static String join(List<Morph> word, boolean tags) {
    String[] parts = new String[word.size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = tags ? word.get(i).tag() : word.get(i).form();
    }
    return parts.length == 1 ? parts[0] : String.join("+", parts);
  }
}
