package org.jamoparser.opensearch;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jamoparser.Parser;
import org.jamoparser.core.JamoException;
import org.jamoparser.lucene.DecompoundMode;
import org.jamoparser.lucene.DictionaryFormat;
import org.jamoparser.lucene.JamoTokenizer;
import org.jamoparser.lucene.SharedParser;
import org.jamoparser.lucene.StopTags;
import org.opensearch.common.settings.Settings;
import org.opensearch.env.Environment;
import org.opensearch.index.analysis.Analysis;
import org.slf4j.LoggerFactory;

/**
 * The settings of an analyser, a tokenizer or a filter, under the names that Nori's have. A bad one
 * throws IllegalArgumentException, which the node answers with status 400.
 */
record Options(Environment environment, Settings settings) {
  private static final String FILE = "user_dictionary";
  private static final String RULES = "user_dictionary_rules";

  DecompoundMode mode() {
    return DecompoundMode.named(settings.get("decompound_mode", JamoTokenizer.DEFAULT_MODE.name()));
  }

  boolean discardPunctuation() {
    return settings.getAsBoolean("discard_punctuation", true);
  }

  Set<String> stopTags() {
    return StopTags.of(settings.getAsList("stoptags", List.copyOf(StopTags.DEFAULT)));
  }

  /** The shared parser, with the user dictionary if there is one. */
  Parser parser() {
    var format = DictionaryFormat.named(settings.get("user_dictionary_format", "nori"));
    String file = settings.get(FILE);
    List<String> rules = settings.getAsList(RULES, List.of(), false);
    if (file != null && !rules.isEmpty()) {
      throw new IllegalArgumentException("give " + FILE + " or " + RULES + ", not both");
    }
    try {
      return format.apply(SharedParser.get(), file == null ? rules : lines(file));
    } catch (JamoException e) {
      if (file == null) {
        throw new IllegalArgumentException(RULES + ": " + e.getMessage(), e);
      }
      throw withoutContents(file, e);
    }
  }

  private List<String> lines(String file) {
    try {
      return Files.readAllLines(insideConfig(file));
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException(FILE + " " + file + " is not UTF-8; save it as UTF-8", e);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot read " + FILE + " " + file + " in the node's config folder", e);
    }
  }

  /** OpenSearch 2 would follow any path. Links that the node's owner made are followed. */
  private Path insideConfig(String file) {
    // Environment's own method for this folder has one name in OpenSearch 2 and another in 3.
    Path config = Analysis.resolveAnalyzerPath(environment, ".").toAbsolutePath().normalize();
    Path path = config.resolve(file).normalize();
    if (!path.startsWith(config)) {
      throw new IllegalArgumentException(FILE + " " + file + " is outside the config folder");
    }
    return path;
  }

  /** The message quotes the bad lines, and other files of the config folder hold secrets. */
  private static IllegalArgumentException withoutContents(String file, JamoException fault) {
    LoggerFactory.getLogger(JamoPlugin.class).warn("{} {}: {}", FILE, file, fault.getMessage());
    return new IllegalArgumentException(
        FILE + " " + file + " has bad lines, which the node's log names");
  }
}
