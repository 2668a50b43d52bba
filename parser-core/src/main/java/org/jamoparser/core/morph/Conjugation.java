package org.jamoparser.core.morph;

import static org.jamoparser.core.hangul.Hangul.NO_CODA;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.hangul.Hangul;

/**
 * Spells a stem with an ending: every regular and irregular class, and the contractions. An ending
 * may be given with or without its linking vowel (은, ㄴ), and in any harmony (아, 어, 여).
 */
public final class Conjugation {
  private static final Paradigm[] PARADIGMS = Paradigm.values();

  /** One ending of each kind that changes a stem, each followed by a syllable that does not. */
  private static final List<String> PROBES =
      List.of("고고", "어고", "었고", "은고", "을고", "음고", "ㅂ고", "으니", "는고");

  private Conjugation() {}

  /**
   * Every way to write the two together, the standard one first; none if they do not combine.
   *
   * @param paradigms the stem's, as a set of {@link Paradigm#bit}s
   */
  public static List<String> join(String stem, int paradigms, String ending) {
    List<String> spellings = new ArrayList<>(2);
    if (!Hangul.isSyllable(last(stem))) {
      spellings.add(stem + ending);
      return spellings;
    }
    for (Paradigm paradigm : PARADIGMS) {
      if ((paradigms & paradigm.bit()) != 0) {
        if (isHarmonic(ending)) {
          joinHarmonic(stem, paradigm, harmonise(stem, paradigm, ending), spellings);
        } else {
          joinOther(stem, paradigm, ending, spellings);
        }
      }
    }
    return spellings;
  }

  /** How the inflected forms of a stem begin, up to the syllable that the stem ends in. */
  public static Set<String> allomorphs(String stem, int paradigms) {
    Set<String> starts = new LinkedHashSet<>();
    for (String ending : PROBES) {
      for (String form : join(stem, paradigms, ending)) {
        starts.add(form.substring(0, stem.length()));
      }
    }
    return starts;
  }

  /** The paradigms that explain a dictionary's sample forms; all possible ones if none does. */
  public static int paradigms(String stem, List<String> forms) {
    int possible = Paradigm.possible(stem);
    int found = 0;
    for (Paradigm paradigm : PARADIGMS) {
      if ((possible & paradigm.bit()) != 0
          && join(stem, paradigm.bit(), "어").stream().anyMatch(forms::contains)) {
        found |= paradigm.bit();
      }
    }
    return found == 0 ? possible : found;
  }

  /** Whether an ending starts with 아, 어 or 여, which vowel harmony chooses among. */
  static boolean isHarmonic(String ending) {
    return "아어여았었였".indexOf(ending.charAt(0)) >= 0;
  }

  /** A {@link #isHarmonic harmonic} ending as it is written after this stem. */
  static String harmonise(String stem, Paradigm paradigm, String ending) {
    char last = last(stem);
    if (!Hangul.isSyllable(last)) {
      return ending;
    }
    boolean light;
    if (paradigm == Paradigm.B_IRREGULAR) {
      light = stem.endsWith("돕") || stem.endsWith("곱");
    } else if (Hangul.vowel(last) == 'ㅡ' && isOpen(last) && stem.length() > 1) {
      light = paradigm != Paradigm.REO_IRREGULAR && isLight(stem.charAt(stem.length() - 2));
    } else {
      light = isLight(last) && Hangul.coda(last) != 'ㅆ';
    }
    char vowel = last == '하' ? 'ㅕ' : light ? 'ㅏ' : 'ㅓ';
    return Hangul.withVowel(ending.charAt(0), vowel) + ending.substring(1);
  }

  /** An ending without its linking vowel: ㄴ for 은, 면 for 으면. */
  static String withoutLinkingVowel(String ending) {
    char first = ending.charAt(0);
    if (!hasLinkingVowel(ending)) {
      return ending;
    }
    return isOpen(first) ? ending.substring(1) : Hangul.coda(first) + ending.substring(1);
  }

  private static boolean hasLinkingVowel(String ending) {
    return "은을음읍".indexOf(ending.charAt(0)) >= 0 || (ending.startsWith("으") && ending.length() > 1);
  }

