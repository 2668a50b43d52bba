package org.jamoparser.internal.pipeline;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.FileErrors;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jamoparser.internal.text.UserDictionary;

/** A loaded model: its segmenter and its engine, under one user dictionary. Thread-safe. */
public record Pipeline(
    Segmenter segmenter, UserDictionary dictionary, Engine engine, Map<String, String> provenance) {

  /** The total {@link #weight} from which a larger batch is no faster. */
  public static final int FULL_BATCH = 1000;

  private static final String BUNDLED = "/org/jamoparser/korean-gsd.jamo";

  public static Pipeline of(Model model) {
    return new Pipeline(
        Segmenter.fromBytes(model.segmenter()),
        UserDictionary.EMPTY,
        new Engine(model),
        model.provenance());
  }

  public static Model bundledModel() {
    try (InputStream in = Pipeline.class.getResourceAsStream(BUNDLED)) {
      if (in == null) {
        throw new JamoException("the bundled model is missing from the class path: " + BUNDLED);
      }
      return ModelFile.read(in, "the bundled model");
    } catch (IOException e) {
      throw FileErrors.cannot("read the bundled model", e);
    }
  }

  /** Returns the same model under another dictionary. */
  public Pipeline with(UserDictionary entries) {
    return new Pipeline(segmenter.with(entries), entries, engine, provenance);
  }

  /** Analyses sentences, each given as its forms, on the calling thread. */
  public List<Analysis> analyse(List<List<String>> sentences) {
    List<Tokens> tokens = new ArrayList<>(sentences.size());
    for (List<String> forms : sentences) {
      tokens.add(dictionary.tokens(forms));
    }
    return tokens.isEmpty() ? List.of() : engine.analyse(tokens);
  }

  /** A sentence's share of a batch: its tokens, or more where they or its gaps are very long. */
  public static int weight(TextSentence sentence) {
    int length =
        sentence.spaceBefore().length() + sentence.text().length() + sentence.spaceAfter().length();
    return Math.max(sentence.size(), length / 16);
  }
}
