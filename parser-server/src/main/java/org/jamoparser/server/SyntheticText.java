package org.jamoparser.server;

import java.util.List;
import java.util.Random;

/**
 * Text to warm up on. It is varied on purpose: compiled code is thrown away when it meets a branch
 * that the compiler never saw taken.
 */
final class SyntheticText {
  /** Each @ becomes a made-up word, so that no cache spares the network its work. */
  private static final List<String> SENTENCES =
      List.of(
          "@은 어제 @에서 빌린 책을 읽었다.",
          "2024년 3월 @(@)의 인구는 12,500명으로 3.2% 늘었으며, @과 @도 증가했다.",
          "\"@이 정말 좋네요!\"라고 @ 씨가 말했다. 왜 그랬을까?",
          "오늘 @ 보러 갈래 ㅋㅋ 진짜 재밌대 😀",
          "@·@ 등 IT 기업들이 발표한 '@ 계획'에 따르면 새 @는 example.com에서 공개될 예정이다.",
          "@는 조선(朝鮮) 후기의 학자로, 어려서부터 @를 공부하여 여러 권의 책을 남긴 것으로 알려져 있다.");

  private static final List<String> ODDITIES =
      List.of(
          "1919. 3. 1.",
          "1.",
          "가.",
          "(2)",
          "①",
          "제3장",
          "U.S.",
          "Dr. Kim",
          "C++",
          "R&D",
          "e-mail",
          "https://example.org/a?b=1",
          "www.example.org",
          "user@example.org",
          "10:30",
          "1/2",
          "3~4개",
          "-5℃",
          "ＡＢＣ１",
          "《책》",
          "“말”",
          "…",
          "...",
          "?!",
          "。",
          "ㅠㅠ",
          "^^",
          "#태그",
          "a\u00a0b",
          "a\u200bb",
          "e\u0301",
          "\u1100\u1161",
          "👍🏽",
          "\t",
          "\n\n",
          "\r\n",
          "했습니다",
          "갔어요",
          "아름다운",
          "몰라서");

  /** The first and the last character of each script that a rare word is drawn from. */
  private static final List<String> SCRIPTS =
      List.of("az", "AZ", "09", "!/", "àž", "αω", "ая", "ぁん", "一龥", "ㄱㅣ", "←♯");

  private SyntheticText() {}

  static String of(Random random, int sentences) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < sentences; i++) {
      String[] parts = pick(SENTENCES, random).split("@", -1);
      text.append(i == 0 ? "" : "\n").append(parts[0]);
      for (int part = 1; part < parts.length; part++) {
        text.append(word(random)).append(parts[part]);
      }
    }
    return text.toString();
  }

  private static String word(Random random) {
    int kind = random.nextInt(4);
    if (kind == 0) {
      return pick(ODDITIES, random);
    }
    String script = kind == 1 ? pick(SCRIPTS, random) : "가힣";
    int length = 1 + random.nextInt(random.nextInt(20) == 0 ? 20 : 4);
    int[] characters = random.ints(length, script.charAt(0), script.charAt(1) + 1).toArray();
    return new String(characters, 0, length);
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