  private static void joinHarmonic(
      String stem, Paradigm paradigm, String ending, List<String> out) {
    char last = last(stem);
    char vowel = Hangul.vowel(ending.charAt(0));
    switch (paradigm) {
      case D_IRREGULAR -> out.add(withCoda(stem, 'ㄹ') + ending);
      case S_IRREGULAR -> out.add(withCoda(stem, NO_CODA) + ending);
      case B_IRREGULAR ->
          out.add(fuse(withCoda(stem, NO_CODA) + '우', vowel == 'ㅏ' ? 'ㅘ' : 'ㅝ', ending));
      case H_IRREGULAR -> {
        // 노래 and 그래, 하얘, 누레, 허예.
        fuseEach(stem, fronted(Hangul.vowel(last)), ending, out);
      }
      case REU_IRREGULAR -> out.add(fuse(withCoda(start(stem), 'ㄹ') + last, vowel, ending));
      case REO_IRREGULAR -> out.add(fuse(stem + last, vowel, ending));
      case U_IRREGULAR -> out.add(fuse(stem, 'ㅓ', ending));
      case REGULAR -> {
        if (isOpen(last)) {
          contract(stem, ending, out);
          return;
        }
        out.add(stem + ending);
        // Speech often has 어 for 아, and 애 after 같.
        out.add(stem + Hangul.withVowel(ending.charAt(0), last == '같' ? 'ㅐ' : 'ㅓ') + rest(ending));
        if (last == '놓' || stem.equals("말")) {
          out.add(fuse(stem, last == '놓' ? 'ㅘ' : 'ㅏ', ending));
        }
      }
    }
  }

  private static String fronted(char vowel) {
    return switch (vowel) {
      case 'ㅑ' -> "ㅒ";
      case 'ㅕ' -> "ㅖ";
      case 'ㅓ' -> "ㅐㅔ";
      default -> "ㅐ";
    };
  }

  /** A stem that ends in a vowel, before 아, 어 or 여. */
  private static void contract(String stem, String ending, List<String> out) {
    char last = last(stem);
    char vowel = Hangul.vowel(last);
    String fused =
        switch (vowel) {
          case 'ㅏ' -> last == '하' ? "ㅐ" : last == '라' ? "ㅏㅐ" : "ㅏ"; // 바라, and in speech 바래
          case 'ㅓ' -> last == '러' || last == '쩌' ? "ㅐ" : "ㅓ"; // 그러, 그래
          case 'ㅡ' ->
              Hangul.vowel(ending.charAt(0)) == 'ㅏ'
                  ? "ㅏㅓ"
                  : "ㅓㅏ"; // A compound follows its last part: 받아써, but 아파.
          case 'ㅐ', 'ㅔ', 'ㅕ', 'ㅙ', 'ㅞ' -> String.valueOf(vowel);
          case 'ㅗ' -> "ㅘ";
          case 'ㅜ' -> "ㅝ";
          case 'ㅚ' -> "ㅙ";
          case 'ㅣ' -> last == '시' && ending.startsWith("어요") ? "ㅔㅕ" : "ㅕ"; // 세요, 셔요
          default -> "";
        };
    fuseEach(stem, fused, ending, out);
    if (last == '하' || ("ㅏㅓㅡ".indexOf(vowel) < 0 && last != '오')) {
      out.add(stem + ending);
    }
    if (vowel == 'ㅟ') {
      out.add(fuse(stem, 'ㅕ', ending)); // 사귀어, in speech 사겨
    }
    if (vowel == 'ㅣ' || vowel == 'ㅚ') {
      out.add(stem + Hangul.withVowel(ending.charAt(0), 'ㅕ') + rest(ending)); // 이였다 for 이었다
    }
  }

