package org.jamoparser.internal.pipeline;

import java.util.List;
import java.util.Set;
import org.jamoparser.core.morph.Morph;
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

  /** Returns the dictionary form of the predicate that ends with this morpheme, if one does. */
  public static @Nullable String of(List<Morph> word, int index) {
    Morph last = word.get(index);
    if (STEMS.contains(last.tag())) {
      return last.form() + "다";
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
}
