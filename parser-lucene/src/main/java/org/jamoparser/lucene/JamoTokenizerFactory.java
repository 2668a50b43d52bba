package org.jamoparser.lucene;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.jamoparser.Parser;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link JamoTokenizer}s. It takes Nori's {@code decompoundMode}, {@code discardPunctuation},
 * {@code userDictionary} and {@code userDictionaryEncoding}, and {@code userDictionaryFormat}.
 */
public final class JamoTokenizerFactory extends TokenizerFactory implements ResourceLoaderAware {
  public static final String NAME = "jamo";

  private final DecompoundMode mode;
  private final boolean discardPunctuation;
  private final @Nullable String dictionary;
  private final Charset encoding;
  private final DictionaryFormat format;
  private Parser parser;

  public JamoTokenizerFactory(Map<String, String> args) {
    super(args);
    mode = DecompoundMode.named(get(args, "decompoundMode", JamoTokenizer.DEFAULT_MODE.name()));
    discardPunctuation = getBoolean(args, "discardPunctuation", true);
    dictionary = get(args, "userDictionary");
    encoding = Charset.forName(get(args, "userDictionaryEncoding", "UTF-8"));
    format = DictionaryFormat.named(get(args, "userDictionaryFormat", "nori"));
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("Unknown parameters: " + args);
    }
    parser = SharedParser.get();
  }

  /** Java's service loader wants this constructor, which Lucene never calls. */
  @SuppressWarnings("NullAway") // It never returns.
  public JamoTokenizerFactory() {
    throw defaultCtorException();
  }

  @Override
  public void inform(ResourceLoader loader) throws IOException {
    if (dictionary == null) {
      return;
    }
    try (var text =
        new BufferedReader(
            new InputStreamReader(loader.openResource(dictionary), encoding.newDecoder()))) {
      parser = format.apply(parser, text.lines().toList());
    } catch (UncheckedIOException e) {
      throw new IOException("cannot read " + dictionary + " as " + encoding, e);
    } catch (JamoException e) {
      throw new IllegalArgumentException(dictionary + ": " + e.getMessage(), e);
    }
  }

  @Override
  public Tokenizer create(AttributeFactory factory) {
    return new JamoTokenizer(factory, parser, mode, discardPunctuation);
  }
}
