package org.jamoparser.core.scheme;

import static org.jamoparser.core.morph.UposClasses.bits;

import java.util.Set;

/**
 * What Universal Dependencies asks of a word that has some label. These are the checks of the
 * official validator's level 3; beyond them, a function word never has a content word's label.
 *
 * @param type the label without its subtype
 * @param upos the set of tags that the word may have
 * @param follows whether it must follow its head
 * @param role a bit that no sibling may share: a head has one subject and one object
 * @param children the types that its own dependents may have; empty for any
 */
public record Relation(String type, int upos, boolean follows, int role, Set<String> children) {
  private static final int ANY = ~bits("PUNCT");
  private static final int CONTENT = ANY & ~bits("ADP PART AUX");
  private static final int NOMINAL = bits("NOUN PROPN PRON");
  private static final int SUBJECT = 1;
  private static final int OBJECT = 2;

  private static final Set<String> FOLLOWING = words("conj fixed flat goeswith appos");
  private static final Set<String> ARGUMENTS =
      words("nsubj obj iobj obl vocative dislocated expl nmod");

  public static Relation of(String label) {
    String type = label.split(":", 2)[0];
    boolean subject = type.endsWith("subj") && !label.endsWith(":outer");
    int role = subject ? SUBJECT : type.equals("obj") ? OBJECT : 0;
    return new Relation(type, upos(type), FOLLOWING.contains(type), role, children(type));
  }

  private static int upos(String type) {
    return switch (type) {
      case "punct" -> ~ANY;
      case "aux", "cop" -> bits("AUX");
      case "case" -> bits("ADP PART");
      case "mark" -> bits("ADP PART SCONJ");
      case "cc" -> bits("CCONJ ADP ADV SYM");
      case "det", "expl" -> bits("DET PRON");
      case "nummod" -> bits("NUM NOUN SYM");
      case "advmod" -> bits("ADV ADJ CCONJ DET PART");
      case "obl" -> CONTENT & ~bits("ADV CCONJ");
      case "fixed" -> ANY & ~bits("PROPN");
      case "dep", "discourse", "goeswith", "reparandum" -> ANY;
      default -> CONTENT;
    };
  }

  private static Set<String> children(String type) {
    return switch (type) {
      case "punct" -> words("punct");
      case "cc", "fixed" -> words("goeswith reparandum conj punct");
      case "aux", "cop", "case", "mark", "clf" -> words("goeswith fixed reparandum conj cc punct");
      case "det" -> words("det case advmod goeswith fixed flat compound reparandum conj cc punct");
      default -> Set.of();
    };
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }

  /**
   * Whether a word of this relation can head such a child. If not, its own head takes the child.
   */
  public boolean canHead(Relation child) {
    return children.isEmpty() || children.contains(child.type);
  }

  /** Whether this is wrong under such a head: a noun that is no predicate has no obliques. */
  public boolean isBarredUnder(Relation head, int headUpos) {
    return (headUpos & NOMINAL) != 0 && type.equals("obl") && ARGUMENTS.contains(head.type);
  }
}
