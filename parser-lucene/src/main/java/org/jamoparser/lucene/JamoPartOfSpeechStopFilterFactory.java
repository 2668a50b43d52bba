package org.jamoparser.lucene;

import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;

/** Makes {@link JamoPartOfSpeechStopFilter}s. Like Nori's, it takes {@code tags}, as in "E,J". */
public final class JamoPartOfSpeechStopFilterFactory extends TokenFilterFactory {
  public static final String NAME = "jamoPartOfSpeechStop";

  private final Set<String> stopTags;

  public JamoPartOfSpeechStopFilterFactory(Map<String, String> args) {
    super(args);
    Set<String> names = getSet(args, "tags");
    stopTags = names == null ? StopTags.DEFAULT : StopTags.of(names);
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("Unknown parameters: " + args);
    }
  }

  /** Java's service loader wants this constructor, which Lucene never calls. */
  public JamoPartOfSpeechStopFilterFactory() {
    throw defaultCtorException();
  }

  @Override
  public TokenStream create(TokenStream input) {
    return new JamoPartOfSpeechStopFilter(input, stopTags);
  }
}
