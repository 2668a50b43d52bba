package org.jamoparser.train.data;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;

/**
 * Cuts copulas and particles off their nouns, as people do who type 학생 입니다 or 30억원 까지, and as some
 * tokenisers do. A treebank of edited text has too few of those to learn {@code cop} and {@code
 * case} from.
 */
public final class Stranding {
  /** Particles are some ten times as common as copulas, so fewer of them are cut. */
  private static final double PARTICLES = 0.25;

  private Stranding() {}

  /** Returns the tree with more words, and without morphemes. */
  public static TreebankSentence apply(TreebankSentence tree, SplittableRandom random) {
    List<Word> words = tree.words();
    int[] cuts = new int[words.size()];
    int[] ids = new int[words.size() + 1];
    boolean[] copulas = new boolean[words.size()];
    for (int w = 0, id = 1; w < cuts.length; id += cuts[w++] > 0 ? 2 : 1) {
      ids[w + 1] = id;
      Word word = words.get(w);
      StringBuilder noun = new StringBuilder();
      for (Morph morph : MorphemeColumns.split(word.lemma(), word.xpos())) {
        copulas[w] = morph.tag().equals(Sejong.COPULA);
        if (copulas[w] || Sejong.isParticle(morph.tag())) {
          boolean spelled = word.form().startsWith(noun.toString());
          boolean cut = spelled && (copulas[w] || random.nextDouble() < PARTICLES);
          cuts[w] = cut && noun.length() < word.form().length() ? noun.length() : 0;
          break;
        } else if (Sejong.isPredicate(morph.tag()) || Sejong.isEnding(morph.tag())) {
          break;
        }
        noun.append(morph.form());
      }
    }
    List<Word> cut = new ArrayList<>();
    for (int w = 0; w < cuts.length; w++) {
      Word word = words.get(w);
      String noun = cuts[w] > 0 ? word.form().substring(0, cuts[w]) : word.form();
      cut.add(word(noun, word.upos(), ids[word.head()], word.label()));
      if (cuts[w] > 0) {
        String rest = word.form().substring(cuts[w]);
        cut.add(word(rest, copulas[w] ? "AUX" : "ADP", ids[w + 1], copulas[w] ? "cop" : "case"));
      }
    }
    return TreebankSentence.of(List.of(), cut);
  }

  private static Word word(String form, String upos, int head, String label) {
    String none = Word.EMPTY;
    return new Word(form, none, upos, none, none, head, label, none, none);
  }
}
