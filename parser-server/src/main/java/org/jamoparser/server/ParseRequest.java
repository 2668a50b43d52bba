package org.jamoparser.server;

import org.jamoparser.InputFormat;
import org.jamoparser.SentenceFormat;
import org.jamoparser.TextSource;

/**
 * What a request asks for, in either protocol. Its answer is {@code prefix}, then each sentence in
 * the {@code output} format, then {@code suffix}.
 *
 * @param scheme the name of one of the model's
 * @param field the parameter that held the text, for errors
 */
record ParseRequest(
    SegmentedBuffer text,
    String field,
    String scheme,
    InputFormat input,
    SentenceFormat output,
    String contentType,
    String prefix,
    String suffix) {

  /** Opens the text anew. */
  TextSource source() {
    return TextSource.of(text.openText(), field).as(input);
  }
}
