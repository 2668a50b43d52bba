package org.jamoparser.train.segment;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.Segmenter;

/** Works out where the spaces of a treebank's sentence were. */
final class Spacing {
  private static final Pattern CLINGS_LEFT = Pattern.compile("[.,?!:;%…\\p{Pe}\\p{Pf}]+");

  private static final Pattern CLINGS_RIGHT = Pattern.compile("[\\p{Ps}\\p{Pi}]");

  private static final Pattern PARTICLE = Pattern.compile("[은는이가을를의에와과도고]|으?로|에서|이?라[고는며]|이?다");

  private Spacing() {}

  /**
   * Whether a space precedes each form. If no two touch, the spacing may be lost: a typist's is
   * used.
   */
  static boolean[] of(TreebankSentence sentence, List<String> forms) {
    boolean[] spaced = inText(sentence.text(), forms);
    if (spaced.length == 0) {
      spaced = inText(sentence.spelledText(), forms);
    }
    for (int token = 1; token < spaced.length; token++) {
      if (!spaced[token]) {
        return spaced;
      }
    }
    return asTyped(forms);
  }

  /** Empty if the text does not spell the forms. */
  private static boolean[] inText(String text, List<String> forms) {
    boolean[] spaced = new boolean[forms.size()];
    String plain = Segmenter.splitAtSpaces(text).normalisedText();
    int at = 0;
    for (int token = 0; token < spaced.length; token++) {
      spaced[token] = plain.startsWith(" ", at);
      at += spaced[token] ? 1 : 0;
      if (!plain.startsWith(forms.get(token), at)) {
        return new boolean[0];
      }
      at += forms.get(token).length();
    }
    return spaced;
  }

  private static boolean[] asTyped(List<String> forms) {
    boolean[] spaced = new boolean[forms.size()];
    List<String> openQuotes = new ArrayList<>();
    boolean afterOpener = true;
    boolean afterCloser = false;
    for (int token = 0; token < spaced.length; token++) {
      String form = forms.get(token);
      boolean quote = form.equals("\"") || form.equals("'");
      boolean closes = quote ? openQuotes.remove(form) : CLINGS_LEFT.matcher(form).matches();
      spaced[token] = !afterOpener && !closes && !(afterCloser && PARTICLE.matcher(form).matches());
      afterOpener = quote ? !closes && openQuotes.add(form) : CLINGS_RIGHT.matcher(form).matches();
      afterCloser = closes && !form.equals(",");
    }
    return spaced;
  }
}
