package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jamoparser.core.hangul.Hangul;

/**
 * What one character of a word contributes to its morphemes. The label of 갔 in 갔다 says: drop the
 * coda ㅆ and begin a VV; then begin 았, an EP. Being relative to the character, a label also fits
 * words that were never seen.
 *
 * @param from the last one or two letters that the syllable must have; or {@link #WHOLE} and the
 *     one character that fits; or empty, to keep any character as it is
 * @param to what replaces them
 * @param continues whether the first piece goes on with the morpheme before it
 * @param pieces the first holds what follows the changed character; each other begins a morpheme
 */
public record SyllableLabel(String from, String to, boolean continues, List<Morph> pieces) {
  private static final String WHOLE = "=";

  /** Keeps a character, and begins or continues a morpheme with it. */
  public static SyllableLabel keep(String tag, boolean continues) {
    return new SyllableLabel("", "", continues, List.of(new Morph("", tag)));
  }

  /** The label that turns a character into {@code anchor}, which is one character or none. */
  static SyllableLabel of(int source, String anchor, boolean continues, List<Morph> pieces) {
    String own = Character.toString(source);
    if (own.equals(anchor)) {
      return new SyllableLabel("", "", continues, pieces);
    }
    if (anchor.isEmpty() || !sharesInitial(source, anchor.codePointAt(0))) {
      return new SyllableLabel(WHOLE + own, anchor, continues, pieces);
    }
    int target = anchor.charAt(0);
    int same = Hangul.vowel(source) == Hangul.vowel(target) ? 2 : 1;
    return new SyllableLabel(
        Hangul.letters(source).substring(same),
        Hangul.letters(target).substring(same),
        continues,
        pieces);
  }

  static boolean sharesInitial(int a, int b) {
    return Hangul.isSyllable(a) && Hangul.isSyllable(b) && Hangul.initial(a) == Hangul.initial(b);
  }

  /** The same label for a character that has nothing before it to continue. */
  public SyllableLabel beginning() {
    return new SyllableLabel(from, to, false, pieces);
  }

  /** Whether it only keeps its character, in one morpheme. */
  boolean isPlain() {
    return from.isEmpty() && pieces.size() == 1;
  }

  public boolean fits(int character) {
    if (from.startsWith(WHOLE)) {
      return from.codePointAt(WHOLE.length()) == character;
    }
    return from.isEmpty()
        || (Hangul.isSyllable(character) && Hangul.letters(character).endsWith(from));
  }

  /** The last letters of the syllables that it fits; empty if it may fit another character. */
  public String lastLetters() {
    if (!from.startsWith(WHOLE)) {
      return from;
    }
    int character = from.codePointAt(WHOLE.length());
    return Hangul.isSyllable(character) ? Hangul.letters(character) : "";
  }

  /** Appends what the label makes of a character that it {@link #fits}. */
  void appendFirstPiece(int character, StringBuilder text) {
    if (from.isEmpty()) {
      text.appendCodePoint(character);
    } else if (from.startsWith(WHOLE)) {
      text.append(to);
    } else {
      char vowel = to.length() == 2 ? to.charAt(0) : Hangul.vowel(character);
      text.append(Hangul.syllable(Hangul.initial(character), vowel, to.charAt(to.length() - 1)));
    }
    text.append(pieces.get(0).form());
  }

  /** The label as one line of tab-separated fields, which {@link #parse} reads. */
  public String line() {
    StringBuilder line =
        new StringBuilder(from).append('\t').append(to).append(continues ? "\tI" : "\tB");
    for (Morph piece : pieces) {
      line.append('\t').append(piece.form()).append('\t').append(piece.tag());
    }
    return line.toString();
  }

  public static SyllableLabel parse(String line) {
    String[] fields = line.split("\t", -1);
    List<Morph> pieces = new ArrayList<>();
    for (int i = 3; i + 1 < fields.length; i += 2) {
      pieces.add(new Morph(fields[i], fields[i + 1]));
    }
    return new SyllableLabel(fields[0], fields[1], fields[2].equals("I"), List.copyOf(pieces));
  }

  /** The tags that some {@link #line}s hold, in their order. */
  public static Set<String> tags(List<String> lines) {
    Set<String> tags = new LinkedHashSet<>();
    for (String line : lines) {
      for (Morph piece : parse(line).pieces()) {
        tags.add(piece.tag());
      }
    }
    return tags;
  }
}
