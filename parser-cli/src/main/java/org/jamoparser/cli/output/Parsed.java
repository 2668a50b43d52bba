package org.jamoparser.cli.output;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.treebank.TagColumn;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.engine.Analysis;
import org.jamoparser.internal.pipeline.Pipeline;
import org.jamoparser.internal.text.TextSentence;

/** A sentence and its analysis. Tokens are counted from 0 here, and heads from 1. */
public record Parsed(Unparsed input, Analysis analysis) {
  /** The confidence below which a picture marks an arc. */
  private static final float DOUBTFUL = 0.7f;

  /** Analyses a batch on the calling thread. */
  public static List<Parsed> all(List<Unparsed> batch, Pipeline pipeline) {
    List<TextSentence> texts = new ArrayList<>(batch.size());
    for (Unparsed sentence : batch) {
      texts.add(sentence.text());
    }
    List<Analysis> analyses = pipeline.analyse(texts);
    List<Parsed> parsed = new ArrayList<>(batch.size());
    for (int i = 0; i < batch.size(); i++) {
      parsed.add(new Parsed(batch.get(i), analyses.get(i)));
    }
    return parsed;
  }

  List<String> forms() {
    return analysis.forms();
  }

  int size() {
    return forms().size();
  }

  String text() {
    TreebankSentence original = input.original();
    return original == null ? input.text().text() : original.text();
  }

  /** The text on one line for a reader, with where it stood and whether it was cut. */
  String caption() {
    String file = input.file().isEmpty() ? "" : input.file() + ": ";
    String line = input.line() == 0 ? "" : "line " + input.line() + ": ";
    String text = input.original() == null ? input.text().spacedText() : text();
    return file + line + text + (input.text().cut() ? " [cut]" : "");
  }

  int head(int token) {
    return analysis.heads()[token];
  }

  String label(int token) {
    return analysis.labels().get(token);
  }

  /** Empty if the model does not tag. */
  String upos(int token) {
    return analysis.upos().get(token);
  }

  /** Empty if the model does not split words. */
  List<Morph> morphemes(int token) {
    return analysis.morphemes().get(token);
  }

  String lemma(int token) {
    return MorphemeColumns.lemma(morphemes(token));
  }

  String xpos(int token) {
    return MorphemeColumns.xpos(morphemes(token));
  }

  boolean predicts(TagColumn column) {
    return column == TagColumn.UPOS ? !upos(0).isEmpty() : !morphemes(0).isEmpty();
  }

  boolean hasConfidence(int token) {
    return analysis.hasConfidence(token);
  }

  boolean isDoubtful(int token) {
    return analysis.confidences()[token] < DOUBTFUL;
  }

  /** Appends the confidence with three decimals. */
  StringBuilder appendConfidence(int token, StringBuilder out) {
    int thousandths = Math.round(analysis.confidences()[token] * 1000);
    out.append(thousandths / 1000).append('.');
    for (int unit = 100; unit > 0; unit /= 10) {
      out.append((char) ('0' + thousandths / unit % 10));
    }
    return out;
  }

  /** Returns the start and the end of each token in turn, in code points of the whole input. */
  long[] codePointBounds() {
    String text = input.text().text();
    int[] units = input.text().bounds();
    long[] bounds = new long[units.length];
    long codePoints = input.text().codePointStart();
    for (int i = 0; i < units.length; i++) {
      codePoints += text.codePointCount(i == 0 ? 0 : units[i - 1], units[i]);
      bounds[i] = codePoints;
    }
    return bounds;
  }
}
