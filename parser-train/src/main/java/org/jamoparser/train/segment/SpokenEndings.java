package org.jamoparser.train.segment;

import java.util.List;
import java.util.Random;
import org.jamoparser.core.hangul.Hangul;

/**
 * Conjugates a written sentence's last word anew, as people speak: 먹었다 becomes 먹었어 or 먹었잖아.
 * Treebanks hold few such endings, yet they are where chat and transcripts must be cut.
 */
final class SpokenEndings {

  /** In these, 어 follows the stem's vowel, and ㄹ, ㅁ and ㅂ become a coda. */
  private static final List<String> FOR_ANY_STEM =
      List.of("어 어 어 어 어요 어용 네 네요 지 죠 잖아 잖아요 거든 거든요 니 냐 더라 나요 ㄹ까 ㄹ까요 ㄹ걸 ㅁ".split(" "));

  private static final List<String> FOR_ACTIONS =
      List.of("자 자 ㄹ래 ㄹ래 ㄹ래요 ㄹ게 ㄹ게 ㄹ게요 어라 는구나 ㅂ시다 ㄹ_거야".split(" "));
  private static final List<String> FOR_STATES = List.of("구나", "군요", "대");

  /** Of blogs, dialects and slang. */
  private static final List<String> RARER =
      List.of(
          String.join(
                  " ",
                  "더라고요 더라구요 더군요 던데요 겠죠 겠네 겠어요 지요 지롱 ㄹ듯 ㅁ요 ㅂ니까 ㅂ니당 ㅂ죠 나봐요 잖니",
                  "노 나 제 데이 능교 드래요 당께 구마 구먼 구만 쥬 슈 어유 어예 어라우 수다 수꽈 소 시오 소서 옵니다",
                  "삼 셈 슴 슴다 심더 심다 다능 다옹 다냥 긔 즤 넹 어염 어욧 걸랑 자나 ㄹ라고 ㄹ텐데 리라 도다 느냐")
              .split(" "));

  private static final String FOR_YO = "여용욤염유영효욧욥";
  private static final String PLAYFUL_CODAS = "ㅇㅇㅇㅁㅂㅅㅋㅎㄱ";

  /** One in so many recast sentences gets an ending that is made up. */
  private static final int MADE_UP = 12;

  private SpokenEndings() {}

  /** No list holds every dialect, so this teaches that an unknown ending is likely a final one. */
  private static String madeUp(Random random) {
    StringBuilder ending = new StringBuilder();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      char coda = random.nextInt(3) == 0 ? pick("ㄱㄴㅁㅂㅅㅇㅇ", random) : Hangul.NO_CODA;
      ending.append(
          Hangul.syllable(pick("ㄱㄲㄴㄷㄹㅁㅂㅅㅇㅈㅋ", random), pick("ㅏㅐㅑㅓㅔㅕㅗㅛㅜㅠㅡㅣ", random), coda));
    }
    return ending.toString();
  }

  private static char pick(String letters, Random random) {
    return letters.charAt(random.nextInt(letters.length()));
  }

  /** Respells the last syllable as chat does: 좋아요 becomes 좋아욤, and 좋다 좋당. */
  static String playWith(String text, Random random) {
    char last = last(text);
    if (last == '요') {
      return withLast(text, pick(FOR_YO, random));
    }
    char coda = pick(PLAYFUL_CODAS, random);
    return "다네지죠어아해야까래자".indexOf(last) >= 0 ? withCoda(text, coda) : text;
  }

  /** The text, which has no final stop, with a spoken ending; unchanged unless it ends in 다. */
  static String recast(String text, Random random) {
    if (text.length() < 2 || last(text) != '다') {
      return text;
    }
    String stem = text.substring(0, text.length() - 1);
    if (!Hangul.isSyllable(last(stem))) {
      return text;
    }
    boolean action = Hangul.coda(last(stem)) == 'ㄴ';
    if (stem.endsWith("습니") || stem.endsWith("는")) {
      stem = stem.substring(0, stem.length() - (stem.endsWith("는") ? 1 : 2));
    } else if (stem.endsWith("니") && stem.length() > 1) {
      stem = withCoda(stem.substring(0, stem.length() - 1), Hangul.NO_CODA);
    } else if (action) {
      stem = withCoda(stem, Hangul.NO_CODA);
    }
    if (stem.isEmpty() || !Hangul.isSyllable(last(stem))) {
      return text;
    }
    if (random.nextInt(MADE_UP) == 0) {
      return (random.nextBoolean() && Hangul.coda(last(stem)) == 'ㅆ' ? stem : text)
          + madeUp(random);
    }
    boolean special = random.nextInt(action ? 2 : 8) == 0;
    List<String> endings = !special ? FOR_ANY_STEM : action ? FOR_ACTIONS : FOR_STATES;
    endings = random.nextInt(3) == 0 ? RARER : endings;
    return attach(stem, endings.get(random.nextInt(endings.size())).replace('_', ' '), action);
  }

  private static String attach(String stem, String ending, boolean action) {
    String rest = ending.substring(1);
    String link = ending.startsWith("ㅂ") && !rest.equals("시다") ? "스" : "으";
    return switch (ending.charAt(0)) {
      case 'ㄹ', 'ㅁ', 'ㅂ' -> withCoda(isOpen(stem) ? stem : stem + link, ending.charAt(0)) + rest;
      case '어' ->
          last(stem) == '이' && !action
              ? stem + (rest.isEmpty() ? "야" : "에") + rest
              : infinitive(stem) + rest;
      default -> stem + ending;
    };
  }

  private static String infinitive(String stem) {
    char last = last(stem);
    char vowel = Hangul.vowel(last);
    if (!isOpen(stem)) {
      boolean bright = (vowel == 'ㅏ' || vowel == 'ㅗ') && Hangul.coda(last) != 'ㅆ';
      return stem + (bright ? "아" : "어");
    }
    char fused =
        switch (vowel) {
          case 'ㅏ' -> last == '하' ? 'ㅐ' : vowel;
          case 'ㅗ' -> 'ㅘ';
          case 'ㅚ' -> 'ㅙ';
          case 'ㅜ' -> 'ㅝ';
          case 'ㅡ' -> 'ㅓ';
          case 'ㅣ' -> 'ㅕ';
          default -> vowel;
        };
    return withLast(stem, Hangul.syllable(Hangul.initial(last), fused, Hangul.NO_CODA));
  }

  private static boolean isOpen(String stem) {
    return Hangul.coda(last(stem)) == Hangul.NO_CODA;
  }

  private static String withCoda(String text, char coda) {
    return Hangul.isSyllable(last(text)) ? withLast(text, Hangul.withCoda(last(text), coda)) : text;
  }

  private static String withLast(String text, char last) {
    return text.substring(0, text.length() - 1) + last;
  }

  private static char last(String text) {
    return text.charAt(text.length() - 1);
  }
}
