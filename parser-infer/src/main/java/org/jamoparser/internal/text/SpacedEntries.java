package org.jamoparser.internal.text;

/** Finds the entries of the user's dictionary that have spaces, each of which stays one token. */
final class SpacedEntries {
  private final Input input;
  private final Pieces pieces;
  private final UserDictionary dictionary;
  private final Graphemes graphemes = new Graphemes();

  /** The last piece of the latest entry. */
  private long last = -1;

  SpacedEntries(Input input, Pieces pieces, UserDictionary dictionary) {
    this.input = input;
    this.pieces = pieces;
    this.dictionary = dictionary;
  }

  /** Whether the gap after a piece lies inside an entry. Ask in order. */
  boolean spans(long index) {
    if (index > last && dictionary.hasSpaces()) {
      last = lastPiece(index);
    }
    return index < last;
  }

  /** The last piece of the entry that starts at a piece, with its particles; or that piece. */
  private long lastPiece(long first) {
    long start = pieces.at(first).start;
    long end = first;
    boolean spaced = false;
    while (true) {
      while (pieces.at(end).touchesNext()
          && pieces.at(end).end - start < DictionaryReader.LONGEST_WORD
          && pieces.hasNext(end)) {
        end++;
      }
      Piece piece = pieces.at(end);
      String text = input.text(start, piece.end);
      graphemes.load(text.toCharArray(), 0, text.length());
      // Only one plain space counts: a form must not hold a tab or a line break.
      if (piece.gap != Gap.SPACE
          || !dictionary.continuesAfterSpace(graphemes)
          || !input.text(piece.end, piece.spaceEnd).equals(" ")
          || !pieces.hasNext(end)) {
        break;
      }
      spaced = true;
      end++;
    }
    long entryEnd = start + graphemes.start(spaced ? dictionary.inflectedEnd(graphemes, 0) : 0);
    while (end > first && pieces.at(end).start >= entryEnd) {
      end--;
    }
    return end;
  }
}
