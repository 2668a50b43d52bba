package org.jamoparser.core.morph;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spells predicates as a dictionary lists them. Sejong's tags are in capitals, KAIST's are not. */
public final class DictionaryForms {
  /** Verbs, adjectives, auxiliaries and copulas. */
  private static final Set<String> STEMS =
      Set.of("VV", "VA", "VX", "VCP", "VCN", "pvg", "pvd", "paa", "pad", "px", "jp");

  /** Suffixes that make a verb or an adjective of what stands before them: 공부+하, 자연+스럽. */
  private static final Set<String> SUFFIXES = Set.of("XSV", "XSA", "xsv", "xsm");

  /** What a suffix builds on: nouns, roots, affixes, adverbs, foreign words and numbers. */
  private static final Set<String> BASES =
      Set.of(
          "NNG", "NNP", "NNB", "NP", "NR", "XR", "XPN", "XSN", "MAG", "SL", "SH", "SN", "ncn",
          "ncpa", "ncps", "nq", "nbn", "nbu", "nnc", "xp", "xsn", "mag", "f");

  private DictionaryForms() {}

  /**
   * Returns the dictionary form of the predicate that a morpheme stands for, if it stands for one.
   * A compound that the lexicon lists, such as 들어가다, stands at its first stem alone.
   */
  public static @Nullable String of(List<Morph> word, int index, MorphemeLexicon lexicon) {
    Morph last = word.get(index);
    if (STEMS.contains(last.tag())) {
      if (compound(word, index - 2, lexicon) != null) {
        return null;
      }
      String compound = compound(word, index, lexicon);
      String withNoun =
          index > 0 && word.get(index - 1).tag().equals("NNG") && !last.tag().equals(Sejong.COPULA)
              ? word.get(index - 1).form() + last.form()
              : "";
      return (compound != null ? compound : lexicon.isStem(withNoun) ? withNoun : last.form())
          + "다";
    }
    if (!SUFFIXES.contains(last.tag())) {
      return null;
    }
    int first = index;
    while (first > 0 && BASES.contains(word.get(first - 1).tag())) {
      first--;
    }
    StringBuilder form = new StringBuilder();
    for (Morph part : word.subList(first, index + 1)) {
      form.append(part.form());
    }
    return form.append('다').toString();
  }

  /** The listed stem that a stem, 어 and another stem make from {@code first} on; or null. */
  private static @Nullable String compound(List<Morph> word, int first, MorphemeLexicon lexicon) {
    if (first < 0
        || first + 2 >= word.size()
        || !STEMS.contains(word.get(first).tag())
        || !word.get(first + 1).tag().equals("EC")
        || !STEMS.contains(word.get(first + 2).tag())) {
      return null;
    }
    String stem = word.get(first).form();
    for (String linked :
        Conjugation.join(stem, lexicon.paradigms(stem), word.get(first + 1).form())) {
      if (lexicon.isStem(linked + word.get(first + 2).form())) {
        return linked + word.get(first + 2).form();
      }
    }
    return null;
  }
}
