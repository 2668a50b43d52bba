package org.jamoparser.core.treebank;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One immutable sentence of a treebank file, with every line that belongs to it. */
public final class TreebankSentence {
  /**
   * A line among the words that is not one: a multiword range, an empty node or a late comment.
   *
   * @param position how many words come before it
   * @param range what it spans, if it is a range
   */
  record OtherLine(int position, String text, @Nullable SurfaceToken range) {
    boolean isEmptyNode() {
      return range == null && !text.startsWith("#");
    }
  }

  /** The key of the comment that lists the columns that a parser passed on and did not predict. */
  private static final String NOT_PREDICTED = "not_predicted";

  private final List<String> comments;
  private final List<Word> words;
  private final List<OtherLine> otherLines;
  private final int line;

  TreebankSentence(List<String> comments, List<Word> words, List<OtherLine> otherLines, int line) {
    this.comments = List.copyOf(comments);
    this.words = List.copyOf(words);
    this.otherLines = List.copyOf(otherLines);
    this.line = line;
  }

  /** Makes a sentence from whole comment lines, each starting with {@code #}, and words. */
  public static TreebankSentence of(List<String> comments, List<Word> words) {
    return new TreebankSentence(comments, words, List.of(), 0);
  }

  /** Returns this sentence with as many other words; all its other lines stay as they were. */
  public TreebankSentence withWords(List<Word> replacements) {
    if (replacements.size() != words.size()) {
      throw new IllegalArgumentException(
          "expected " + words.size() + " words, got " + replacements.size());
    }
    return new TreebankSentence(comments, replacements, otherLines, line);
  }

  /** Returns this sentence without its enhanced graph, which is DEPS and the empty nodes. */
  public TreebankSentence withoutEnhancedGraph() {
    return new TreebankSentence(
        comments,
        words.stream().map(word -> word.withDeps(Word.EMPTY)).toList(),
        otherLines.stream().filter(other -> !other.isEmptyNode()).toList(),
        line);
  }

  /** Returns this sentence with a comment that lists just these columns; none if it is empty. */
  public TreebankSentence withNotPredicted(List<TagColumn> columns) {
    List<String> lines = new ArrayList<>(comments);
    lines.removeIf(comment -> comment(List.of(comment), NOT_PREDICTED).isPresent());
    if (!columns.isEmpty()) {
      String names = columns.stream().map(TagColumn::name).collect(Collectors.joining(" "));
      lines.add("# " + NOT_PREDICTED + " = " + names);
    }
    return new TreebankSentence(lines, words, otherLines, line);
  }

  /** Returns whether {@link #withNotPredicted} listed a column. */
  public boolean isNotPredicted(TagColumn column) {
    return comment(NOT_PREDICTED).orElse("").contains(column.name());
  }

  /** Returns whether any word has a value in a column. */
  public boolean fills(TagColumn column) {
    return words.stream().anyMatch(word -> !column.of(word).equals(Word.EMPTY));
  }

  /** Returns about how many characters it takes in a file. */
  public int length() {
    int length = 0;
    for (String comment : comments) {
      length += comment.length() + 1;
    }
    for (OtherLine other : otherLines) {
      length += other.text().length() + 1;
    }
    for (Word word : words) {
      length += word.length();
    }
    return length;
  }

  /** Returns the whole comment lines above the words. */
  public List<String> comments() {
    return comments;
  }

  /** Returns the words: neither multiword ranges nor empty nodes. */
  public List<Word> words() {
    return words;
  }

  List<OtherLine> otherLines() {
    return otherLines;
  }

  public List<String> forms() {
    return words.stream().map(Word::form).toList();
  }

  /** Returns a new array whose element i is the one-based head of word i + 1; the root's is 0. */
  public int[] heads() {
    return words.stream().mapToInt(Word::head).toArray();
  }

  /** Returns the {@code sent_id} comment's value, or the empty string. */
  public String id() {
    return comment("sent_id").orElse("");
  }

  /** Returns the {@code text} comment's value, or else the text that the tokens spell. */
  public String text() {
    return comment("text").orElseGet(this::spelledText);
  }

  /** Returns the tokens joined by a space, but for those marked {@code SpaceAfter=No}. */
  public String spelledText() {
    StringBuilder text = new StringBuilder();
    for (SurfaceToken token : tokens()) {
      text.append(token.form());
      if (token.spaceAfter() && token.end() < words.size()) {
        text.append(' ');
      }
    }
    return text.toString();
  }

  /** Returns the words as the text spells them, with a multiword range in place of its words. */
  public List<SurfaceToken> tokens() {
    SurfaceToken[] ranges = new SurfaceToken[words.size()];
    for (OtherLine other : otherLines) {
      if (other.range() != null) {
        ranges[other.position()] = other.range();
      }
    }
    List<SurfaceToken> tokens = new ArrayList<>(words.size());
    for (int i = 0; i < words.size(); ) {
      Word word = words.get(i);
      SurfaceToken token =
          ranges[i] != null
              ? ranges[i]
              : new SurfaceToken(word.form(), i, i + 1, word.spaceAfter());
      tokens.add(token);
      i = token.end();
    }
    return tokens;
  }

  /** Returns the one-based line of its first word or range in its file, or 0 if it has no file. */
  public int line() {
    return line;
  }

  /** Returns the line of the word at a zero-based index. */
  public int lineOf(int word) {
    return line + word + (int) otherLines.stream().filter(o -> o.position() <= word).count();
  }

  /** Returns whether this tree has no crossing arcs, the arc to the root among them. */
  public boolean isProjective() {
    return Trees.isProjective(heads());
  }

  private Optional<String> comment(String key) {
    return comment(comments, key);
  }

  static Optional<String> comment(List<String> comments, String key) {
    for (String comment : comments) {
      int equals = comment.indexOf('=');
      if (equals > 0 && comment.substring(1, equals).strip().equals(key)) {
        return Optional.of(comment.substring(equals + 1).strip());
      }
    }
    return Optional.empty();
  }
}
