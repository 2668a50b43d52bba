package org.jamoparser.internal.pipeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.UposClasses;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;

/**
 * A sentence's space-separated words, cut into the tokens that the network reads. So a scheme of
 * whole words shares its input, and its morphemes, with the others. One token of each word, its
 * anchor, stands for it in the tree: the last that has a letter or a digit.
 */
public final class WordPieces {
  private final List<String> words;
  private final List<String> forms = new ArrayList<>();

  /** For each token, its word and where it starts in that. */
  private final List<int[]> places = new ArrayList<>();

  /** For each word, its anchor. */
  private final int[] anchorOf;

  public WordPieces(List<String> words, Segmenter segmenter) {
    this.words = words;
    anchorOf = new int[words.size()];
    TextSentence text = segmenter.tokens(String.join(" ", words));
    // Past the limit, which the words are within, they are read whole.
    int tokens = text.size() + words.size() > Tokens.LIMIT ? 0 : text.size();
    int token = 0;
    int start = -(int) text.start();
    for (int w = 0; w < words.size(); start += words.get(w++).length() + 1) {
      int end = start + words.get(w).length();
      int before = forms.size();
      for (; token < tokens && text.tokenStart(token) < end; token++) {
        int from = Math.max(start, text.tokenStart(token));
        int to = Math.min(end, text.tokenEnd(token));
        if (from < to) {
          add(w, from - start, to - start, before);
        }
        if (text.tokenEnd(token) > end) {
          break; // It goes on in the next word.
        }
      }
      if (forms.size() == before) {
        add(w, 0, end - start, before);
      }
    }
  }

  private void add(int word, int from, int to, int firstToken) {
    String form = words.get(word).substring(from, to);
    if (forms.size() == firstToken || hasLetterOrDigit(form)) {
      anchorOf[word] = forms.size();
    }
    forms.add(form);
    places.add(new int[] {word, from});
  }

  private static boolean hasLetterOrDigit(String form) {
    for (int i = 0; i < form.length(); i++) {
      if (Character.isLetterOrDigit(form.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Returns a sentence in which tokens that touch are one. */
  static TextSentence joined(TextSentence sentence) {
    int[] bounds = new int[2 * sentence.size()];
    int filled = 0;
    for (int token = 0; token < sentence.size(); token++) {
      if (filled == 0 || bounds[filled - 1] < sentence.tokenStart(token)) {
        bounds[filled] = sentence.tokenStart(token);
        filled += 2;
      }
      bounds[filled - 1] = sentence.tokenEnd(token);
    }
    return new TextSentence(
        sentence.text(),
        Arrays.copyOf(bounds, filled),
        sentence.spaceBefore(),
        sentence.spaceAfter(),
        sentence.start(),
        sentence.codePointStart(),
        sentence.startsParagraph(),
        sentence.cut());
  }

  List<String> forms() {
    return forms;
  }

  /** As {@link Tokens#anchors}. */
  int[] anchors() {
    int[] anchors = new int[forms.size()];
    for (int token = 0; token < anchors.length; token++) {
      anchors[token] = anchorOf[wordOf(token)];
    }
    return anchors;
  }

  private int wordOf(int token) {
    return places.get(token)[0];
  }

  /** Returns the words' tree as one over the tokens, to learn from. It has no morphemes. */
  public TreebankSentence split(TreebankSentence tree) {
    List<Word> tokens = new ArrayList<>();
    String none = Word.EMPTY;
    for (String form : forms) {
      int w = wordOf(tokens.size());
      Word word = tree.words().get(w);
      boolean anchor = anchorOf[w] == tokens.size();
      int head = !anchor ? anchorOf[w] + 1 : word.head() == 0 ? 0 : anchorOf[word.head() - 1] + 1;
      String label = anchor ? word.label() : Scheme.INSIDE_WORD;
      tokens.add(new Word(form, none, word.upos(), none, none, head, label, none, none));
    }
    return TreebankSentence.of(List.of(), tokens);
  }

  /** Returns the tokens' analysis as the words'. Without a tagger, Sejong's tags give the UPOS. */
  Analysis join(Analysis tokens) {
    List<List<Morph>> morphemes = new ArrayList<>(words.size());
    for (int token = 0; token < forms.size(); token++) {
      if (wordOf(token) == morphemes.size()) {
        morphemes.add(new ArrayList<>());
      }
      int offset = places.get(token)[1];
      for (Morph morph : tokens.morphemes().get(token)) {
        morphemes.get(wordOf(token)).add(morph.at(offset + morph.start(), offset + morph.end()));
      }
    }
    if (!tokens.hasTree()) {
      return Analysis.ofMorphemes(words, morphemes, tokens.lexicon());
    }
    int[] heads = new int[words.size()];
    float[] confidences = new float[heads.length];
    List<String> labels = new ArrayList<>(heads.length);
    List<String> upos = new ArrayList<>(heads.length);
    for (int w = 0; w < heads.length; w++) {
      int anchor = anchorOf[w];
      heads[w] = tokens.heads()[anchor] == 0 ? 0 : wordOf(tokens.heads()[anchor] - 1) + 1;
      confidences[w] = tokens.confidences()[anchor];
      labels.add(tokens.labels().get(anchor));
      String tag = tokens.upos().get(anchor);
      boolean sejong = !tokens.lexicon().isEmpty() && !morphemes.get(w).isEmpty();
      upos.add(tag.isEmpty() && sejong ? UposClasses.usual(morphemes.get(w)) : tag);
    }
    return new Analysis(words, heads, labels, confidences, upos, morphemes, tokens.lexicon());
  }
}
