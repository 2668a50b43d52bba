package org.jamoparser.lucene;

import java.util.Map;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;

/** Makes {@link JamoDictionaryFormFilter}s. It takes no parameters. */
public final class JamoDictionaryFormFilterFactory extends TokenFilterFactory {
  public static final String NAME = "jamoDictionaryForm";

  public JamoDictionaryFormFilterFactory(Map<String, String> args) {
    super(args);
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("Unknown parameters: " + args);
    }
  }

  /** Java's service loader wants this constructor, which Lucene never calls. */
  public JamoDictionaryFormFilterFactory() {
    throw defaultCtorException();
  }

  @Override
  public TokenStream create(TokenStream input) {
    return new JamoDictionaryFormFilter(input);
  }
}
