package org.jamoparser.internal.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.model.Model;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jamoparser.internal.text.UserDictionary;

/** A loaded model: its segmenter and its engine, under one user dictionary. Thread-safe. */
public record Pipeline(
    Segmenter segmenter, UserDictionary dictionary, Engine engine, Map<String, String> provenance) {

  public static Pipeline of(Model model) {
    return new Pipeline(
        Segmenter.fromBytes(model.segmenter()),
        UserDictionary.EMPTY,
        new Engine(model),
        model.provenance());
  }

  /** Returns the same model under another dictionary. */
  public Pipeline with(UserDictionary entries) {
    return new Pipeline(segmenter.with(entries), entries, engine, provenance);
  }

  /** Analyses sentences on the calling thread. */
  public List<Analysis> analyse(List<TextSentence> sentences) {
    List<Tokens> tokens = new ArrayList<>(sentences.size());
    for (TextSentence sentence : sentences) {
      tokens.add(dictionary.tokens(sentence.forms()));
    }
    return engine.analyse(tokens);
  }
}
