package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.morph.Conjugation;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.Paradigm;
import org.jamoparser.core.morph.Sejong;

/**
 * Gives other endings to a sentence that ends in a predicate's dictionary form. 과일을 팔다 shows its
 * stem plainly, and so 과일을 팝니다 can teach which stem an ambiguous form has in that context.
 */
final class Reconjugation {
  /** The endings, then any further words. Where there are two, a vowel or ㄹ takes the first. */
  private static final List<String> AFTER_ANY =
      List.of(
          "어요/EF",
          "어/EF",
          "었/EP+다/EF",
          "었/EP+어요/EF",
          "었/EP+어/EF",
          "ㅂ니다|습니다/EF",
          "네요/EF",
          "을까/EF",
          "으니까/EF",
          "어서/EC 좋/VA+다/EF",
          "으면/EC 좋/VA+겠/EP+다/EF",
          "은/ETM 것/NNB 같/VA+다/EF",
          "을/ETM 것/NNB 같/VA+다/EF",
          "었/EP+는데/EF",
          "어서/EF");

  private static final List<String> AFTER_VERB =
      List.of(
          "ㄴ다|는다/EF",
          "으시/EP+어요/EF",
          "는/ETM 사람/NNG+도/JX 많/VA+다/EF",
          "는/ETM 중/NNB+이/VCP+다/EF",
          "고/EC 싶/VX+다/EF",
          "어/EC 보/VX+자/EF",
          "을/ETM 수/NNB 없/VA+다/EF",
          "어야/EC 하/VX+겠/EP+다/EF");

  private static final List<String> AFTER_ADJECTIVE =
      List.of("은가요/EF", "은데/EF", "은데/EC 어떻/VA+지/EF", "은/ETM 편/NNB+이/VCP+다/EF");

  private final MorphemeLexicon lexicon;
  private final SplittableRandom random;

  Reconjugation(MorphemeLexicon lexicon, SplittableRandom random) {
    this.lexicon = lexicon;
    this.random = random;
  }

  /** Changes the lists in place, if the last word is a stem, 다 and a stop. */
  void reconjugate(List<String> forms, List<List<Morph>> morphemes) {
    int last = forms.size() - 1;
    List<Morph> word = morphemes.get(last);
    Morph stem = word.size() < 3 ? null : word.get(word.size() - 3);
    if (stem == null
        || !stem.tag().matches("V[VA]|XS[VA]")
        || !forms.get(last).endsWith(stem.form() + "다.")) {
      return;
    }
    List<String> own = stem.tag().endsWith("V") ? AFTER_VERB : AFTER_ADJECTIVE;
    int choice = random.nextInt(AFTER_ANY.size() + own.size());
    String[] words =
        (choice < own.size() ? own.get(choice) : AFTER_ANY.get(choice - own.size())).split(" ", -1);
    char end = stem.form().charAt(stem.form().length() - 1);
    boolean open =
        Hangul.isSyllable(end) && (Hangul.coda(end) == Hangul.NO_CODA || Hangul.coda(end) == 'ㄹ');
    List<Morph> endings = parse(words[0].replaceAll("(.*)\\|([^/]*)", open ? "$1" : "$2"));
    String inflected = stem.form();
    int paradigms = lexicon.paradigms(stem.form());
    // Of a stem with two paradigms, the irregular one makes the ambiguous forms.
    paradigms = Integer.highestOneBit(paradigms & ~Paradigm.REO_IRREGULAR.bit());
    for (Morph ending : endings) {
      List<String> spellings = Conjugation.join(inflected, paradigms, ending.form());
      if (spellings.isEmpty()) {
        return;
      }
      inflected = spellings.get(0);
      paradigms = Paradigm.REGULAR.bit();
    }
    String form = forms.remove(last);
    forms.add(form.substring(0, form.length() - (stem.form() + "다.").length()) + inflected);
    List<Morph> changed = new ArrayList<>(word.subList(0, word.size() - 2));
    changed.addAll(endings);
    morphemes.set(last, Sejong.normalise(forms.get(last), changed));
    for (int w = 1; w < words.length; w++) {
      morphemes.add(parse(words[w]));
      forms.add(MorphemeColumns.lemma(parse(words[w])).replace("+", ""));
    }
    last = forms.size() - 1;
    forms.set(last, forms.get(last) + ".");
    morphemes.set(
        last,
        Stream.concat(morphemes.get(last).stream(), Stream.of(word.get(word.size() - 1))).toList());
  }

  private static List<Morph> parse(String word) {
    return Arrays.stream(word.split("\\+", -1))
        .map(part -> part.split("/", -1))
        .map(part -> new Morph(part[0], part[1]))
        .toList();
  }
}
