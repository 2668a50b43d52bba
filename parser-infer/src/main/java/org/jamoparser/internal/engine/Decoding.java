package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.hangul.Normal;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeDecoder;
import org.jamoparser.core.net.Pairs;
import org.jamoparser.core.net.Sequences;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.Vocabulary;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Softmax;
import org.jspecify.annotations.Nullable;

/** Turns the scores of a batch into trees, tags and morphemes. Safe to share between threads. */
final class Decoding {
  private final Tagset tagset;
  private final List<String> labelNames;
  private final List<String> uposNames;
  private final MorphemeDecoder morphemes;

  /** For each token of a batch. */
  private record Arcs(int[] heads, int[] labels, float[] confidences) {}

  Decoding(Tagset tagset) {
    this.tagset = tagset;

    labelNames = tagset.labels().entries();
    uposNames = tagset.upos().entries();
    morphemes = new MorphemeDecoder(tagset.syllables().entries());
  }

  List<Analysis> of(Pass pass, List<Tokens> sentences) {
    Sequences split = pass.batch().sentences();
    Arcs arcs = arcs(pass);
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
          words.add(word);
        }
        if (upos != null) {
          String tag = uposNames.get(best(upos, token, Vocabulary.ABSENT));
          tags.add(stem == null ? tag : uposOfListed(stem, word, tag));
        }
      }
      analyses.add(
          new Analysis(
              Arrays.copyOfRange(arcs.heads(), from, to),
              labels,
              Arrays.copyOfRange(arcs.confidences(), from, to),
              upos == null ? null : tags,
              syllables == null ? null : words));
    }
    return analyses;
  }

  private Arcs arcs(Pass pass) {
    Sequences split = pass.batch().sentences();
    Arcs arcs = new Arcs(new int[split.rows()], new int[split.rows()], new float[split.rows()]);
    List<ArcHybrid> states = pass.walk(tagset);
    if (states != null) {
      for (int s = 0; s < split.count(); s++) {
        System.arraycopy(states.get(s).heads(), 0, arcs.heads(), split.start(s), split.length(s));
        System.arraycopy(states.get(s).labels(), 0, arcs.labels(), split.start(s), split.length(s));
      }
      Arrays.fill(arcs.confidences(), Float.NaN);
      return arcs;
    }
    CpuMatrix scores = pass.arcs();
    for (int s = 0, at = scores.offset; s < split.count(); s++) {
      int n = split.length(s);
      int[] heads = SpanningTree.decode(scores.data, at, n);
      for (int word = 0; word < n; word++, at += n) {
        Softmax.apply(pass.kernels(), scores.data, at, n);
        arcs.heads()[split.start(s) + word] = heads[word];
        arcs.confidences()[split.start(s) + word] =
            scores.data[at + Pairs.column(word, heads[word])];
      }
    }
    CpuMatrix labels = pass.labels(arcs.heads());
    for (int token = 0; token < split.rows(); token++) {
      boolean fixed = arcs.heads()[token] == 0 && tagset.rootLabel() != Vocabulary.ABSENT;
      arcs.labels()[token] = fixed ? tagset.rootLabel() : best(labels, token, tagset.rootLabel());
    }
    return arcs;
  }

  private static int best(CpuMatrix scores, int row, int excluded) {
    int at = scores.at(row);
    int best = excluded == 0 ? 1 : 0;
    for (int i = best + 1; i < scores.columns(); i++) {
      if (scores.data[at + i] > scores.data[at + best] && i != excluded) {
        best = i;
      }
    }
    return best;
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
