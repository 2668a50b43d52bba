package org.jamoparser.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds for any text and any weights, so both are random. */
class SegmenterPropertiesTest {
  private static final List<String> PARTS =
      List.of(
          (" , , , ,\n,\r\n,\r,\n\n,\t,\u00a0,\u3000,\u2028,\u2029,\u200b,\ufeff,\u200d,\u00ad,\0,"
                  + ".,.,. ,?,!,…,。,\",',“,”,``,(,),[,],<,>,「,」,:,~,^,-,/,@,#,1,2024,3.5,가,다,갔다,좋아요,"
                  + "라고,하고,ㅋㅋ,ㆍ,é,\u0301,\u1100,\u1161,\u11a8,Dr,a,http://,.com,C++,애플,를,👨‍👩‍👧,🇰,☀️,"
                  + "1️⃣,🏽,\ud83d,\ude00,\u0600,\u0e33,漢,Ａ,！")
              .split(",", -1));
  private static final Pattern BLANK = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}]*");
  private static final Pattern SEPARATOR = Pattern.compile("[\\p{Z}\\p{Cc}\\u200b]");
  private static final Pattern CLUSTER = Pattern.compile("\\X");

  @Test
  void sentencesAndSpacesSpellTheInputAtTheirOffsets() {
    forAnyText(
        (segmenter, text) -> {
          StringBuilder rebuilt = new StringBuilder();
          for (TextSentence sentence : Rules.cut(segmenter, text)) {
            assertThat(sentence.spaceBefore()).matches(BLANK);
            int start = rebuilt.append(sentence.spaceBefore()).length();
            assertThat(sentence.start()).isEqualTo(start);
            assertThat(sentence.codePointStart()).isEqualTo(text.codePointCount(0, start));

            List<String> forms = sentence.forms();
            for (int token = 0; token < forms.size(); token++) {
              assertThat(start + sentence.tokenStart(token)).isEqualTo(rebuilt.length());
              assertThat(forms.get(token)).isNotEmpty().doesNotContainPattern(SEPARATOR);
              assertThat(sentence.spaceAfter(token)).matches(BLANK);
              String typed =
                  sentence.text().substring(sentence.tokenStart(token), sentence.tokenEnd(token));
              assertThat(forms.get(token)).isEqualTo(typed.replaceAll("\\R", ""));
              rebuilt.append(typed).append(sentence.spaceAfter(token));
            }
          }
          assertThat(text).startsWith(rebuilt);
          assertThat(text.substring(rebuilt.length())).matches(BLANK);
        });
  }

  @Test
  void noCutFallsInsideAGraphemeCluster() {
    forAnyText(
        (segmenter, text) -> {
          BitSet edges = new BitSet();
          for (Matcher cluster = CLUSTER.matcher(text); cluster.find(); ) {
            edges.set(cluster.end());
          }
          for (TextSentence sentence : Rules.cut(segmenter, text)) {
            for (int token = 0; token < sentence.size(); token++) {
              int end = (int) sentence.start() + sentence.tokenEnd(token);
              assertThat(edges.get(end) || !sentence.spaceAfter(token).isEmpty())
                  .as("cut at %d", end)
                  .isTrue();
            }
          }
        });
  }

  @Test
  void decomposedTextGetsTheSameCuts() {
    forAnyText(
        (segmenter, text) ->
            assertThat(composedForms(segmenter, Normalizer.normalize(text, Normalizer.Form.NFD)))
                .isEqualTo(
                    composedForms(segmenter, Normalizer.normalize(text, Normalizer.Form.NFC))));
  }

  @Test
  void theReadersChunksDoNotMatter() {
    forAnyText(
        (segmenter, text) ->
            assertThat(Rules.cut(segmenter, trickle(text)).stream().map(TextSentence::forms))
                .isEqualTo(Rules.cut(segmenter, text).stream().map(TextSentence::forms).toList()));
  }

  @Test
  void oneSentenceIsCutAtTheSameSpaces() {
    forAnyText(
        (segmenter, text) -> {
          TextSentence tokens = segmenter.tokens(text);
          TextSentence words = Segmenter.splitAtSpaces(text);
          assertThat(tokens.normalisedText()).isEqualTo(String.join(" ", words.forms()));
          assertThat(tokens.start()).isEqualTo(words.start());
          assertThat(words.spaceBefore() + words.text() + words.spaceAfter()).isEqualTo(text);
        });
  }

  @Test
  void spacingOnlyAddsSpaces() {
    forAnyText(
        (segmenter, text) -> {
          for (TextSentence sentence : Rules.cut(segmenter, text)) {
            String spaced = sentence.withMissingSpaces() + (sentence.lacksSpaceAfter() ? " " : "");
            assertThat(spaced).hasSize(sentence.text().length() + sentence.missingSpaces().length);
            assertThat(spaced.replace(" ", "")).isEqualTo(sentence.text().replace(" ", ""));
          }
        });
  }

  private static void forAnyText(BiConsumer<Segmenter, String> property) {
    UserDictionary dictionary = new DictionaryReader(Set.of()).parse("C++\n애플\n다.\n(가)", "words");
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      float[] weights = new float[512];
      double lean = 0.1 * random.nextGaussian();
      for (int i = 0; i < weights.length; i++) {
        weights[i] = (float) (lean + random.nextGaussian());
      }
      GapNetwork network = seed % 3 == 0 ? null : Rules.randomNetwork(random);
      Segmenter segmenter =
          Segmenter.fromBytes(
              new SegmenterWeights(LinearBoundaryScorer.of(weights), network).toBytes());
      StringBuilder text = new StringBuilder();
      for (int part = random.nextInt(150); part > 0; part--) {
        switch (random.nextInt(12)) {
          case 0 -> text.appendCodePoint(random.nextInt(0x3400));
          case 1 -> text.appendCodePoint(random.nextInt(0x20000));
          default -> text.append(PARTS.get(random.nextInt(PARTS.size())));
        }
      }
      try {
        property.accept(seed % 2 == 0 ? segmenter : segmenter.with(dictionary), text.toString());
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("seed " + seed, e);
      }
    }
  }

  private static List<List<String>> composedForms(Segmenter segmenter, String text) {
    List<List<String>> sentences = new ArrayList<>();
    for (TextSentence sentence : Rules.cut(segmenter, text)) {
      sentences.add(
          sentence.forms().stream()
              .map(form -> Normalizer.normalize(form, Normalizer.Form.NFC))
              .toList());
    }
    return sentences;
  }

  private static Reader trickle(String text) {
    Random random = new Random(text.length());
    return new FilterReader(new StringReader(text)) {
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        return super.read(buffer, offset, Math.min(length, 1 + random.nextInt(3)));
      }
    };
  }
}
