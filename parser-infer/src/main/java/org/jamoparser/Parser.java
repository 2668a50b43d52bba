package org.jamoparser;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jamoparser.OrderedWorkers.Result;
import org.jamoparser.SentenceReader.Batch;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.ModelException;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.pipeline.BundledModel;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jamoparser.internal.pipeline.Presplit;
import org.jamoparser.internal.text.TextSentence;

/**
 * Analyses Korean text into sentences, morphemes, tags and dependency trees.
 *
 * <pre>{@code
 * Parser parser = Parser.load();
 * Sentence sentence = parser.parse("동생이 책을 읽었다.").get(0);
 * List<Token> dependents = sentence.root().children();
 * }</pre>
 *
 * <p>Load one parser and share it: it is immutable and thread-safe, and needs no closing. A call
 * runs on its caller's thread unless it takes a number of threads. A sentence gets the same
 * analysis alone and in any batch.
 */
public final class Parser {
  private final Pipeline pipeline;

  private Parser(Pipeline pipeline) {
    this.pipeline = pipeline;
  }

  /** {@return a parser with the bundled model, which is read from the class path} */
  public static Parser load() {
    return new Parser(Pipeline.of(BundledModel.read()));
  }

  /**
   * {@return a parser with a model file that {@code jamo train} wrote}
   *
   * @throws ModelException if it is missing, corrupt or too new
   */
  public static Parser load(Path model) {
    return new Parser(Pipeline.of(ModelFile.read(model)));
  }

  /** {@return the same as {@link #load(Path)}, from a stream that the caller closes} */
  public static Parser load(InputStream model) {
    return new Parser(Pipeline.of(ModelFile.read(model, "the model stream")));
  }

  /**
   * {@return a parser that shares this one's model and has this user dictionary instead}
   *
   * @param file UTF-8 text; a line holds a word and then its tag, which is NNP if left out, or its
   *     analysis
   * @throws JamoException if it is unreadable, or naming its bad lines
   */
  public Parser withDictionary(Path file) {
    return new Parser(pipeline.with(pipeline.dictionaryReader().read(file)));
  }

  /** {@return the same as {@link #withDictionary(Path)}, from lines such as "갤럭시탭 NNP"} */
  public Parser withDictionary(List<String> lines) {
    return new Parser(
        pipeline.with(pipeline.dictionaryReader().parse(String.join("\n", lines), "dictionary")));
  }

  /**
   * {@return a parser that draws its trees in another of the model's schemes} It shares this one's
   * weights, caches and dictionary, and so costs next to nothing.
   *
   * @param name one of {@link #schemes}: for the bundled model, "ud", "gsd" or "klue"
   * @throws JamoException if the model has no such scheme
   */
  public Parser withScheme(String name) {
    return new Parser(pipeline.withScheme(name));
  }

  /**
   * {@return a faster parser that finds the same tokens and morphemes, and no trees or UPOS} It
   * shares all that this one holds.
   *
   * @throws JamoException if the model finds no morphemes
   */
  public Parser withoutTrees() {
    return new Parser(pipeline.withoutTrees());
  }

  /** {@return the name of the scheme that this parser's trees follow} */
  public String scheme() {
    return pipeline.engine().scheme().name();
  }

  /** {@return the names of the model's schemes, its default first} */
  public List<String> schemes() {
    return pipeline.engine().schemeNames();
  }

  /** {@return how the model was made, under keys such as "name" and "licence"} */
  public Map<String, String> provenance() {
    return Map.copyOf(pipeline.provenance());
  }

  /** {@return the sentences of a raw text, or none if it is blank} */
  public List<Sentence> parse(String text) {
    return parseAll(List.of(text)).get(0);
  }

  /**
   * {@return the sentences of a raw text of any size, in bounded memory} The stream reads about a
   * thousand tokens ahead, and throws {@link java.io.UncheckedIOException} if reading fails. The
   * caller closes the reader.
   */
  public Stream<Sentence> parse(Reader text) {
    return parse(TextSource.of(text, "text"));
  }

  /** {@return the same for a source in any format} Closing the stream closes its file. */
  public Stream<Sentence> parse(TextSource source) {
    SentenceReader reader = reader(source);
    return Stream.iterate(
            new Batch(), Objects::nonNull, b -> b.isLast() ? null : reader.readBatch())
        .flatMap(batch -> analyse(batch.sentences).stream())
        .onClose(reader::close);
  }

  /** {@return the sentences of each raw text} Short texts are parsed faster together than alone. */
  public List<List<Sentence>> parseAll(List<String> texts) {
    List<Batch> batches = new ArrayList<>(texts.size());
    for (String text : texts) {
      batches.add(reader(TextSource.of(new StringReader(text), "text")).read(Integer.MAX_VALUE));
    }
    return parseBatches(batches);
  }

