package org.jamoparser.lucene;

import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.LowerCaseFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.jamoparser.Parser;

/**
 * The content words of Korean text: {@link JamoTokenizer} without punctuation, then {@link
 * JamoPartOfSpeechStopFilter}, {@link JamoDictionaryFormFilter} and lower case.
 */
public final class JamoAnalyzer extends Analyzer {
  private final Parser parser;
  private final DecompoundMode mode;
  private final Set<String> stopTags;

  /** Uses the bundled model and the default settings. */
  public JamoAnalyzer() {
    this(SharedParser.get(), JamoTokenizer.DEFAULT_MODE, StopTags.DEFAULT);
  }

  /** Takes a parser such as {@link SharedParser#get}, with or without a dictionary. */
  public JamoAnalyzer(Parser parser, DecompoundMode mode, Set<String> stopTags) {
    this.parser = parser.withoutTrees();
    this.mode = mode;
    this.stopTags = Set.copyOf(stopTags);
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    Tokenizer tokenizer = new JamoTokenizer(parser, mode, true);
    TokenStream content = new JamoPartOfSpeechStopFilter(tokenizer, stopTags);
    return new TokenStreamComponents(
        tokenizer, new LowerCaseFilter(new JamoDictionaryFormFilter(content)));
  }

  @Override
  protected TokenStream normalize(String field, TokenStream in) {
    return new LowerCaseFilter(in);
  }
}
