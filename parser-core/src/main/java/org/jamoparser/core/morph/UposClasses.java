package org.jamoparser.core.morph;

import java.util.List;

/** Which universal parts of speech agree with a word's Sejong-tagged morphemes. */
public final class UposClasses {
  private static final List<String> NAMES =
      List.of(
          "NOUN PROPN PRON NUM VERB ADJ AUX DET ADV CCONJ SCONJ INTJ ADP PART PUNCT SYM X"
              .split(" "));

  private static final int NOUN = bit("NOUN");
  private static final int PROPN = bit("PROPN");
  private static final int PRON = bit("PRON");
  private static final int NUM = bit("NUM");
  private static final int VERB = bit("VERB");
  private static final int ADJ = bit("ADJ");
  private static final int AUX = bit("AUX");
  private static final int DET = bit("DET");
  private static final int ADV = bit("ADV");
  private static final int CONJUNCTION = bit("CCONJ") | bit("SCONJ");
  private static final int INTJ = bit("INTJ");
  private static final int ADP = bit("ADP");
  private static final int PART = bit("PART");
  private static final int PUNCT = bit("PUNCT");
  private static final int SYM = bit("SYM");
  private static final int OTHER = bit("X");

  private UposClasses() {}

  /** A set of tags has this bit for each; 0 for a tag that is not universal. */
  public static int bit(String upos) {
    return NAMES.contains(upos) ? 1 << NAMES.indexOf(upos) : 0;
  }

  /** The set of tags that a word may have. */
  public static int of(List<Morph> word) {
    int content = 0;
    int function = 0;
    int signs = 0;
    boolean predicate = false;
    for (Morph morph : word) {
      String tag = morph.tag();
      if (Sejong.isSign(tag)) {
        signs |=
            tag.equals("SW") ? SYM | punctuation(morph) : tag.equals("SO") ? SYM | PUNCT : PUNCT;
      } else if (Sejong.isPredicate(tag)) {
        content = ofPredicate(tag, content, predicate);
        predicate = true;
      } else if (tag.equals("ETN")) {
        content |= NOUN;
      } else if (Sejong.isEnding(tag) || Sejong.isParticle(tag)) {
        // GSD counts 학교에 and 빠르게 as adverbs.
        boolean adverbial = tag.equals("JKB") || (morph.form().equals("게") && (content & ADJ) != 0);
        content |= adverbial && content != 0 ? ADV : 0;
        function |= ADP | PART | (tag.equals("JC") ? CONJUNCTION : 0);
      } else {
        content |= ofOther(tag);
      }
    }
    return content != 0 ? content : function != 0 ? function : signs;
  }

  /** The set for a word that the user has listed under this tag. */
  public static int ofEntry(String tag) {
    return switch (tag) {
      case "NNP" -> PROPN;
      case "NNG" -> NOUN;
      default -> Sejong.TAGS.contains(tag) ? of(List.of(new Morph(tag, tag))) : 0;
    };
  }

  /** What stands before a word's first predicate is only its base or its modifier. */
  private static int ofPredicate(String tag, int before, boolean second) {
    int kept = second ? before : 0;
    return switch (tag) {
      case "VV", "XSV" -> kept | VERB;
      case "VX" -> second ? kept | VERB : AUX | VERB | ADJ;
      case Sejong.COPULA -> before | VERB | ADJ | (before == 0 ? AUX : 0);
      default -> kept | ADJ;
    };
  }

  private static int ofOther(String tag) {
    return switch (tag) {
      case "NNP" -> PROPN | NOUN;
      case "NNB" -> NOUN | ADP;
      case "NP" -> PRON;
      case "NR", "SN" -> NUM;
      case "SL", "SH" -> NOUN | PROPN | OTHER;
      case "MM" -> DET | NUM | ADJ;
      case "MAG" -> ADV;
      case "MAJ" -> ADV | CONJUNCTION;
      case "IC" -> INTJ;
      default -> NOUN;
    };
  }

  /** Signs such as % and & are punctuation to Unicode, and treebanks differ. */
  private static int punctuation(Morph sign) {
    return Character.getType(sign.form().codePointAt(0)) == Character.OTHER_PUNCTUATION ? PUNCT : 0;
  }
}
