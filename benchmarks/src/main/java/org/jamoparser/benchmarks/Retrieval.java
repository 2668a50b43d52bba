package org.jamoparser.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.ko.KoreanAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;
import org.jamoparser.benchmarks.Korquad.Question;
import org.jamoparser.lucene.JamoAnalyzer;
import tools.jackson.databind.ObjectMapper;

/** Indexes and searches {@link Korquad} with one analyser, as a process of its own. */
public final class Retrieval {
  /** Each list has a question's reciprocal rank, or 0 if its answer is not in the first ten. */
  record Result(
      int paragraphs,
      double wordsPerSecond,
      long indexBytes,
      List<Double> tuning,
      List<Double> heldOut,
      List<Double> heldOutUnspaced) {}

  private static final String FIELD = "text";

  private Retrieval() {}

  /** {@code nori|jamo ARTICLES OTHERS} prints a result as JSON. */
  public static void main(String[] args) throws IOException {
    Korquad task =
        Korquad.read(
            Bench.data("korquad/KorQuAD_v1.0_dev.json.xz"),
            Bench.data("raw/kowiki.txt.xz"),
            Integer.parseInt(args[1]),
            Integer.parseInt(args[2]));
    long words = task.paragraphs().stream().mapToLong(Texts::words).sum();
    long start = System.nanoTime();
    try (Analyzer analyzer = args[0].equals("nori") ? new KoreanAnalyzer() : new JamoAnalyzer();
        Directory index = index(task.paragraphs(), analyzer);
        DirectoryReader reader = DirectoryReader.open(index)) {
      double seconds = Timings.secondsSince(start);
      long bytes = 0;
      for (String file : index.listAll()) {
        bytes += index.fileLength(file);
      }
      var searcher = new IndexSearcher(reader);
      var queries = new QueryBuilder(analyzer);
      Result result =
          new Result(
              task.paragraphs().size(),
              words / seconds,
              bytes,
              ask(searcher, queries, task.tuning(), text -> text),
              ask(searcher, queries, task.heldOut(), text -> text),
              ask(searcher, queries, task.heldOut(), text -> text.replace(" ", "")));
      System.out.println(new ObjectMapper().writeValueAsString(result));
    }
  }

  static Result run(Bench bench, String analyser) throws IOException, InterruptedException {
    Path output = bench.scratch.resolve(analyser + ".json");
    int others = bench.smoke ? 0 : 50_000;
    int articles = bench.smoke ? 4 : Integer.MAX_VALUE;
    bench
        .java(1, Bench.VECTOR_API, Retrieval.class.getName(), analyser, articles, others)
        .seconds(output);
    return new ObjectMapper().readValue(output.toFile(), Result.class);
  }

  /** One segment, with positions and no stored text. A paragraph's index is its document's id. */
  private static Directory index(List<String> paragraphs, Analyzer analyzer) throws IOException {
    Directory index = new ByteBuffersDirectory();
    var keepsOrder = new IndexWriterConfig(analyzer).setMergePolicy(new LogDocMergePolicy());
    try (var writer = new IndexWriter(index, keepsOrder)) {
      for (String paragraph : paragraphs) {
        writer.addDocument(List.of(new TextField(FIELD, paragraph, Field.Store.NO)));
      }
      writer.forceMerge(1);
    }
    return index;
  }

  /** Each question is the OR of its terms, as in OpenSearch's match query. */
  private static List<Double> ask(
      IndexSearcher searcher,
      QueryBuilder queries,
      List<Question> questions,
      UnaryOperator<String> typing)
      throws IOException {
    List<Double> reciprocalRanks = new ArrayList<>();
    for (Question question : questions) {
      Query query = queries.createBooleanQuery(FIELD, typing.apply(question.text()));
      ScoreDoc[] hits = query == null ? new ScoreDoc[0] : searcher.search(query, 10).scoreDocs;
      int rank = 0;
      while (rank < hits.length && hits[rank].doc != question.paragraph()) {
        rank++;
      }
      reciprocalRanks.add(rank < hits.length ? 1.0 / (rank + 1) : 0);
    }
    return reciprocalRanks;
  }
}