  private static void joinOther(String stem, Paradigm paradigm, String ending, List<String> out) {
    char first = ending.charAt(0);
    String bare = withoutLinkingVowel(ending);
    boolean linked = hasLinkingVowel(ending);
    if (isOpen(last(stem))) {
      joinOpen(stem, bare, out);
    } else if (Hangul.coda(last(stem)) == 'ㄹ') {
      joinAfterRieul(stem, bare, out);
    } else if (paradigm == Paradigm.B_IRREGULAR || paradigm == Paradigm.H_IRREGULAR) {
      // Without its 으, a linking ending is told only by its first letter: 더우니, but 덥고.
      if (linked || Hangul.isCoda(first) || startsWith(first, "ㄴㄹㅁㅅㅇ")) {
        String open = withCoda(stem, NO_CODA);
        joinOpen(paradigm == Paradigm.B_IRREGULAR ? open + '우' : open, bare, out);
        if (stem.endsWith("스럽") && bare.equals("ㄴ")) {
          out.add(withCoda(stem, 'ㄴ')); // 자연스런
        }
      }
      if (!linked && !Hangul.isCoda(first)) {
        out.add(stem + ending);
      }
    } else if (linked && paradigm != Paradigm.REGULAR) {
      out.add(withCoda(stem, paradigm == Paradigm.D_IRREGULAR ? 'ㄹ' : NO_CODA) + ending);
    } else if (!Hangul.isCoda(first)) {
      out.add(stem + ending);
    }
  }

  private static void joinOpen(String stem, String ending, List<String> out) {
    char first = ending.charAt(0);
    if (Hangul.isCoda(first)) {
      out.add(withCoda(stem, first) + rest(ending));
      return;
    }
    out.add(stem + ending);
    if (last(stem) == '하' && startsWith(first, "ㄱㄷㅈ")) {
      // 하 loses its vowel (흔치, 간편케), or drops after a voiceless sound (생각지).
      char aspirated = "ㅋㅌㅊ".charAt("ㄱㄷㅈ".indexOf(Hangul.initial(first)));
      char fused = Hangul.syllable(aspirated, Hangul.vowel(first), Hangul.coda(first));
      out.add(start(stem) + fused + rest(ending));
      out.add(start(stem) + ending);
    } else if (Hangul.vowel(last(stem)) == 'ㅣ' && (first == '에' || first == '야')) {
      out.add(fuse(stem, first == '에' ? 'ㅖ' : 'ㅑ', ending)); // 예요, 아냐
    }
  }

  private static void joinAfterRieul(String stem, String ending, List<String> out) {
    char first = ending.charAt(0);
    if (Hangul.isCoda(first)) {
      out.add(withCoda(stem, first == 'ㅁ' ? 'ㄻ' : first) + rest(ending));
      if (first == 'ㅁ') {
        out.add(withCoda(stem, first) + rest(ending)); // 만듬, as most people type 만듦
      }
    } else if (startsWith(first, "ㄴㅅ") || first == '오' || first == '옵') {
      out.add(withCoda(stem, NO_CODA) + ending);
    } else {
      out.add(stem + ending);
      if (stem.equals("말") && (first == '라' || startsWith(first, "ㄷㅈ"))) {
        out.add('마' + ending);
      }
    }
  }

  private static void fuseEach(String stem, String vowels, String ending, List<String> out) {
    for (int i = 0; i < vowels.length(); i++) {
      out.add(fuse(stem, vowels.charAt(i), ending));
    }
  }

  /** The stem's last syllable takes this vowel, and the coda of the ending's first. */
  private static String fuse(String stem, char vowel, String ending) {
    char fused = Hangul.syllable(Hangul.initial(last(stem)), vowel, Hangul.coda(ending.charAt(0)));
    return start(stem) + fused + rest(ending);
  }

  private static String withCoda(String stem, char coda) {
    return Hangul.isSyllable(last(stem)) ? start(stem) + Hangul.withCoda(last(stem), coda) : stem;
  }

  private static boolean startsWith(char syllable, String consonants) {
    return Hangul.isSyllable(syllable) && consonants.indexOf(Hangul.initial(syllable)) >= 0;
  }

  private static boolean isLight(char syllable) {
    return Hangul.isSyllable(syllable) && "ㅏㅗㅑ".indexOf(Hangul.vowel(syllable)) >= 0;
  }

  private static boolean isOpen(char syllable) {
    return Hangul.coda(syllable) == NO_CODA;
  }

  private static char last(String stem) {
    return stem.charAt(stem.length() - 1);
  }

  private static String start(String stem) {
    return stem.substring(0, stem.length() - 1);
  }

  private static String rest(String ending) {
    return ending.substring(1);
  }
}
