package org.jamoparser.opensearch;

import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.jamoparser.Parser;
import org.jamoparser.lucene.DecompoundMode;
import org.jamoparser.lucene.JamoAnalyzer;
import org.jamoparser.lucene.JamoDictionaryFormFilter;
import org.jamoparser.lucene.JamoPartOfSpeechStopFilter;
import org.jamoparser.lucene.JamoTokenizer;
import org.opensearch.index.analysis.AbstractIndexAnalyzerProvider;
import org.opensearch.index.analysis.AnalyzerProvider;
import org.opensearch.index.analysis.TokenFilterFactory;
import org.opensearch.index.analysis.TokenizerFactory;
import org.opensearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.opensearch.plugins.AnalysisPlugin;
import org.opensearch.plugins.Plugin;

/** Gives a node the analyser, the tokenizer and the filters of parser-lucene. */
public final class JamoPlugin extends Plugin implements AnalysisPlugin {
  @Override
  public Map<String, AnalysisProvider<AnalyzerProvider<? extends Analyzer>>> getAnalyzers() {
    return Map.of(
        "jamo",
        (index, environment, name, settings) -> {
          var options = new Options(environment, settings);
          var analyzer = new JamoAnalyzer(options.parser(), options.mode(), options.stopTags());
          return new AbstractIndexAnalyzerProvider<JamoAnalyzer>(index, name, settings) {
            @Override
            public JamoAnalyzer get() {
              return analyzer;
            }
          };
        });
  }

  @Override
  public Map<String, AnalysisProvider<TokenizerFactory>> getTokenizers() {
    return Map.of(
        "jamo_tokenizer",
        (index, environment, name, settings) -> {
          var options = new Options(environment, settings);
          Parser parser = options.parser();
          DecompoundMode mode = options.mode();
          boolean discardPunctuation = options.discardPunctuation();
          return TokenizerFactory.newFactory(
              name, () -> new JamoTokenizer(parser, mode, discardPunctuation));
        });
  }

  @Override
  public Map<String, AnalysisProvider<TokenFilterFactory>> getTokenFilters() {
    return Map.of(
        "jamo_part_of_speech",
        (index, environment, name, settings) -> {
          Set<String> tags = new Options(environment, settings).stopTags();
          return new Filter(name, stream -> new JamoPartOfSpeechStopFilter(stream, tags));
        },
        "jamo_dictionary_form",
        (index, environment, name, settings) -> new Filter(name, JamoDictionaryFormFilter::new));
  }

  private record Filter(String name, UnaryOperator<TokenStream> wrap)
      implements TokenFilterFactory {
    @Override
    public TokenStream create(TokenStream stream) {
      return wrap.apply(stream);
    }
  }
}
