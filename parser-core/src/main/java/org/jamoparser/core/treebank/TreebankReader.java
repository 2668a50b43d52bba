package org.jamoparser.core.treebank;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.io.LineLengthLimit;
import org.jamoparser.core.io.TextFiles;
import org.jamoparser.core.treebank.TreebankSentence.OtherLine;
import org.jspecify.annotations.Nullable;

/**
 * Reads CoNLL-U and CoNLL-X (ten columns) or KLUE's TSV (six), a sentence at a time. After a {@link
 * Fault}, reading can go on with the next sentence.
 */
public final class TreebankReader implements AutoCloseable {
  private static final int CONLL_COLUMNS = 10;
  private static final int KLUE_COLUMNS = 6;
  private static final int MAX_LINES = 100_000;
  private static final int QUOTED_CHARS = 80;
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})-(\\d{1,9})");
  private static final Pattern EMPTY_NODE = Pattern.compile("\\d+\\.\\d+");
  private static final Pattern KLUE_HEADING = Pattern.compile("## (\\S+)\t(.*)");
  private static final Pattern KLUE_MORPHEME_BREAK = Pattern.compile("\\h+");

  /**
   * The most that one sentence may hold, for a reader whose memory is bounded.
   *
   * @param lineLength in UTF-16 units
   * @param length of all its lines, in UTF-16 units
   */
  public record Limits(int words, int lineLength, int length) {
    static final Limits NONE = new Limits(Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  private final BufferedReader in;
  private final Limits limits;
  private final String name;
  private final List<String> comments = new ArrayList<>();
  private final List<Word> words = new ArrayList<>();
  private final List<OtherLine> otherLines = new ArrayList<>();
  private int lineNumber;

  /** The length of this sentence's lines so far. */
  private long length;

  /** The file's column count, or 0 until its first word. */
  private int width;

  /** The id of the last word in this sentence's latest multiword range. */
  private int rangeEnd;

  private boolean insideSentence;

  /** Reads text from {@link TextFiles}; {@code name} is what errors call it. */
  public TreebankReader(BufferedReader in, String name) {
    this(in, name, Limits.NONE);
  }

  /** Reading cannot go on after a line that is over its limit. */
  public TreebankReader(Reader in, String name, Limits limits) {
    this.in = new BufferedReader(new LineLengthLimit(in, limits.lineLength()));
    this.name = name;
    this.limits = limits;
  }

  public static TreebankReader open(Path file, Charset charset) {
    return new TreebankReader(TextFiles.open(file, charset), file.toString());
  }

  /** Returns the next sentence, whatever its heads, or null at the end. */
  public @Nullable TreebankSentence next() {
    while (insideSentence) { // The rest of a faulty one.
      String line = readLine();
      insideSentence = line != null && !line.isBlank();
    }
    comments.clear();
    words.clear();
    otherLines.clear();
    rangeEnd = 0;
    length = 0;
    String line = readLine();
    for (; line != null && (line.isBlank() || line.startsWith("#")); line = readLine()) {
      if (!line.isBlank()) {
        requireRoom(line);
        comments.add(line);
      }
    }
    if (line == null && comments.isEmpty()) {
      return null;
    }
    int firstLine = lineNumber;
    insideSentence = true;
    for (; line != null && !line.isBlank(); line = readLine()) {
      add(line);
    }
    insideSentence = false;
    int needed = Math.max(1, rangeEnd);
    if (words.size() < needed) {
      throw fault("the sentence ends before word " + needed);
    }
    return new TreebankSentence(comments, words, otherLines, firstLine);
  }

  /** Like {@link #next}, but a sentence that is not a tree with one root is a {@link Fault}. */
  public @Nullable TreebankSentence nextTree() {
    TreebankSentence sentence = next();
    if (sentence != null) {
      Trees.require(sentence, name);
    }
    return sentence;
  }

  private void requireRoom(String line) {
    length += line.length();
    if (length > limits.length()) {
      throw fault(
          "expected a blank line: a sentence's lines may have at most "
              + limits.length()
              + " characters in all");
    }
    if (comments.size() + words.size() + otherLines.size() == MAX_LINES) {
      throw fault("expected a blank line: a sentence may have at most " + MAX_LINES + " lines");
    }
  }

  private void add(String line) {
    requireRoom(line);
    if (line.startsWith("#")) {
      otherLines.add(new OtherLine(words.size(), line, null));
      return;
    }
    String[] columns = columns(line);
    int expectedId = words.size() + 1;
    if (number(columns[0]) == expectedId) {
      if (expectedId > limits.words()) {
        throw fault(
            "expected a sentence of at most " + limits.words() + " tokens, found more; split it");
      }
      words.add(width == KLUE_COLUMNS ? klueWord(columns, line) : conllWord(columns, line));
      return;
    }
    Matcher range = RANGE.matcher(columns[0]);
    if (width == CONLL_COLUMNS && range.matches()) {
      int last = number(range.group(2));
      if (number(range.group(1)) != expectedId || last <= expectedId || rangeEnd >= expectedId) {
        throw fault("a range must cover two or more of the next words, outside any other", line);
      }
      rangeEnd = last;
      var token = new SurfaceToken(columns[1], words.size(), last, Word.spaceAfter(columns[9]));
      otherLines.add(new OtherLine(words.size(), line, token));
    } else if (width == CONLL_COLUMNS && EMPTY_NODE.matcher(columns[0]).matches()) {
      otherLines.add(new OtherLine(words.size(), line, null));
    } else {
      String hint = columns[0].equals("1") ? " (or a blank line before a new sentence)" : "";
      throw fault("expected word id " + expectedId + hint, line);
    }
  }

  private String[] columns(String line) {
    String[] columns = line.split("\t", -1);
    if (width == 0 && (columns.length == CONLL_COLUMNS || columns.length == KLUE_COLUMNS)) {
      width = columns.length;
    }
    if (columns.length != width) {
      int expected = width == 0 ? CONLL_COLUMNS : width;
      throw fault("expected " + expected + " tab-separated columns, found " + columns.length, line);
    }
    if (columns[1].isBlank()) {
      throw fault("the form is empty", line);
    }
    for (int i = 0; i < columns.length; i++) {
      if (i != 1) {
        columns[i] = columns[i].isBlank() ? Word.EMPTY : columns[i].strip();
      }
    }
    return columns;
  }

  private Word conllWord(String[] c, String line) {
    return new Word(c[1], c[2], c[3], c[4], c[5], head(c[6], line), c[7], c[8], c[9]);
  }

  private Word klueWord(String[] c, String line) {
    if (words.isEmpty() && !comments.isEmpty()) {
      Matcher heading = KLUE_HEADING.matcher(comments.get(comments.size() - 1));
      if (heading.matches()) {
        comments.set(comments.size() - 1, "# sent_id = " + heading.group(1));
        comments.add("# text = " + heading.group(2));
      }
    }
    String lemma = KLUE_MORPHEME_BREAK.matcher(c[2]).replaceAll("+");
    String none = Word.EMPTY;
    return new Word(c[1], lemma, none, c[3], none, head(c[4], line), c[5], none, none);
  }

  private int head(String column, String line) {
    int head = number(column);
    if (head < 0 && !column.equals(Word.EMPTY)) {
      throw fault("expected a word's number, 0 or _ as the head", line);
    }
    return head;
  }

  /** Returns the value of up to nine digits, or -1 for anything else. */
  private static int number(String text) {
    int value = text.length() <= 9 ? 0 : -1;
    for (int i = 0; i < text.length() && value >= 0; i++) {
      char c = text.charAt(i);
      value = c >= '0' && c <= '9' ? value * 10 + (c - '0') : -1;
    }
    return value;
  }

  private @Nullable String readLine() {
    try {
      String line = in.readLine();
      if (line == null) {
        return null;
      }
      lineNumber++;
      // Files joined with cat keep their byte order marks.
      return line.startsWith("\uFEFF") ? line.substring(1) : line;
    } catch (LineLengthLimit.Exceeded e) {
      lineNumber++;
      throw fault("expected a line of at most " + limits.lineLength() + " characters, found more");
    } catch (IOException e) {
      throw FileErrors.cannot("read " + name, e);
    }
  }

  private Fault fault(String problem, String line) {
    String shown = line.length() > QUOTED_CHARS ? line.substring(0, QUOTED_CHARS) + "..." : line;
    return fault(problem + ": '" + shown.replace("\t", "\\t").replaceAll("\\p{Cc}", "?") + "'");
  }

  private Fault fault(String problem) {
    return new Fault(
        name, lineNumber, TreebankSentence.comment(comments, "sent_id").orElse(""), problem);
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw FileErrors.cannot("close " + name, e);
    }
  }
}
