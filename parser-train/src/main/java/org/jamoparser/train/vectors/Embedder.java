package org.jamoparser.train.vectors;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.data.Frequencies;
import org.jamoparser.train.data.TextLines;
import org.jamoparser.train.vectors.SparseCounts.Row;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes spectral vectors from raw text, reading it once. The same text gives the same vectors. */
public final class Embedder {
  private static final Logger LOG = LoggerFactory.getLogger(Embedder.class);

  /** A key needs about this many occurrences. */
  private static final int LEAST_VOTES = 2;

  private final Unit unit;
  private final int dimensions;
  private final int size;

  /** Prepares a table of at most {@code size} keys. */
  public Embedder(Unit unit, int dimensions, int size) {
    this.unit = unit;
    this.dimensions = dimensions;
    this.size = size;
  }

  /**
   * Reads text, plain or compressed, and returns vectors of unit length, most frequent first.
   *
   * @param excluded says which lines to leave out
   */
  public WordVectors embed(List<Path> texts, Charset charset, Predicate<String> excluded) {
    try (Corpus corpus = new Corpus()) {
      texts.forEach(text -> read(text, charset, excluded, corpus));
      Splitter splitter = new Splitter(corpus.types());
      List<Word> words = corpus.types().stream().map(type -> Word.of(type, splitter)).toList();
      Frequencies votes = new Frequencies();
      words.forEach(word -> unit.vote(word, splitter, votes));
      Map<String, Integer> keys = votes.top(size, LEAST_VOTES);
      LOG.info(
          "Counting the contexts of {} keys among {} distinct words", keys.size(), words.size());
      return factorise(List.copyOf(keys.keySet()), Contexts.count(corpus, words, unit, keys));
    } catch (IOException | UncheckedIOException e) {
      String folder = System.getProperty("java.io.tmpdir");
      throw new JamoException(
          "cannot keep a temporary file in " + folder + ": " + e.getMessage(), e);
    }
  }

  private void read(Path text, Charset charset, Predicate<String> excluded, Corpus corpus) {
    long before = corpus.tokens();
    long excludedLines =
        TextLines.readExcept(
            text,
            charset,
            excluded,
            (line, number) -> {
              corpus.add(line);
              return true;
            });
    LOG.info("{}: {} tokens, {} lines excluded", text, corpus.tokens() - before, excludedLines);
  }

  private WordVectors factorise(List<String> candidates, SparseCounts counts) {
    Row[] all = counts.rows();
    // Longer keys may take every word from a short one, which then has nothing to learn from.
    int[] used = IntStream.range(0, all.length).filter(i -> all[i].values().length > 0).toArray();
    if (used.length < dimensions) {
      throw new JamoException(
          "too little text: %d dimensions need at least as many recurring keys, found %d"
              .formatted(dimensions, used.length));
    }
    Row[] rows = IntStream.of(used).mapToObj(i -> all[i]).toArray(Row[]::new);
    LOG.info("Factorising {} x {} counts", rows.length, counts.columnCount());
    Spectral.scale(rows, counts.columnCount());
    float[][] vectors = Spectral.leftSingularVectors(rows, counts.columnCount(), dimensions);
    float[] values = new float[rows.length * dimensions];
    for (int row = 0; row < rows.length; row++) {
      double squares = Double.MIN_NORMAL;
      for (float value : vectors[row]) {
        squares += (double) value * value;
      }
      for (int i = 0; i < dimensions; i++) {
        values[row * dimensions + i] = (float) (vectors[row][i] / Math.sqrt(squares));
      }
    }
    return new WordVectors(
        IntStream.of(used).mapToObj(candidates::get).toList(), dimensions, values);
  }
}
