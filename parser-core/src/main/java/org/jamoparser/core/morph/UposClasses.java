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

  /** The set of these tags, given with spaces between. */
  public static int bits(String tags) {
    int set = 0;
    for (String tag : tags.split(" ", -1)) {
      set |= bit(tag);
    }
    return set;
  }

  /**
   * The tags that a word may have under UD's guidelines. Its stem decides: 학교에 and 학생이다 are nouns,
   * and 빠르게 is an adjective.
   */
  public static int byGuidelines(List<Morph> word) {
    int allowed = 0;
    String before = "";
    for (Morph morph : word) {
      String tag = morph.tag();
      boolean adjectival = before.equals("적") && allowed != 0;
      // 였다 alone is a copula that has fused with its ending.
      if (tag.equals(Sejong.COPULA) || (allowed == 0 && tag.equals("EP"))) {
        allowed = allowed == 0 ? AUX : adjectival ? ADJ : allowed;
      } else if (Sejong.isPredicate(tag)) {
        allowed = ofPredicate(tag, allowed, allowed != 0 && (allowed & ~(VERB | ADJ | AUX)) == 0);
      } else if (tag.equals("XSN") || tag.equals("XPN")) {
        allowed = (allowed & (NOUN | PROPN | PRON)) == 0 ? NOUN : allowed;
      } else if (!Sejong.isSign(tag) && !Sejong.isEnding(tag) && !Sejong.isParticle(tag)) {
        allowed = tag.equals("NNP") ? PROPN : ofOther(tag) & ~ADP;
        allowed |= morph.form().equals("및") ? CONJUNCTION : 0;
      }
      before = morph.form();
    }
    return allowed == 0 ? of(word) & ~CONJUNCTION : allowed;
  }

  /** The likeliest of {@link #byGuidelines}, for a word that no layer tags. */
  public static String usual(List<Morph> word) {
    int allowed = byGuidelines(word);
    for (int first : new int[] {PUNCT, AUX, DET, allowed}) {
      if ((allowed & first) != 0) {
        return NAMES.get(Integer.numberOfTrailingZeros(allowed & first));
      }
    }
    return "X";
  }

  /**
   * {@link #of}, and the tags by which GSD names a word's use: 22일까지 and 당시 as adverbs, 후 as a
   * postposition, 경제적 as an adjective, and Chinese characters as symbols.
   */
  public static int inGsd(List<Morph> word) {
    int allowed = of(word);
    boolean inflected = false;
    for (Morph morph : word) {
      inflected |= Sejong.isPredicate(morph.tag());
      allowed |=
          switch (morph.tag()) {
            case "SH" -> SYM;
            case "XSN" -> morph.form().equals("적") ? ADJ : 0;
            case "EC" -> morph.form().equals("게") ? ADV : 0;
            case "MAG" -> morph.form().equals("및") ? CONJUNCTION : 0;
            default -> 0;
          };
    }
    boolean nominal = !inflected && (allowed & (NOUN | PRON | NUM)) != 0;
    return nominal ? allowed | ADV | ADP | NOUN : allowed;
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
