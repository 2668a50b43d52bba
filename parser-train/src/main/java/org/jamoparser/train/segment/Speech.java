package org.jamoparser.train.segment;

import java.util.List;
import java.util.Random;

/**
 * Conjugates a written sentence's last word anew, as people speak: 먹었다 becomes 먹었어 or 먹었잖아.
 * Treebanks hold few such endings, yet they are where chat and transcripts must be cut.
 */
final class Speech {
  // Codas, by their number in a syllable.
  private static final int NIEUN = 4;
  private static final int RIEUL = 8;
  private static final int MIEUM = 16;
  private static final int BIEUP = 17;
  private static final int SSANGSIOT = 20;

  /** In these, 어 follows the stem's vowel, and ㄹ, ㅁ and ㅂ become a coda. */
  private static final List<String> FOR_ANY_STEM =
      List.of("어 어 어 어 어요 어용 네 네요 지 죠 잖아 잖아요 거든 거든요 니 냐 더라 나요 ㄹ까 ㄹ까요 ㄹ걸 ㅁ".split(" "));

  private static final List<String> FOR_ACTIONS =
      List.of("자 자 ㄹ래 ㄹ래 ㄹ래요 ㄹ게 ㄹ게 ㄹ게요 어라 는구나 ㅂ시다 ㄹ_거야".split(" "));
  private static final List<String> FOR_STATES = List.of("구나", "군요", "대");

  private Speech() {}

  /** The text, which has no final stop, with a spoken ending; unchanged unless it ends in 다. */
  static String recast(String text, Random random) {
    if (!text.matches(".*[가-힣]다")) {
      return text;
    }
    String stem = text.substring(0, text.length() - 1);
    boolean action = coda(stem) == NIEUN;
    if (stem.endsWith("습니") || stem.endsWith("는")) {
      stem = stem.replaceFirst("(습니|는)$", "");
    } else if (stem.endsWith("니") && stem.length() > 1) {
      stem = withCoda(stem.substring(0, stem.length() - 1), 0);
    } else if (action) {
      stem = withCoda(stem, 0);
    }
    if (stem.isEmpty() || !isSyllable(last(stem))) {
      return text;
    }
    boolean special = random.nextInt(action ? 2 : 8) == 0;
    List<String> endings = !special ? FOR_ANY_STEM : action ? FOR_ACTIONS : FOR_STATES;
    return attach(stem, endings.get(random.nextInt(endings.size())).replace('_', ' '), action);
  }

  private static String attach(String stem, String ending, boolean action) {
    String rest = ending.substring(1);
    return switch (ending.charAt(0)) {
      case 'ㄹ' -> closed(stem, RIEUL) + rest;
      case 'ㅁ' -> closed(stem, MIEUM) + rest;
      case 'ㅂ' -> closed(stem, BIEUP) + rest;
      case '어' ->
          last(stem) == '이' && !action
              ? stem + (rest.isEmpty() ? "야" : "에") + rest
              : infinitive(stem) + rest;
      default -> stem + ending;
    };
  }

  private static String closed(String stem, int coda) {
    return withCoda(coda(stem) == 0 ? stem : stem + "으", coda);
  }

  private static String infinitive(String stem) {
    int vowel = (last(stem) - '가') / 28 % 21;
    if (coda(stem) != 0) {
      boolean bright = (vowel == 0 || vowel == 8) && coda(stem) != SSANGSIOT;
      return stem + (bright ? "아" : "어");
    }
    // 하 to 해; then ㅗ to ㅘ, ㅚ to ㅙ, ㅜ to ㅝ, ㅡ to ㅓ and ㅣ to ㅕ.
    int fused =
        switch (vowel) {
          case 0 -> last(stem) == '하' ? 1 : 0;
          case 8 -> 9;
          case 11 -> 10;
          case 13 -> 14;
          case 18 -> 4;
          case 20 -> 6;
          default -> vowel;
        };
    return shifted(stem, 28 * (fused - vowel));
  }

  private static String withCoda(String text, int coda) {
    return isSyllable(last(text)) ? shifted(text, coda - coda(text)) : text;
  }

  private static String shifted(String text, int by) {
    return text.substring(0, text.length() - 1) + (char) (last(text) + by);
  }

  private static int coda(String text) {
    return (last(text) - '가') % 28;
  }

  private static char last(String text) {
    return text.charAt(text.length() - 1);
  }

  private static boolean isSyllable(char c) {
    return c >= '가' && c <= '힣';
  }
}
