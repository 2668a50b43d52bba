package org.jamoparser.core.network;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.core.ops.Sequences;

/**
 * Sentences as the network sees them. Each distinct word is listed, and so spelled, once.
 *
 * @param words the distinct {@link WordView}s of the tokens
 * @param wordOf for each token, its place in {@code words}
 * @param spellings splits the characters of {@code words}
 * @param syllables splits the characters of the tokens
 */
public record Batch(
    Sequences sentences,
    List<String> words,
    int[] wordOf,
    Sequences spellings,
    Sequences syllables) {
  public static Batch of(List<List<String>> sentences) {
    int[] lengths = new int[sentences.size()];
    for (int s = 0; s < lengths.length; s++) {
      lengths[s] = sentences.get(s).size();
    }
    Sequences split = new Sequences(lengths);
    int[] wordOf = new int[split.rows()];
    int[] tokenLengths = new int[wordOf.length];
    Map<String, Integer> seen = new HashMap<>(2 * wordOf.length);
    List<String> words = new ArrayList<>();
    int token = 0;
    for (List<String> sentence : sentences) {
      for (String form : sentence) {
        String word = WordView.of(form);
        Integer earlier = seen.putIfAbsent(word, words.size());
        tokenLengths[token] = word.codePointCount(0, word.length());
        wordOf[token++] = earlier == null ? words.size() : earlier;
        if (earlier == null) {
          words.add(word);
        }
      }
    }
    return new Batch(split, words, wordOf, spellings(words), new Sequences(tokenLengths));
  }

  /** Splits the characters of some words. */
  public static Sequences spellings(List<String> words) {
    int[] lengths = new int[words.size()];
    for (int w = 0; w < lengths.length; w++) {
      lengths[w] = words.get(w).codePointCount(0, words.get(w).length());
    }
    return new Sequences(lengths);
  }

  public int tokens() {
    return wordOf.length;
  }

  /** For each character of the tokens, its place among the characters of {@link #words}. */
  int[] spellingRows() {
    int[] rows = new int[syllables.rows()];
    for (int token = 0; token < wordOf.length; token++) {
      for (int i = 0; i < syllables.length(token); i++) {
        rows[syllables.start(token) + i] = spellings.start(wordOf[token]) + i;
      }
    }
    return rows;
  }
}
