package org.jamoparser.spark;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** Cells of a text column that are parsed together. One that is refused gets an error value. */
final class Batch {
  static final int MAX_ROW_CHARS = 1_000_000;

  /** About 2,000 tokens, past which parsing gets no faster. */
  private static final int FULL_CHARS = 8_000;

  /** Bounds a batch of empty cells, whose rows may be large. */
  private static final int FULL_ROWS = 512;

  private final List<String> texts = new ArrayList<>();

  /** For each cell, why it was refused, or null if it is the next of {@link #texts}. */
  private final List<@Nullable String> refusals = new ArrayList<>();

  private int chars;

  /** Takes bytes, because Spark would turn malformed UTF-8 into a String without a word. */
  void add(byte @Nullable [] cell) {
    try {
      String text = text(cell);
      if (text.length() > MAX_ROW_CHARS) {
        throw new JamoException(
            "expected at most " + MAX_ROW_CHARS + " characters in a row, found " + text.length());
      }
      texts.add(text);
      chars += text.length();
      refusals.add(null);
    } catch (JamoException e) {
      refusals.add(e.getMessage());
    }
  }

  private static String text(byte @Nullable [] cell) {
    if (cell == null) {
      throw new JamoException("expected text, found null");
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(cell)).toString();
    } catch (CharacterCodingException e) {
      throw new JamoException("the text is not valid UTF-8; convert it, as from MS949", e);
    }
  }

  boolean isFull() {
    return chars >= FULL_CHARS || refusals.size() >= FULL_ROWS;
  }

  /** Returns a value of {@link AnalysisRows#TYPE} for each cell. */
  List<InternalRow> analyse(Parser parser) {
    Iterator<List<Sentence>> parsed = parser.parseAll(texts).iterator();
    List<InternalRow> values = new ArrayList<>(refusals.size());
    for (String refusal : refusals) {
      values.add(refusal == null ? AnalysisRows.of(parsed.next()) : AnalysisRows.error(refusal));
    }
    return values;
  }
}
