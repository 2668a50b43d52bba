package org.jamoparser.spark;

import static org.apache.spark.unsafe.types.UTF8String.fromString;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.StructType;
import org.jamoparser.Morpheme;
import org.jamoparser.Sentence;
import org.jamoparser.Span;
import org.jamoparser.Token;
import org.jspecify.annotations.Nullable;

/** The analysis column's type, and its values in Spark's own encoding. */
final class AnalysisRows {
  static final StructType TYPE =
      StructType.fromDDL(
          """
          sentences ARRAY<STRUCT<
            text: STRING, start: INT, end: INT, cut: BOOLEAN,
            tokens: ARRAY<STRUCT<
              id: INT, form: STRING, start: INT, end: INT, upos: STRING,
              head: INT, label: STRING, confidence: FLOAT,
              morphemes: ARRAY<STRUCT<
                form: STRING, tag: STRING, dictionary_form: STRING, start: INT, end: INT>>>>>>,
          error STRING
          """);

  private AnalysisRows() {}

  static InternalRow of(List<Sentence> sentences) {
    return row(array(sentences, AnalysisRows::sentence), null);
  }

  static InternalRow error(String message) {
    return row(null, fromString(message));
  }

  private static InternalRow sentence(Sentence sentence) {
    Span span = sentence.span();
    return row(
        fromString(sentence.text()),
        (int) span.start(),
        (int) span.end(),
        sentence.isCut(),
        array(sentence.tokens(), AnalysisRows::token));
  }

  private static InternalRow token(Token token) {
    Span span = token.span();
    OptionalDouble confidence = token.confidence();
    return row(
        token.id(),
        fromString(token.form()),
        (int) span.start(),
        (int) span.end(),
        fromString(token.upos().orElse(null)),
        token.head().map(Token::id).orElse(0),
        fromString(token.label()),
        confidence.isPresent() ? Float.valueOf((float) confidence.getAsDouble()) : null,
        array(token.morphemes(), AnalysisRows::morpheme));
  }

  private static InternalRow morpheme(Morpheme morpheme) {
    return row(
        fromString(morpheme.form()),
        fromString(morpheme.tag()),
        fromString(morpheme.dictionaryForm().orElse(null)),
        (int) morpheme.span().start(),
        (int) morpheme.span().end());
  }

  private static InternalRow row(@Nullable Object... fields) {
    return new GenericInternalRow(fields);
  }

  private static <T> ArrayData array(List<T> items, Function<T, InternalRow> convert) {
    Object[] rows = new Object[items.size()];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = convert.apply(items.get(i));
    }
    return new GenericArrayData(rows);
  }
}
