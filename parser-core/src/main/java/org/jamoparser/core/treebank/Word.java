package org.jamoparser.core.treebank;

/**
 * The columns of one word line, as they were written; an empty one is {@code _}.
 *
 * @param head the one-based position of the head, 0 for the root, or {@link #NO_HEAD}
 */
public record Word(
    String form,
    String lemma,
    String upos,
    String xpos,
    String feats,
    int head,
    String label,
    String deps,
    String misc) {

  /** The value of a column that holds nothing. */
  public static final String EMPTY = "_";

  /** The head of a word that has not been parsed. */
  public static final int NO_HEAD = -1;

  /** Returns a word that has not been analysed. */
  public static Word bare(String form, String upos, String misc) {
    return new Word(form, EMPTY, upos, EMPTY, EMPTY, NO_HEAD, EMPTY, EMPTY, misc);
  }

  public Word withMisc(String other) {
    return new Word(form, lemma, upos, xpos, feats, head, label, deps, other);
  }

  Word withDeps(String other) {
    return new Word(form, lemma, upos, xpos, feats, head, label, other, misc);
  }

  /** The length of its columns of text. */
  int length() {
    return form.length()
        + lemma.length()
        + upos.length()
        + xpos.length()
        + feats.length()
        + label.length()
        + deps.length()
        + misc.length();
  }

  /** Returns false when MISC holds {@code SpaceAfter=No}. */
  public boolean spaceAfter() {
    return spaceAfter(misc);
  }

  static boolean spaceAfter(String misc) {
    return misc.equals(EMPTY) || !("|" + misc + "|").contains("|SpaceAfter=No|");
  }
}
