package org.jamoparser.server;

import java.io.Reader;
import java.util.List;
import java.util.function.Supplier;
import org.jamoparser.InputFormat;
import org.jamoparser.SentenceFormat;
import org.jamoparser.TextSource;

/**
 * What a request asks for, in either protocol. Its answer is that of each text in turn.
 *
 * @param texts one or more
 * @param field the parameter that held them, for errors
 * @param scheme the name of one of the model's
 */
record ParseRequest(
    List<Text> texts,
    String field,
    String scheme,
    boolean trees,
    InputFormat input,
    SentenceFormat output,
    String contentType) {

  /** Its answer is {@code prefix}, then each sentence in the output format, then {@code suffix}. */
  record Text(Supplier<Reader> opener, String prefix, String suffix) {}

  /** Opens a text anew. */
  TextSource source(int index) {
    String name = texts.size() == 1 ? field : field + "[" + index + "]";
    return TextSource.of(texts.get(index).opener().get(), name).as(input);
  }
}
