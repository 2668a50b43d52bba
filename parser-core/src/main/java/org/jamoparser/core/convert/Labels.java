package org.jamoparser.core.convert;

import java.util.List;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.scheme.Relation;

/** Labels each arc by its dependent's class and ending and its head's class. GSD's roles stay. */
final class Labels {
  private static final String NOMINAL = "NOUN PROPN PRON NUM SYM X";

  /** The endings after which the next clause has the same topic. */
  private static final String CHAINING = "고 며 으며 면서 으면서 아 어 여";

  private Labels() {}

  static void assign(Tree tree) {
    for (Node node : tree.words()) {
      if (!node.is("ADP AUX")) {
        node.label = node.isRoot() ? "root" : label(tree, node);
      }
    }
    for (Node node : tree.words()) {
      while (!node.isRoot() && !Relation.of(node.head.label).canHead(Relation.of(node.label))) {
        node.head = node.head.head;
        node.label = node.has("conj appos") ? label(tree, node) : node.label;
      }
    }
    for (Node node : tree.words()) {
      raiseTopic(tree, node);
    }
    for (Node node : tree.words()) {
      keepOne(tree.children(node, child -> child.has("nsubj csubj")), "nsubj:outer");
      keepOne(tree.children(node, child -> child.has("obj")), "obl");
      if (node.is("NOUN PROPN PRON") && node.has("nsubj obj iobj obl nmod")) {
        tree.children(node, child -> child.has("obl")).forEach(child -> child.label = "nmod");
      }
    }
  }

  /** A topic that a chain of clauses shares is the subject of the last. */
  private static void raiseTopic(Tree tree, Node clause) {
    boolean chained =
        clause.head.word.label().equals("conj")
            || Node.isAmong(tree.end(clause).last().form(), CHAINING);
    if (clause.has("advcl")
        && chained
        && isPredicate(tree, clause.head)
        && !tree.hasChild(clause.head, "nsubj csubj")) {
      tree
          .children(clause, child -> child.has("nsubj") && tree.end(child).form().matches(".*[은는]"))
          .stream()
          .findFirst()
          .ifPresent(topic -> topic.head = clause.head);
    }
  }

  /** The one nearest to a final predicate keeps the role. */
  private static void keepOne(List<Node> rivals, String otherwise) {
    for (int i = 0; i + 1 < rivals.size(); i++) {
      rivals.get(i).label = otherwise;
    }
  }

  private static String label(Tree tree, Node node) {
    if (node.head.precedes(node)) {
      return node.has("conj appos") ? node.label : node.is("CCONJ") ? "cc" : "discourse";
    }
    return switch (node.upos) {
      case "CCONJ" -> "cc";
      case "INTJ" -> "discourse";
      case "DET" -> "det";
      case "ADV" -> node.has("nsubj obj") && node.morphemes.size() > 1 ? node.label : "advmod";
      default -> isClause(tree, node) ? ofClause(tree, node) : ofNominal(tree, node);
    };
  }

  private static boolean isClause(Tree tree, Node node) {
    boolean copula = node.hasTag("VCP") && !Node.isAmong(node.word.upos(), "NOUN PROPN");
    boolean quoted = node.has("ccomp") && tree.end(node).form().endsWith("고");
    return node.is("VERB ADJ") || copula || quoted || tree.hasChild(node, "cop");
  }

  private static String ofClause(Tree tree, Node node) {
    Node end = tree.end(node);
    String ending = end.last().tag();
    boolean underNoun = node.head.is(NOMINAL);
    boolean adnominal =
        ending.equals("ETM")
            || ending.equals("MM")
            || (end.is("ADP") && end.form().matches("는|이?란"));
    if (adnominal || (underNoun && node.has("acl amod"))) {
      boolean simple = node.is("ADJ") && !tree.hasChild(node, "nsubj csubj");
      boolean quoted = end.form().matches(".*[다라자냐]는|는|이?란");
      if (simple && !quoted && (node.has("amod acl") || node.label.equals(LastHeads.MEMBER))) {
        return "amod";
      }
      return node.has("acl amod") && !quoted
          ? "acl:relcl"
          : !underNoun && node.has("ccomp advcl") ? node.label : "acl";
    } else if (node.has("nsubj csubj")) {
      return "csubj";
    } else if (end.hasTag("ETN") && !node.has("ccomp advcl")) {
      // A verb in -기 or -음 takes a noun's particles, and yet heads a clause.
      return node.has("obj")
          ? "ccomp"
          : isPredicate(tree, node.head) && !underNoun ? "advcl" : "acl";
    } else if (node.has("ccomp obj") || (end.form().matches(".*[다라자냐]고|고") && !node.has("advcl"))) {
      return "ccomp";
    } else if (node.is("ADJ") && node.has("advmod") && !tree.hasChild(node, "nsubj csubj")) {
      return "advmod";
    }
    return isPredicate(tree, node.head) || node.has("advcl") ? "advcl" : "acl";
  }

  private static String ofNominal(Tree tree, Node node) {
    Node head = node.head;
    Node end = tree.end(node);
    String particle = Sejong.isParticle(end.last().tag()) ? end.last().tag() : "";
    boolean member = node.label.equals(LastHeads.MEMBER);
    boolean beside = head.index == end.index + 1;
    if (node.has("nsubj csubj")) {
      boolean complement =
          beside && Node.isAmong(head.first().form(), "되 아니") && Node.isAmong(particle, "JKC JKS");
      return complement ? "xcomp" : node.has("csubj") ? "nsubj" : node.label;
    } else if (node.has("obj iobj ccomp")) {
      return node.label;
    } else if (particle.equals("JKG") || (node.is("PRON") && node.label.equals("det:poss"))) {
      return "nmod:poss";
    } else if (node.is("NUM") && particle.isEmpty() && head.is(NOMINAL) && beside) {
      return "nummod";
    } else if (node.has("nummod")
        && head.is(NOMINAL)
        && node.is("NUM NOUN")
        && Node.isAmong(node.first().tag(), "SN NR MM")) {
      return "nummod";
    } else if (head.is(NOMINAL)
        && (member || !isPredicate(tree, head) || node.has("det amod acl"))) {
      boolean bare = particle.isEmpty() && !end.is("ADP");
      return bare && (member || beside) ? "compound" : "nmod";
    } else if (member && particle.isEmpty() && beside && head.is("VERB ADJ")) {
      return "compound";
    } else if (node.has("advcl") && tree.hasChild(node, "nsubj obj")) {
      return "advcl";
    }
    return switch (particle) {
      case "JKS" -> "nsubj";
      case "JKO" -> "obj";
      default -> "obl";
    };
  }

  private static boolean isPredicate(Tree tree, Node node) {
    return node.is("VERB ADJ ADV")
        || node.hasTag("VCP")
        || tree.hasChild(node, "cop nsubj csubj obj");
  }
}
