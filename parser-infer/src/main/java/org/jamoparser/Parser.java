package org.jamoparser;

import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jamoparser.core.JamoException;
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
 * <p>Load one parser and share it: it is immutable and thread-safe, starts no thread, and needs no
 * closing. Each call runs on its caller's thread. A sentence gets the same analysis alone and in
 * any batch.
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
   * {@return a parser with a model of your own}
   *
   * @param model a file that {@code jamo train} wrote
   * @throws JamoException if it is unreadable, corrupt or too new
   */
  public static Parser load(Path model) {
    return new Parser(Pipeline.of(ModelFile.read(model)));
  }

  /**
   * {@return a parser with a model that is not in a file, such as a resource}
   *
   * @param model the bytes of a model file; the caller closes it
   * @throws JamoException if it is unreadable, corrupt or too new
   */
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

  /**
   * {@return a parser that shares this one's model and has this user dictionary instead}
   *
   * @param lines the lines of a dictionary, such as {@code "갤럭시탭 NNP"}
   * @throws JamoException naming the bad lines
   */
  public Parser withDictionary(List<String> lines) {
    return new Parser(
        pipeline.with(pipeline.dictionaryReader().parse(String.join("\n", lines), "dictionary")));
  }

  /** {@return how the model was made, under keys such as "name" and "licence"} */
  public Map<String, String> provenance() {
    return Map.copyOf(pipeline.provenance());
  }

  /**
   * {@return the sentences of a text, or none if it is blank}
   *
   * @param text raw text
   */
  public List<Sentence> parse(String text) {
    return analyse(split(text));
  }

  /**
   * {@return the sentences of a text of any size, in bounded memory} The stream reads about a
   * thousand tokens ahead, and throws {@link java.io.UncheckedIOException} if reading fails.
   *
   * @param text raw text; the caller closes it
   */
  public Stream<Sentence> parse(Reader text) {
    var sentences = new SentenceStream(pipeline.segmenter().sentences(text), this::analyse);
    return StreamSupport.stream(sentences, false);
  }

  /**
   * {@return the sentences of each text} Short texts are parsed faster together than one by one.
   *
   * @param texts raw texts; each has its own offsets
   */
  public List<List<Sentence>> parseAll(List<String> texts) {
    List<List<TextSentence>> split = texts.stream().map(this::split).toList();
    List<Sentence> all = analyse(split.stream().flatMap(List::stream).toList());
    List<List<Sentence>> results = new ArrayList<>(split.size());
    int from = 0;
    for (List<TextSentence> text : split) {
      results.add(List.copyOf(all.subList(from, from + text.size())));
      from += text.size();
    }
    return List.copyOf(results);
  }

  /**
   * {@return one sentence with exactly these tokens} Its text, which its offsets refer to, is the
   * tokens joined by spaces.
   *
   * @param tokens from 1 to 2,000 tokens, split as in the model's treebank
   * @throws JamoException if there are none or too many, or one is blank
   */
  public Sentence parseTokens(List<String> tokens) {
    return parseAllTokens(List.of(tokens)).get(0);
  }

  /**
   * {@return a sentence for each list of tokens}
   *
   * @param sentences each as for {@link #parseTokens}
   * @throws JamoException naming the first sentence that is refused, counted from 1
   */
  public List<Sentence> parseAllTokens(List<? extends List<String>> sentences) {
    List<TextSentence> joined = new ArrayList<>(sentences.size());
    for (List<String> tokens : sentences) {
      int number = joined.size() + 1;
      Presplit.checkSize(tokens.size(), "sentence ", number);
      if (tokens.isEmpty() || tokens.stream().anyMatch(String::isBlank)) {
        String found = tokens.isEmpty() ? "none" : "a blank one";
        throw new JamoException("sentence " + number + ": expected tokens, found " + found);
      }
      joined.add(Presplit.join(List.copyOf(tokens)));
    }
    return analyse(joined);
  }

  private List<TextSentence> split(String text) {
    List<TextSentence> sentences = new ArrayList<>();
    pipeline.segmenter().sentences(new StringReader(text)).forEachRemaining(sentences::add);
    return sentences;
  }

  private List<Sentence> analyse(List<TextSentence> sources) {
    List<Analysis> analyses = pipeline.analyse(sources);
    Sentence[] sentences = new Sentence[sources.size()];
    for (int i = 0; i < sentences.length; i++) {
      sentences[i] = new Sentence(sources.get(i), analyses.get(i));
    }
    return List.of(sentences);
  }
}
