package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.hangul.Normal;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeDecoder;
import org.jamoparser.core.net.Sequences;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.Vocabulary;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jspecify.annotations.Nullable;

/** Turns the scores of a batch into trees, tags and morphemes. Safe to share between threads. */
final class Decoding {
  private final Tagset tagset;
  private final List<String> labelNames;
  private final List<String> uposNames;
  private final MorphemeDecoder morphemes;

  Decoding(Model model) {
    tagset = model.tagset();

    labelNames = tagset.labels().entries();
    uposNames = tagset.upos().entries();
    morphemes = new MorphemeDecoder(tagset.syllables().entries());
  }

  List<Analysis> of(Pass pass, List<Tokens> sentences) {
    Sequences split = pass.batch().sentences();
    Arcs arcs = Arcs.decode(pass, tagset);
    CpuMatrix upos = pass.upos();
    CpuMatrix syllables = pass.syllables();
    List<Analysis> analyses = new ArrayList<>(sentences.size());
    for (int s = 0; s < sentences.size(); s++) {
      int from = split.start(s);
      int to = split.start(s + 1);
      Tokens tokens = sentences.get(s);
      List<String> labels = new ArrayList<>(to - from);
      List<String> tags = new ArrayList<>(to - from);
      List<List<Morph>> words = new ArrayList<>(to - from);
      for (int token = from; token < to; token++) {
        labels.add(labelNames.get(arcs.labels()[token]));
        Tokens.Stem stem = tokens.stems().isEmpty() ? null : tokens.stems().get(token - from);
        List<Morph> word = List.of();
        if (syllables != null) {
          int at = syllables.at(pass.batch().syllables().start(token));
          word = split(tokens.forms().get(token - from), stem, syllables.data, at);
        }
        words.add(word);
        String tag = upos == null ? "" : uposNames.get(upos.best(token, Vocabulary.ABSENT));
        tags.add(stem == null || upos == null ? tag : uposOfListed(stem, word, tag));
      }
      analyses.add(
          new Analysis(
              tokens.forms(),
              Arrays.copyOfRange(arcs.heads(), from, to),
              labels,
              Arrays.copyOfRange(arcs.confidences(), from, to),
              tags,
              words));
    }
    return analyses;
  }

  private List<Morph> split(String form, Tokens.@Nullable Stem stem, float[] scores, int at) {
    String composed = Normal.compose(form);
    int[] word = new int[composed.codePointCount(0, composed.length())];
    for (int i = 0, unit = 0; i < word.length; unit += Character.charCount(word[i++])) {
      word[i] = composed.codePointAt(unit);
    }
    if (stem == null) {
      return morphemes.decode(word, 0, scores, at);
    }
    List<Morph> all = new ArrayList<>();
    all.add(new Morph(new String(word, 0, stem.length()), stem.tag()));
    all.addAll(morphemes.decode(word, stem.length(), scores, at));
    return all;
  }

  /** A word of the user's dictionary keeps its class, unless a copula or suffix derives another. */
  private static String uposOfListed(Tokens.Stem stem, List<Morph> word, String predicted) {
    for (int i = 1; i < word.size(); i++) {
      String tag = word.get(i).tag();
      if (tag.equals("VCP") || tag.equals("XSV") || tag.equals("XSA")) {
        return predicted;
      }
    }
    return switch (stem.tag()) {
      case "NNP" -> "PROPN";
      case "NNG" -> "NOUN";
      case "VV" -> "VERB";
      case "VA" -> "ADJ";
      case "MAG" -> "ADV";
      case "IC" -> "INTJ";
      default -> predicted;
    };
  }
}
