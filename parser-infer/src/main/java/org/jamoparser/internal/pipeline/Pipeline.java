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

  /** Returns the same model under another of its schemes. */
  public Pipeline withScheme(String name) {
    return new Pipeline(segmenter, dictionary, engine.withScheme(name), tags, provenance);
  }

  public Pipeline withoutTrees() {
    return new Pipeline(segmenter, dictionary, engine.withoutTrees(), tags, provenance);
  }

  /** Returns a segmented sentence with a token for each node of the scheme's trees. */
  public TextSentence nodes(TextSentence sentence) {
    return engine.scheme().joinsWords() ? WordPieces.joined(sentence) : sentence;
  }

  /** Analyses sentences on the calling thread. Their tokens are the nodes of their trees. */
  public List<Analysis> analyse(List<TextSentence> sentences) {
    List<List<String>> forms = new ArrayList<>(sentences.size());
    for (TextSentence sentence : sentences) {
      forms.add(sentence.forms());
    }
    return analyseForms(forms);
  }

  /** The same, from the nodes' forms alone. */
  public List<Analysis> analyseForms(List<List<String>> sentences) {
    if (engine.scheme().joinsWords()) {
      return analyseWords(sentences);
    }
    List<Tokens> tokens = new ArrayList<>(sentences.size());
    for (List<String> forms : sentences) {
      tokens.add(dictionary.tokens(forms));
    }
    return engine.analyse(tokens);
  }

  private List<Analysis> analyseWords(List<List<String>> sentences) {
    List<WordPieces> cut = new ArrayList<>(sentences.size());
    List<Tokens> tokens = new ArrayList<>(sentences.size());
    for (List<String> words : sentences) {
      WordPieces pieces = new WordPieces(words, segmenter);
      cut.add(pieces);
      tokens.add(
          new Tokens(pieces.forms(), dictionary.tokens(pieces.forms()).listed(), pieces.anchors()));
    }
    List<Analysis> analyses = new ArrayList<>(sentences.size());
    for (Analysis analysis : engine.analyse(tokens)) {
      analyses.add(cut.get(analyses.size()).join(analysis));
    }
    return analyses;
  }
}
