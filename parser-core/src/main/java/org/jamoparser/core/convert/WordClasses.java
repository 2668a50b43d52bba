package org.jamoparser.core.convert;

import java.util.List;
import java.util.regex.Pattern;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.morph.UposClasses;

/**
 * Tags each word by its stem, whatever its particles and endings. GSD's morphemes came from an
 * analyser, so where they contradict its UPOS about a word's being a predicate, the UPOS wins.
 */
final class WordClasses {
  /** What can be stranded after a bracket, a quotation mark or a sign. */
  private static final Pattern PARTICLE =
      Pattern.compile(
          "(이|가|은|는|을|를|의|에|에서|에게|으?로|으?로서|와|과|이?나|도|만|부터|까지|보다|처럼|이?라?고|이?란|며|면서)"
              + "(은|는|도|의|부터)?");

  private static final Pattern COPULA =
      Pattern.compile("(이(?=[다며고자었어라지기]).*|였.+|인|인데|입니다|다|라는|라며|라면서)");

  /** Marks that may open a quotation. */
  private static final Pattern OPENING = Pattern.compile("[\\p{Ps}\\p{Pi}\"'`<]");

  /** Sejong's determiners that name a quality. The others point or count. */
  private static final String QUALITIES = "새 헌 옛 오랜";

  /** Adverbs in everyday use that the analyser took for nouns. */
  private static final String ADVERBS = "진짜 완전 정말 제일 보통 사실 직접 계속 약간 전부 모두 조금 우선 일단";

  private WordClasses() {}

  static void assign(Tree tree) {
    for (Node node : tree.nodes) {
      node.upos = isSign(node) ? ofSign(node) : ofWord(node, isStranded(tree, node));
    }
  }

  /** Whether only signs part it from the word before. An opening mark has a space before it. */
  private static boolean isStranded(Tree tree, Node node) {
    for (int i = node.index - 1; i >= 0 && !tree.nodes.get(i).word.spaceAfter(); i--) {
      Node before = tree.nodes.get(i);
      if (!isSign(before) || !OPENING.matcher(before.form()).matches()) {
        return isSign(tree.nodes.get(node.index - 1));
      }
    }
    return false;
  }

  private static boolean isSign(Node node) {
    return node.form().codePoints().noneMatch(Character::isLetterOrDigit)
        || (node.form().matches("[ㄱ-ㅣ]+") && !node.form().equals("ㆍ"));
  }

  private static String ofSign(Node node) {
    int c = node.form().codePointAt(0);
    int type = Character.getType(c);
    boolean symbol =
        "%％+^=".indexOf(c) >= 0
            || type == Character.OTHER_SYMBOL
            || type == Character.CURRENCY_SYMBOL
            || Character.isLetter(c);
    return symbol ? "SYM" : "PUNCT";
  }

  private static String ofWord(Node node, boolean stranded) {
    List<Morph> morphemes = node.morphemes;
    if (node.form().equals("ㆍ")) {
      return "PUNCT";
    } else if (node.index > 0) {
      if (stranded && PARTICLE.matcher(node.form()).matches()) {
        return "ADP";
      } else if (stranded && COPULA.matcher(node.form()).matches()) {
        return "AUX";
      } else if (node.has("cop") && node.head.precedes(node)) {
        return "AUX";
      } else if (morphemes.stream().allMatch(morph -> Sejong.isParticle(morph.tag()))
          && node.is("ADP PART CCONJ")) {
        return "ADP";
      }
    }
    if (node.is("CCONJ DET INTJ")) {
      return node.upos;
    } else if (node.is("ADV") && Node.isAmong(node.form(), ADVERBS)) {
      return "ADV";
    }
    String byStem = UposClasses.usual(morphemes);
    boolean inflected = morphemes.stream().anyMatch(morph -> Sejong.isEnding(morph.tag()));
    if (node.is("NOUN PROPN PRON NUM") && inflected && !node.hasTag("ETN")) {
      return node.upos;
    } else if (node.is("VERB AUX") && !inflected) {
      return node.last().tag().equals("MAG") ? "ADV" : node.hasTag("NNG") ? "NOUN" : "VERB";
    } else if (byStem.equals("DET")) {
      return node.is("NUM") || (node.is("ADJ") && Node.isAmong(node.form(), QUALITIES))
          ? node.upos
          : "DET";
    } else if (byStem.equals("AUX")) {
      return "VERB"; // Until its main verb is found.
    } else if (node.is("PRON PROPN") && byStem.equals("NOUN")) {
      return node.upos;
    }
    return Node.isAmong(byStem, "PUNCT SYM ADP") ? "NOUN" : byStem;
  }
}
