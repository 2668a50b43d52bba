package org.jamoparser.core.treebank;

import java.util.Arrays;
import java.util.regex.Pattern;
import org.jamoparser.core.hangul.Normalisation;

/** Finds and describes a difference between two spellings of what should be one text. */
public final class TextMismatch {
  private static final int QUOTED_CHARS = 20;

  /** White space and invisible characters, which may lie between tokens. */
  private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}]+");

  private TextMismatch() {}

  /** Throws a {@link Fault} unless the forms spell the {@code # text} comment, spaces apart. */
  public static void requireNone(TreebankSentence sentence, String file) {
    String forms = GAPS.matcher(sentence.spelledText()).replaceAll("");
    String text = GAPS.matcher(sentence.text()).replaceAll("");
    int offset = Arrays.mismatch(forms.toCharArray(), text.toCharArray());
    if (offset >= 0) {
      throw new Fault(
          file,
          sentence.line(),
          sentence.id(),
          "the forms do not spell # text: they have '%s' where it has '%s'%s"
              .formatted(
                  excerpt(forms, offset),
                  excerpt(text, offset),
                  normalisationHint(forms, text, offset)));
    }
  }

  /** Returns the few characters from an offset on. */
  public static String excerpt(CharSequence text, int offset) {
    return text.subSequence(offset, Math.min(text.length(), offset + QUOTED_CHARS)).toString();
  }

  /** Returns a clause that names NFD if that is why two texts part at an offset; else nothing. */
  public static String normalisationHint(CharSequence one, CharSequence other, int offset) {
    int from = Math.max(0, offset - 1); // A final consonant or a mark composes with what precedes.
    String first = Normalisation.compose(excerpt(one, from));
    String second = Normalisation.compose(excerpt(other, from));
    int compared = offset - from + 1;
    return first.regionMatches(0, second, 0, compared)
        ? "; they look alike, but one is decomposed (NFD): convert both to NFC"
        : "";
  }
}
