package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.morph.Misspelling;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.morph.SyllableAligner;

/**
 * Retypes a labelled sentence as people do in reviews and chat: with no final stop, with spaces
 * left out, and with slips and playful letters in its stems and endings.
 */
final class Mistyping {
  // The chances within a sentence that is retyped.
  private static final double NO_STOP = 0.6;
  private static final double NO_SPACE = 0.15;
  private static final double SLIP = 0.3;
  private static final double PLAYFUL = 0.1;

  private final SplittableRandom random;

  Mistyping(SplittableRandom random) {
    this.random = random;
  }

  /** Changes the lists in place. {@code spaces} says whether a space follows each word. */
  void retype(List<String> forms, List<List<Morph>> morphemes, boolean[] spaces) {
    int last = forms.size() - 1;
    if (random.nextDouble() < NO_STOP
        && forms.get(last).endsWith(".")
        && morphemes.get(last).size() > 1) {
      forms.set(last, forms.get(last).substring(0, forms.get(last).length() - 1));
      morphemes.set(last, morphemes.get(last).subList(0, morphemes.get(last).size() - 1));
    }
    for (int w = 0; w <= last; w++) {
      spaces[w] &= random.nextDouble() >= NO_SPACE;
      String form = forms.get(w);
      boolean inflected = morphemes.get(w).stream().anyMatch(morph -> Sejong.isEnding(morph.tag()));
      if (inflected
          && form.codePointCount(0, form.length()) == form.length()
          && Normalisation.compose(form).equals(form)) {
        char[] typed = form.toCharArray();
        List<Morph> own = new ArrayList<>(morphemes.get(w));
        mistype(typed, SyllableAligner.place(form, own), own);
        forms.set(w, new String(typed));
        morphemes.set(w, own);
      }
    }
  }

  /** A slip leaves the morphemes as they were; a playful ending is a morpheme of its own. */
  private void mistype(char[] typed, List<Morph> placed, List<Morph> morphemes) {
    int done = 0;
    for (int m = 0; m < placed.size() && placed.size() == morphemes.size(); m++) {
      Morph morph = placed.get(m);
      int end = morph.end() - 1;
      if (morph.tag().equals("EF")
          && "요다".indexOf(typed[end]) >= 0
          && morph.form().endsWith(String.valueOf(typed[end]))
          && random.nextDouble() < PLAYFUL) {
        typed[end] = typed[end] == '다' ? '당' : "용여욤염".charAt(random.nextInt(4));
        morphemes.set(
            m, new Morph(morph.form().substring(0, morph.form().length() - 1) + typed[end], "EF"));
      } else if (Sejong.isEnding(morph.tag()) || Sejong.isPredicate(morph.tag())) {
        // A stem's first syllables are left: with a slip they are often another word's.
        int from = Sejong.isEnding(morph.tag()) ? morph.start() : end;
        for (int i = Math.max(done, from); i <= end; i++) {
          boolean distinct = Sejong.isEnding(morph.tag()) || "되있밌".indexOf(typed[i]) >= 0;
          if (distinct && random.nextDouble() < SLIP) {
            typed[i] = (char) Misspelling.of(typed[i]);
          }
          done = distinct ? i + 1 : done;
        }
      }
    }
  }
}
