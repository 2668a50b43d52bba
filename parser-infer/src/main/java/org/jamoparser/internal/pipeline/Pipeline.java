package org.jamoparser.internal.pipeline;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.morph.SyllableLabel;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.engine.Engine;
import org.jamoparser.internal.engine.Tokens;
import org.jamoparser.internal.text.DictionaryReader;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jamoparser.internal.text.UserDictionary;

/** A loaded model: its segmenter and its engine, under one user dictionary. Thread-safe. */
public record Pipeline(
    Segmenter segmenter,
    UserDictionary dictionary,
    Engine engine,
    Set<String> tags,
    Map<String, String> provenance) {

  public static Pipeline of(Model model) {
    return new Pipeline(
        Segmenter.fromBytes(model.segmenter()),
        UserDictionary.EMPTY,
        new Engine(model),
        tags(model),
        model.provenance());
  }

  /** The tags that a morpheme can have. */
  private static Set<String> tags(Model model) {
    return model.lexicon().morphemes().isEmpty()
        ? SyllableLabel.tags(model.tagset().syllables().entries())
        : new LinkedHashSet<>(Sejong.TAGS);
  }

  public DictionaryReader dictionaryReader() {
    return new DictionaryReader(tags);
  }

  /** Returns the same model under another dictionary. */
  public Pipeline with(UserDictionary entries) {
    return new Pipeline(segmenter.with(entries), entries, engine, tags, provenance);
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