  /**
   * {@return a text as exactly one sentence, whatever stops and line breaks it holds}
   *
   * @throws JamoException if it is blank, or has over 2,000 tokens or 100,000 characters
   */
  public Sentence parseSentence(String text) {
    Presplit.checkLength(text.length(), "sentence ", 1);
    return analyse(List.of(given(pipeline.segmenter().tokens(text), 1))).get(0);
  }

  /**
   * {@return one sentence with exactly these tokens, split as in the model's treebank} Its text,
   * which its offsets refer to, is the tokens joined by spaces.
   *
   * @throws JamoException if there are none or over 2,000, or one is blank
   */
  public Sentence parseTokens(List<String> tokens) {
    return parseAllTokens(List.of(tokens)).get(0);
  }

  /** {@return {@link #parseTokens} of each list} An error counts the sentences from 1. */
  public List<Sentence> parseAllTokens(List<? extends List<String>> sentences) {
    List<InputSentence> joined = new ArrayList<>(sentences.size());
    for (List<String> tokens : sentences) {
      int number = joined.size() + 1;
      if (tokens.stream().anyMatch(String::isBlank)) {
        throw new JamoException("sentence " + number + ": expected tokens, found a blank one");
      }
      joined.add(given(Presplit.join(List.copyOf(tokens)), number));
    }
    return analyse(joined);
  }

  /**
   * Parses sources in turn on several threads, one of them the caller's, and writes their sentences
   * in order, in bounded memory. What has arrived from a pipe is written and flushed at once.
   *
   * @throws JamoException at a fault in the input, once all that precedes it is written
   */
  public void write(List<TextSource> sources, int threads, SentenceFormat format, OutputStream out)
      throws IOException {
    try (var reader = new SentenceReader(sources, pipeline.segmenter())) {
      if (format == OutputFormat.SVG) {
        format.write(analyse(reader.readPicture().sentences), out);
      } else {
        new OrderedWorkers(reader, threads, batch -> render(batch, format, out)).run();
      }
    }
  }

  /** Like {@link #write}, but calls an action on each sentence: in order, and one at a time. */
  public void forEach(List<TextSource> sources, int threads, Consumer<? super Sentence> action) {
    OrderedWorkers.Work work =
        batch -> {
          List<Sentence> sentences = analyse(batch.sentences);
          return new Result(0, () -> sentences.forEach(action));
        };
    try (var reader = new SentenceReader(sources, pipeline.segmenter())) {
      new OrderedWorkers(reader, threads, work).run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** {@return a reader that splits a source into batches for {@link #parseBatches}} */
  public SentenceReader reader(TextSource source) {
    return new SentenceReader(List.of(source), pipeline.segmenter());
  }

  /** {@return the sentences of each batch} They are parsed together, whatever their readers. */
  public List<List<Sentence>> parseBatches(List<Batch> batches) {
    List<InputSentence> inputs = new ArrayList<>();
    for (Batch batch : batches) {
      inputs.addAll(batch.sentences);
    }
    List<Sentence> all = analyse(inputs);
    List<List<Sentence>> results = new ArrayList<>(batches.size());
    int end = 0;
    for (Batch batch : batches) {
      end += batch.sentences.size();
      results.add(List.copyOf(all.subList(end - batch.sentences.size(), end)));
    }
    return List.copyOf(results);
  }

  private Result render(Batch batch, SentenceFormat format, OutputStream out) throws IOException {
    var buffer = new ByteArrayOutputStream();
    format.write(analyse(batch.sentences), buffer);
    byte[] bytes = buffer.toByteArray(); // The buffer may be twice as large.
    return new Result(
        bytes.length,
        () -> {
          out.write(bytes);
          out.flush();
        });
  }

  private static InputSentence given(TextSentence text, int number) {
    Presplit.checkSize(text.size(), "sentence ", number);
    if (text.size() == 0) {
      throw new JamoException("sentence " + number + ": expected tokens, found none");
    }
    return new InputSentence(number, "", 0, text, null);
  }

  private List<Sentence> analyse(List<InputSentence> read) {
    List<InputSentence> inputs = new ArrayList<>(read.size());
    List<TextSentence> texts = new ArrayList<>(read.size());
    for (InputSentence input : read) {
      // A treebank's words stay as they are, even where they touch.
      TextSentence text = input.treebank() == null ? pipeline.nodes(input.text()) : input.text();
      inputs.add(
          new InputSentence(input.number(), input.file(), input.line(), text, input.treebank()));
      texts.add(text);
    }
    List<Analysis> analyses = pipeline.analyse(texts);
    Sentence[] sentences = new Sentence[inputs.size()];
    for (int i = 0; i < sentences.length; i++) {
      sentences[i] = new Sentence(inputs.get(i), analyses.get(i));
    }
    return List.of(sentences);
  }
}
