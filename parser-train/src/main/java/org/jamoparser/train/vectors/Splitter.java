package org.jamoparser.train.vectors;

import static org.jamoparser.core.hangul.Hangul.isSyllable;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jamoparser.train.data.Frequencies;

/**
 * Splits words into a stem and an ending, as learnt from a corpus.
 *
 * <p>A string is a stem if it is declined like a noun or conjugated like a verb. Stems are surface
 * forms, so the past 갔 is one as well as 가. An ending is whatever follows many stems.
 */
final class Splitter {
  /** Particles that do not follow another particle, unlike the second group: 학교에는, *학교에를. */
  private static final List<String> CASES =
      List.of("이", "가", "을", "를", "에", "에서", "에게", "으로", "로", "과", "와");

  private static final List<String> STACKING_PARTICLES = List.of("", "은", "는", "의", "도");

  /** Verb endings that the copula does not take, unlike the second group: 먹게, *학생이게. */
  private static final List<String> VERB_ONLY_ENDINGS =
      List.of("게", "는데", "는다", "습니다", "도록", "으며", "으나", "으면");

  private static final List<String> PREDICATE_ENDINGS = List.of("고", "지", "다", "던", "지만", "기");
  private static final List<List<String>> GROUPS =
      List.of(CASES, STACKING_PARTICLES, VERB_ONLY_ENDINGS, PREDICATE_ENDINGS);

  /** Missing spaces put a case after anything now and then; a noun has them more often. */
  private static final double LEAST_CASE_SHARE = 0.03;

  private static final int ENDINGS = 3000;
  private static final int COMMON_ENDINGS = 150;
  private static final int SUFFIXES = 40;

  /** For each of {@link #GROUPS}: how many of its endings follow a string, and how often. */
  private static final class Paradigm {
    private final int[] endings = new int[GROUPS.size()];
    private final long[] tokens = new long[GROUPS.size()];

    boolean declines() {
      return (endings[0] >= 2 || (endings[0] == 1 && endings[1] >= 2))
          && tokens[0] >= LEAST_CASE_SHARE * tokens[1];
    }

    boolean conjugates() {
      return endings[2] >= 1 && endings[3] >= 1;
    }
  }

  private final Set<String> stems;
  private final Map<String, Integer> endingRanks;

  /** What most often makes one stem from another: 하, 되었, 들. */
  private final Set<String> suffixes;

  Splitter(List<Corpus.Type> types) {
    stems = findStems(types);
    Frequencies endings = new Frequencies();
    for (Corpus.Type type : types) {
      int end = type.form.length();
      while (end > 1 && !stems.contains(type.form.substring(0, end))) {
        end--;
      }
      // Nearly every word starts with some one-syllable stem, which proves nothing.
      if (end > 1 && end < type.form.length() && isSyllable(type.form.charAt(end))) {
        endings.add(type.form.substring(end), 1);
      }
    }
    endingRanks = endings.top(ENDINGS, 2);
    Frequencies extensions = new Frequencies();
    for (String stem : stems) {
      for (int end = 2; end < stem.length(); end++) {
        if (stems.contains(stem.substring(0, end))) {
          extensions.add(stem.substring(end), 1);
        }
      }
    }
    suffixes = extensions.top(SUFFIXES, 2).keySet();
  }

  /** The stem that this one is regularly made from, as 사용 for 사용되었, or else itself. */
  String base(String stem) {
    for (int end = 2; end < stem.length(); end++) {
      if (suffixes.contains(stem.substring(end)) && stems.contains(stem.substring(0, end))) {
        return stem.substring(0, end);
      }
    }
    return stem;
  }

  /** The length of the word's stem, which is the whole word if it has no ending. */
  int stemLength(String word) {
    if (!isSyllable(word.charAt(0))) {
      // A number or a foreign word ends where Hangul starts: 1994|년에, cd|를.
      int end = word.length();
      while (isSyllable(word.charAt(end - 1))) {
        end--;
      }
      return end;
    }
    for (int end = word.length(); end > 0; end--) {
      if (stems.contains(word.substring(0, end))) {
        String ending = word.substring(end);
        if (ending.isEmpty() || (end > 1 ? endingRanks.containsKey(ending) : isCommon(ending))) {
          return end;
        }
      }
    }
    return word.length();
  }

  boolean isCommon(String ending) {
    return endingRanks.getOrDefault(ending, COMMON_ENDINGS) < COMMON_ENDINGS;
  }

  private static Set<String> findStems(List<Corpus.Type> types) {
    Map<String, Paradigm> paradigms = new HashMap<>();
    for (Corpus.Type type : types) {
      for (int group = 0; group < GROUPS.size(); group++) {
        for (String ending : GROUPS.get(group)) {
          int length = type.form.length() - ending.length();
          if (length > 0 && type.form.endsWith(ending)) {
            Paradigm paradigm =
                paradigms.computeIfAbsent(type.form.substring(0, length), stem -> new Paradigm());
            paradigm.endings[group]++;
            paradigm.tokens[group] += type.count;
          }
        }
      }
    }
    Set<String> stems = new HashSet<>();
    paradigms.forEach(
        (stem, paradigm) -> {
          if (paradigm.declines() || paradigm.conjugates()) {
            stems.add(stem);
          }
        });
    return stems;
  }
}
