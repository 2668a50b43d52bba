package org.jamoparser.spark;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructType;
import org.jamoparser.Morpheme;
import org.jamoparser.Sentence;
import org.jamoparser.Span;
import org.jamoparser.Token;

/** The analysis column's type, and its values. */
final class AnalysisRows {
  static final StructType TYPE =
      StructType.fromDDL(
          """
          sentences ARRAY<STRUCT<
            text: STRING, start: INT, end: INT, cut: BOOLEAN,
            tokens: ARRAY<STRUCT<
              id: INT, form: STRING, start: INT, end: INT, upos: STRING,
              head: INT, label: STRING, confidence: FLOAT,
              morphemes: ARRAY<STRUCT<form: STRING, tag: STRING, dictionary_form: STRING>>>>>>,
          error STRING
          """);

  private AnalysisRows() {}

  static Row of(List<Sentence> sentences) {
    return RowFactory.create(rows(sentences, AnalysisRows::sentence), null);
  }

  static Row error(String message) {
    return RowFactory.create(null, message);
  }

  private static Row sentence(Sentence sentence) {
    Span span = sentence.span();
    return RowFactory.create(
        sentence.text(),
        (int) span.start(),
        (int) span.end(),
        sentence.isCut(),
        rows(sentence.tokens(), AnalysisRows::token));
  }

  private static Row token(Token token) {
    Span span = token.span();
    OptionalDouble confidence = token.confidence();
    return RowFactory.create(
        token.id(),
        token.form(),
        (int) span.start(),
        (int) span.end(),
        token.upos().orElse(null),
        token.head().map(Token::id).orElse(0),
        token.label(),
        confidence.isPresent() ? Float.valueOf((float) confidence.getAsDouble()) : null,
        rows(token.morphemes(), AnalysisRows::morpheme));
  }

  private static Row morpheme(Morpheme morpheme) {
    return RowFactory.create(
        morpheme.form(), morpheme.tag(), morpheme.dictionaryForm().orElse(null));
  }

  private static <T> Row[] rows(List<T> items, Function<T, Row> convert) {
    Row[] rows = new Row[items.size()];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = convert.apply(items.get(i));
    }
    return rows;
  }
}
