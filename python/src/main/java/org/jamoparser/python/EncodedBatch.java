package org.jamoparser.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jamoparser.Morpheme;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.Span;
import org.jamoparser.Token;

/**
 * The analyses of many texts as two flat arrays, because each call from Python to Java costs more
 * than the encoding of a token. {@code _results.py} reads the fields in the order written here.
 * Offsets count code points, as Python does.
 */
public final class EncodedBatch {
  /** Stands for a value that is missing. As a string's index it finds the None at Python's end. */
  private static final int NONE = -1;

  private final IntStream.Builder codes = IntStream.builder();
  private final Map<String, Integer> strings = new LinkedHashMap<>();
  private final int[] ends;
  private int size;

  /** For each UTF-16 offset in the current text, the same in code points. */
  private int[] codePoints = {};

  /**
   * Parses texts.
   *
   * @param utf8 all of them, joined with nothing between
   * @param lengths of each, in code points
   */
  public EncodedBatch(Parser parser, byte[] utf8, int[] lengths) {
    List<String> texts = split(new String(utf8, UTF_8), lengths);
    List<List<Sentence>> analyses = parser.parseAll(texts);
    ends = new int[lengths.length];
    for (int i = 0; i < ends.length; i++) {
      codePoints = codePointOffsets(texts.get(i));
      addText(analyses.get(i));
      ends[i] = size;
    }
  }

  /** The numbers of all texts. It can be called once. */
  public int[] codes() {
    return codes.build().toArray();
  }

  /** Where each text's numbers end. */
  public int[] ends() {
    return ends.clone();
  }

  /** The strings that the numbers refer to, with NUL between them, which no token holds. */
  public byte[] strings() {
    return String.join("\0", strings.keySet()).getBytes(UTF_8);
  }

  /** The morphemes come first and together, so that Python can read them without a loop. */
  private void addText(List<Sentence> sentences) {
    List<List<Morpheme>> words = new ArrayList<>();
    sentences.forEach(sentence -> sentence.tokens().forEach(token -> words.add(token.morphemes())));
    add(words.stream().mapToInt(List::size).sum());
    words.forEach(word -> word.forEach(this::addMorpheme));
    add(sentences.size());
    Iterator<List<Morpheme>> remaining = words.iterator();
    sentences.forEach(sentence -> addSentence(sentence, remaining));
  }

  private void addMorpheme(Morpheme morpheme) {
    addString(morpheme.form());
    addString(morpheme.tag());
    addSpan(morpheme.span());
    addString(morpheme.dictionaryForm().orElse(""));
  }

  private void addSentence(Sentence sentence, Iterator<List<Morpheme>> words) {
    addSpan(sentence.span());
    add(sentence.isCut() ? 1 : 0);
    String spaced = sentence.spacedText();
    addString(spaced.equals(sentence.text()) ? "" : spaced.replace('\0', ' '));
    add(sentence.tokens().size());
    for (Token token : sentence.tokens()) {
      addSpan(token.span());
      addString(token.upos().orElse(""));
      add(sentence.hasTree() ? token.head().map(Token::id).orElse(0) : NONE);
      addString(token.label());
      add((int) Math.round(token.confidence().orElse(NONE) * 1e6));
      add(words.next().size());
    }
  }

  private void addSpan(Span span) {
    add(codePoints[(int) span.start()]);
    add(codePoints[(int) span.end()]);
  }

  private void addString(String string) {
    add(string.isEmpty() ? NONE : strings.computeIfAbsent(string, added -> strings.size()));
  }

  private void add(int code) {
    codes.add(code);
    size++;
  }

  private static List<String> split(String joined, int[] lengths) {
    List<String> texts = new ArrayList<>(lengths.length);
    int start = 0;
    for (int length : lengths) {
      int end = joined.offsetByCodePoints(start, length);
      texts.add(joined.substring(start, end));
      start = end;
    }
    return texts;
  }

  private static int[] codePointOffsets(String text) {
    int[] offsets = new int[text.length() + 1];
    for (int i = 0; i < text.length(); i++) {
      offsets[i + 1] = offsets[i] + (Character.isHighSurrogate(text.charAt(i)) ? 0 : 1);
    }
    return offsets;
  }
}
