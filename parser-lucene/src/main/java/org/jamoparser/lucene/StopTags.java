package org.jamoparser.lucene;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Sets of the Sejong tags, for {@link JamoPartOfSpeechStopFilter}. */
public final class StopTags {
  static final List<String> ALL =
      List.of(
          ("NNG NNP NNB NP NR VV VA VX VCP VCN MM MAG MAJ IC JKS JKC JKG JKO JKB JKV JKQ JX JC"
                  + " EP EF EC ETN ETM XPN XSN XSV XSA XR SF SP SS SE SO SL SH SN SW")
              .split(" "));

  /** Nori's tags that Sejong spells otherwise: brackets, separators, other signs, and units. */
  private static final Map<String, String> NORI_SPELLINGS =
      Map.of("SSO", "SS", "SSC", "SS", "SC", "SP", "SY", "SW", "NNBC", "NNB");

  /** Nori's tags for what it could not analyse, which no morpheme has here. */
  private static final Set<String> NORI_UNKNOWNS = Set.of("UNKNOWN", "UNA", "NA", "VSV");

  /**
   * Endings, particles, punctuation, and the other words of grammar. Unlike Nori's, these keep
   * adverbs and a noun's affixes, which carry meaning: 안 간다, 비급여, 시청률.
   */
  public static final Set<String> DEFAULT =
      of(List.of("E J IC MAJ MM NP VCP VX XSV XSA SF SP SS SE SO".split(" ")));

  private StopTags() {}

  /**
   * Returns the tags that a setting names. It may use Nori's names, among them E for every ending
   * and J for every particle.
   *
   * @throws IllegalArgumentException at a name that is no tag
   */
  public static Set<String> of(Collection<String> names) {
    Set<String> tags = new HashSet<>();
    for (String written : names) {
      String name = written.strip().toUpperCase(Locale.ROOT);
      if (name.equals("E") || name.equals("J")) {
        ALL.stream().filter(tag -> tag.startsWith(name)).forEach(tags::add);
      } else if (ALL.contains(name) || NORI_SPELLINGS.containsKey(name)) {
        tags.add(NORI_SPELLINGS.getOrDefault(name, name));
      } else if (!NORI_UNKNOWNS.contains(name)) {
        throw new IllegalArgumentException(
            "there is no tag " + written + "; give E, J or one of " + String.join(" ", ALL));
      }
    }
    return Set.copyOf(tags);
  }
}
