package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells out the morphemes that a word's labels stand for, with their places in the word. */
final class Speller {
  private final List<Morph> morphemes = new ArrayList<>(4);
  private final StringBuilder text = new StringBuilder();
  private @Nullable String tag;
  private int start;
  private int end;

  Speller(int start) {
    this.start = start;
    end = start;
  }

  /** Takes the next character, with no label if it only lengthens the morpheme before it. */
  void add(int character, @Nullable SyllableLabel label) {
    if (label == null) {
      text.appendCodePoint(character);
      end++;
      return;
    }
    if (tag != null && !label.continues()) {
      close(end);
    }
    List<Morph> pieces = label.pieces();
    // Where the tags of one morpheme differ, a plain label is the surer.
    if (tag == null || !label.continues() || label.isPlain()) {
      tag = pieces.get(0).tag();
    }
    label.appendFirstPiece(character, text);
    end++;
    for (int p = 1; p < pieces.size(); p++) {
      // The copula of 나무다 is not written, so it has no share in 무.
      close(pieces.get(p).tag().equals(Sejong.COPULA) ? end : end - 1);
      tag = pieces.get(p).tag();
      text.append(pieces.get(p).form());
    }
  }

  private void close(int next) {
    if (tag != null) {
      morphemes.add(new Morph(text.toString(), tag, start, end));
    }
    text.setLength(0);
    start = next;
  }

  List<Morph> finish() {
    // The middle of a very long word has no labels, and is most likely a noun.
    tag = tag == null && text.length() > 0 ? "NNG" : tag;
    close(end);
    return morphemes;
  }
}
