package org.jamoparser.internal.engine;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jamoparser.core.morph.DictionaryForms;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jspecify.annotations.Nullable;

/**
 * What the engine finds for one sentence, an entry a token. Tokens count from 0.
 *
 * @param heads one-based; 0 for the one root; all {@link Word#NO_HEAD} without a tree
 * @param confidences the probability of each head; NaN from a transition model, which has none
 * @param upos each empty if the model does not tag
 * @param morphemes each empty if the model does not split words
 * @param lexicon the model's
 */
public record Analysis(
    List<String> forms,
    int[] heads,
    List<String> labels,
    float[] confidences,
    List<String> upos,
    List<List<Morph>> morphemes,
    MorphemeLexicon lexicon) {

  /** Takes a treebank's own annotation, which has no confidences. */
  public static Analysis of(TreebankSentence tree) {
    List<Word> words = tree.words();
    float[] confidences = new float[words.size()];
    Arrays.fill(confidences, Float.NaN);
    return new Analysis(
        tree.forms(),
        tree.heads(),
        words.stream().map(Word::label).toList(),
        confidences,
        words.stream().map(word -> word.upos().equals(Word.EMPTY) ? "" : word.upos()).toList(),
        words.stream().map(Analysis::morphemesOf).toList(),
        MorphemeLexicon.EMPTY);
  }

  /** Has no tree, and so no labels, confidences or UPOS. */
  public static Analysis ofMorphemes(
      List<String> forms, List<List<Morph>> morphemes, MorphemeLexicon lexicon) {
    int[] heads = new int[forms.size()];
    float[] confidences = new float[heads.length];
    Arrays.fill(heads, Word.NO_HEAD);
    Arrays.fill(confidences, Float.NaN);
    List<String> blanks = Collections.nCopies(heads.length, "");
    return new Analysis(forms, heads, blanks, confidences, blanks, morphemes, lexicon);
  }

  public boolean hasTree() {
    return heads[0] != Word.NO_HEAD;
  }

  private static List<Morph> morphemesOf(Word word) {
    return MorphemeColumns.split(MorphemeColumns.areFilled(word) ? word.lemma() : "", word.xpos())
        .stream()
        .map(morph -> morph.at(0, word.form().length()))
        .toList();
  }

  /** The dictionary form of the predicate that a morpheme stands for, if it stands for one. */
  public @Nullable String dictionaryForm(int token, int morpheme) {
    return DictionaryForms.of(morphemes.get(token), morpheme, lexicon);
  }

  public boolean hasConfidence(int token) {
    return !Float.isNaN(confidences[token]);
  }

  /**
   * Returns a treebank's word with what was found for it. Its other columns stay as they were.
   *
   * @param tags whether to fill LEMMA, UPOS and XPOS, as far as the model predicts them
   * @param tree whether to fill HEAD and DEPREL
   */
  public Word annotate(Word word, int token, boolean tags, boolean tree) {
    boolean split = tags && !morphemes.get(token).isEmpty();
    return new Word(
        word.form(),
        split ? MorphemeColumns.lemma(morphemes.get(token)) : word.lemma(),
        tags && !upos.get(token).isEmpty() ? upos.get(token) : word.upos(),
        split ? MorphemeColumns.xpos(morphemes.get(token)) : word.xpos(),
        word.feats(),
        tree ? heads[token] : word.head(),
        tree ? labels.get(token) : word.label(),
        word.deps(),
        word.misc());
  }
}
