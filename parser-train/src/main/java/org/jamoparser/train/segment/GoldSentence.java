package org.jamoparser.train.segment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jamoparser.core.treebank.SurfaceToken;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.Segmenter;

/** A sentence as running text, and the offsets at which its tokens end. */
record GoldSentence(String text, int[] tokenEnds) {
  private static final Pattern CLINGS_LEFT = Pattern.compile("[.,?!:;%…\\p{Pe}\\p{Pf}]+");
  private static final Pattern CLINGS_RIGHT = Pattern.compile("[\\p{Ps}\\p{Pi}]");
  private static final Pattern PARTICLE = Pattern.compile("[은는이가을를의에와과도고]|으?로|에서|이?라[고는며]|이?다");

  static List<GoldSentence> of(List<TreebankSentence> treebank) {
    return treebank.stream().map(GoldSentence::of).toList();
  }

  /** A sentence in which no two tokens touch may have lost its spacing, and gets a typist's. */
  private static GoldSentence of(TreebankSentence sentence) {
    List<String> forms = sentence.tokens().stream().map(SurfaceToken::form).toList();
    boolean[] spaced = spacing(sentence.text(), forms);
    if (spaced.length == 0) {
      spaced = spacing(sentence.spelledText(), forms);
    }
    boolean allSpaced = true;
    for (int token = 1; token < spaced.length; token++) {
      allSpaced &= spaced[token];
    }
    return join(forms, allSpaced ? typistSpacing(forms) : spaced);
  }

  /** Whether a space precedes each form; empty if the text does not spell the forms. */
  private static boolean[] spacing(String text, List<String> forms) {
    boolean[] spaced = new boolean[forms.size()];
    String plain = Segmenter.splitAtSpaces(text).spacedText();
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

  private static boolean[] typistSpacing(List<String> forms) {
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

  private static GoldSentence join(List<String> forms, boolean[] spaced) {
    StringBuilder text = new StringBuilder();
    int[] ends = new int[forms.size()];
    for (int token = 0; token < ends.length; token++) {
      ends[token] = text.append(spaced[token] ? " " : "").append(forms.get(token)).length();
    }
    return new GoldSentence(text.toString(), ends);
  }

  /** The sentence as a transcript would have it, without its final stop. */
  GoldSentence withoutStop() {
    int end = text.length();
    while (end > 1 && ".?! ".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    int length = end;
    return new GoldSentence(
        text.substring(0, length), Arrays.stream(tokenEnds).filter(e -> e <= length).toArray());
  }
}
