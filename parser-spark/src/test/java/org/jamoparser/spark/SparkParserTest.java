package org.jamoparser.spark;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.StructType;
import org.jamoparser.Parser;
import org.jamoparser.Sentence;
import org.jamoparser.Token;
import org.jamoparser.model.ModelResource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkParserTest {
  private static final Path CHECKOUT = Path.of(System.getProperty("jamo.checkout"));
  private static SparkSession spark;
  private static SparkParser parser;
  @TempDir static Path folder;

  @BeforeAll
  static void start() {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
            .getOrCreate();
    parser = SparkParser.load(spark);
    parser.register("jamo_parse");
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  private static Dataset<Row> table(List<String> texts) {
    return spark.createDataFrame(
        IntStream.range(0, texts.size()).mapToObj(i -> RowFactory.create(i, texts.get(i))).toList(),
        StructType.fromDDL("id INT, text STRING"));
  }

  private static List<Row> children(Row row, String field) {
    return row.getList(row.fieldIndex(field));
  }

  private static List<Object> fields(Row row, String... names) {
    return Arrays.stream(names).map(name -> row.get(row.fieldIndex(name))).toList();
  }

  private static List<List<?>> flatten(Row analysis) {
    List<List<?>> parts = new ArrayList<>();
    for (Row sentence : children(analysis, "sentences")) {
      parts.add(fields(sentence, "text", "start", "end", "cut"));
      for (Row token : children(sentence, "tokens")) {
        parts.add(fields(token, "id", "form", "start", "end", "upos", "head", "label"));
        parts.add(fields(token, "confidence"));
        children(token, "morphemes")
            .forEach(
                morpheme ->
                    parts.add(fields(morpheme, "form", "tag", "dictionary_form", "start", "end")));
      }
    }
    return parts;
  }

  private static List<List<?>> flatten(List<Sentence> sentences) {
    List<List<?>> parts = new ArrayList<>();
    for (Sentence s : sentences) {
      parts.add(List.of(s.text(), (int) s.span().start(), (int) s.span().end(), s.isCut()));
      for (Token t : s.tokens()) {
        parts.add(
            List.of(
                t.id(),
                t.form(),
                (int) t.span().start(),
                (int) t.span().end(),
                t.upos().orElseThrow(),
                t.head().map(Token::id).orElse(0),
                t.label()));
        parts.add(List.of((float) t.confidence().orElseThrow()));
        t.morphemes()
            .forEach(
                m ->
                    parts.add(
                        Arrays.asList(
                            m.form(),
                            m.tag(),
                            m.dictionaryForm().orElse(null),
                            (int) m.span().start(),
                            (int) m.span().end())));
      }
    }
    return parts;
  }

  @Test
  void theColumnAndTheFunctionEqualTheLibrary() throws IOException {
    List<String> texts = new ArrayList<>(List.of("", " 😀 비가 온다. 우산을 챙겨라!"));
    Files.readAllLines(CHECKOUT.resolve("examples/tiny-train.conllu")).stream()
        .filter(line -> line.startsWith("# text = "))
        .forEach(line -> texts.add(line.substring("# text = ".length())));
    // Enough empty rows that sentences fall into a partition's second batch.
    IntStream.range(0, 1100).forEach(i -> texts.add(1, ""));
    Parser library = Parser.load();
    List<Row> rows =
        parser
            .addColumn(table(texts), "analysis", col("text"))
            .selectExpr("*", "jamo_parse(text)")
            .collectAsList();
    assertThat(rows).hasSameSizeAs(texts);
    for (Row row : rows) {
      String text = texts.get(row.getInt(0));
      assertThat(row.getString(1)).isEqualTo(text);
      assertThat(flatten(row.getStruct(2)))
          .isEqualTo(flatten(library.parse(text)))
          .isEqualTo(flatten(row.getStruct(3)));
    }
  }

  @Test
  void nullAndOverlongRowsGetErrorsAndTheirNeighboursDoNot() {
    Dataset<Row> texts = table(Arrays.asList(null, "가".repeat(Batch.MAX_ROW_CHARS + 1), "비가 온다."));
    for (Dataset<Row> analysed :
        List.of(
            parser.addColumn(texts, "text", col("text")),
            texts.selectExpr("jamo_parse(text) AS text"))) {
      assertThat(analysed.selectExpr("text.error", "size(text.sentences)").collectAsList())
          .containsExactly(
              RowFactory.create("expected text, found null", null),
              RowFactory.create(
                  "expected at most 1000000 characters in a row, found 1000001", null),
              RowFactory.create(null, 1));
    }
  }

  @Test
  void theFunctionRefusesMalformedTextAndWrongCalls() {
    Row row = spark.sql("SELECT jamo_parse(string(x'BAF1')), jamo_parse(12)").first();
    assertThat(row.schema().fields()[0].dataType()).isEqualTo(SparkParser.TYPE);
    assertThat(row.getStruct(0).getString(1)).contains("not valid UTF-8");
    assertThat(flatten(row.getStruct(1))).isEqualTo(flatten(Parser.load().parse("12")));
    assertThatThrownBy(() -> spark.sql("SELECT jamo_parse('가', '나')"))
        .hasStackTraceContaining("jamo_parse: expected one argument, found 2");
  }

  @Test
  void theFunctionParsesARepeatedCellOnceAndNoticesAReusedArray() {
    RowFunction function = new RowFunction(parser.parser);
    byte[] cell = {'a'};
    InternalRow first = function.call(cell).row();
    assertThat(function.call(new byte[] {'a'}).row()).isSameAs(first);
    cell[0] = 'b';
    assertThat(function.call(cell).row().getArray(0).getStruct(0, 5).getString(0)).isEqualTo("b");
  }

  @Test
  void theColumnMayHaveAnyNameAndSurvivesAShuffleAndTheCache() {
    String name = "a.b `c`";
    Dataset<Row> analysed = parser.addColumn(table(List.of("비가 온다.")), name, col("text"));
    assertThat(analysed.columns()).containsExactly("id", "text", name);
    assertThat(flatten(analysed.repartition(2).cache().first().getStruct(2)))
        .isEqualTo(flatten(Parser.load().parse("비가 온다.")));
  }

  @Test
  void aStreamGetsTheColumnToo() throws Exception {
    Path input = Files.createDirectories(folder.resolve("stream"));
    Files.writeString(input.resolve("a.txt"), "비가 온다.\n");
    parser
        .addColumn(spark.readStream().text(input.toString()), "analysis", col("value"))
        .writeStream()
        .format("memory")
        .queryName("streamed")
        .option("checkpointLocation", folder.resolve("checkpoint").toString())
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    assertThat(flatten(spark.table("streamed").first().getStruct(1)))
        .isEqualTo(flatten(Parser.load().parse("비가 온다.")));
  }

  @Test
  void tasksShareOneParser() {
    var shared = parser.parser;
    MapFunction<Long, Integer> identity = unused -> System.identityHashCode(shared.value().get());
    List<Integer> seen = spark.range(0, 8, 1, 8).map(identity, Encoders.INT()).collectAsList();
    assertThat(seen).hasSize(8).containsOnly(seen.get(0));
  }

  @Test
  void aSchemeReachesTheTasks() {
    List<String> dictionary = List.of("먹는다방 NNP");
    SparkParser klue = parser.withScheme("klue").withDictionary(dictionary);
    Row row = klue.addColumn(table(List.of("먹는다방에 갔다.")), "analysis", col("text")).first();
    assertThat(flatten(row.getStruct(2)))
        .isEqualTo(
            flatten(
                Parser.load().withDictionary(dictionary).withScheme("klue").parse("먹는다방에 갔다.")));
    assertThatThrownBy(() -> parser.withScheme("penn")).hasMessageContaining("no scheme 'penn'");
  }

  @Test
  void aModelFileAndADictionaryReachTheTasks() throws IOException {
    Path model = folder.resolve("own.jamo");
    try (InputStream bundled = ModelResource.open()) {
      Files.copy(bundled, model);
    }
    List<String> dictionary = List.of("먹는다방 NNP");
    SparkParser own = SparkParser.load(spark, model).withDictionary(dictionary);
    Row row = own.addColumn(table(List.of("먹는다방에 갔다.")), "analysis", col("text")).first();
    assertThat(flatten(row.getStruct(2)))
        .contains(Arrays.asList("먹는다방", "NNP", null, 0, 4))
        .isEqualTo(flatten(Parser.load().withDictionary(dictionary).parse("먹는다방에 갔다.")));
    Files.writeString(model, "not a model");
    assertThatThrownBy(() -> SparkParser.load(spark, model)).hasMessageContaining("own.jamo");
  }

  @Test
  void theJobWritesParquetAndReportsRefusedLines() throws IOException {
    Path input = Files.createDirectories(folder.resolve("text/deeper")).getParent();
    Files.writeString(input.resolve("a.txt"), "\uFEFF비가 온다.\r\n\r\n우산을 챙겨라!");
    Files.writeString(input.resolve("deeper/b.txt"), "비가 온다.\n", Charset.forName("MS949"));
    String output = folder.resolve("parquet").toString();
    assertThat(TextToParquet.run(spark, parser, input.toString(), output))
        .contains("wrote 3 rows", "1 refused", "b.txt: the text is not valid UTF-8");
    List<Row> rows = spark.read().parquet(output).where("analysis.error IS NULL").collectAsList();
    assertThat(rows).extracting(row -> row.getString(1)).containsExactly("비가 온다.", "우산을 챙겨라!");
    assertThat(flatten(rows.get(0).getStruct(2))).isEqualTo(flatten(Parser.load().parse("비가 온다.")));
    assertThatThrownBy(() -> TextToParquet.run(spark, parser, input.toString(), output))
        .hasMessageContaining("already exists");
  }

  @Test
  void theManualsExamplesRun() throws IOException {
    String manual = Files.readString(CHECKOUT.resolve("docs/spark.md"));
    Dataset<Row> reviews = table(List.of("동생이 책을 읽었다.")).drop("id");

    SparkParser parser = SparkParser.load(spark);
    Dataset<Row> analysed = parser.addColumn(reviews, "analysis", col("text"));
    parser.register("jamo_parse");

    assertThat(analysed.schema().apply("analysis").dataType()).isEqualTo(SparkParser.TYPE);
    Path source = CHECKOUT.resolve("parser-spark/src/test/java/org/jamoparser/spark");
    assertThat(Files.readString(source.resolve("SparkParserTest.java")))
        .contains(example(manual, "java").indent(4));
    assertThat(manual).contains(TextToParquet.EXECUTOR_OPTIONS);
    reviews.createOrReplaceTempView("reviews");
    assertThat(spark.sql(example(manual, "sql")).collectAsList())
        .containsExactly(RowFactory.create("책을", "읽었다"));
  }

  private static String example(String manual, String language) {
    int start = manual.indexOf('\n', manual.indexOf("```" + language)) + 1;
    return manual.substring(start, manual.indexOf("```", start));
  }
}
