package org.jamoparser.core.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Heads each noun phrase by its last noun, and each chain of clauses by its last predicate. */
final class LastHeads {
  /** The label of a word that was part of a noun phrase, until {@link Labels} has seen it. */
  static final String MEMBER = "compound";

  private LastHeads() {}

  static void promote(Tree tree) {
    setParenthesesApart(tree);
    for (Node node : tree.words()) {
      headNounPhrase(tree, node);
    }
    for (Node node : tree.words()) {
      headByRelationalNoun(tree, node);
    }
    for (Node node : tree.words()) {
      widenScope(tree, node);
      attachQuotation(tree, node);
      chainClauses(tree, node);
    }
  }

  /** What stands in parentheses explains the word before, and is no part of its phrase. */
  private static void setParenthesesApart(Tree tree) {
    Node opening = null;
    List<Node> inside = new ArrayList<>();
    for (Node node : tree.nodes) {
      if (node.form().equals("(")) {
        opening = node;
        inside.clear();
      } else if (node.form().equals(")") && opening != null) {
        makePhrases(tree, inside, opening);
        opening = null;
      } else if (opening != null && !node.is("PUNCT ADP AUX")) {
        inside.add(node);
      } else if (node.has("appos") && node.head.precedes(node)) {
        // GSD's other appositions are titles: a phrase's last noun, as in 영화 '괴물', or a list.
        boolean listed =
            tree.nodes.subList(node.head.index, node.index).stream()
                .anyMatch(word -> word.form().matches("[,와과]") || word.is("CCONJ"));
        node.label = listed ? "conj" : "flat";
      }
    }
  }

  /**
   * GSD hangs each word in parentheses on the word before them. Neighbours become one phrase; the
   * first phrase is an apposition, and any others are its conjuncts.
   */
  private static void makePhrases(Tree tree, List<Node> inside, Node opening) {
    Node first = null;
    Node phrase = null;
    for (Node word : inside) {
      Node before = tree.nodes.get(word.index - 1);
      phrase = before.form().matches("[,;:]") ? null : phrase;
      if (!word.head.precedes(opening) || (first != null && first.isUnder(word))) {
        continue;
      }
      if (phrase != null) {
        word.attach(phrase, "flat");
      } else {
        word.attach(first == null ? word.head : first, first == null ? "appos" : "conj");
        first = first == null ? word : first;
        phrase = word;
      }
    }
  }

  /** GSD hangs a phrase's later words on its first. Each now modifies the next. */
  private static void headNounPhrase(Tree tree, Node first) {
    List<Node> later =
        later(tree, first, child -> child.has("flat fixed nummod det amod nmod advmod compound"));
    if (later.isEmpty()) {
      return;
    }
    Node last = later.get(later.size() - 1);
    List<Node> members = new ArrayList<>(later);
    members.add(0, first);
    for (Node child : tree.children(first, child -> !later.contains(child))) {
      child.head =
          child.precedes(first) ? ownerOfModifier(child, first, last) : owner(child, members);
    }
    last.replace(first, MEMBER);
    for (int i = 0; i + 1 < members.size(); i++) {
      members.get(i).attach(members.get(i + 1), MEMBER);
    }
  }

  /** A determiner or a number is about the word beside it, and a predicate keeps its arguments. */
  private static Node ownerOfModifier(Node child, Node first, Node last) {
    boolean close = child.has("nummod") || child.label.equals("det") || child.label.equals(MEMBER);
    return close || (first.is("VERB ADJ") && first.hasTag("EC")) ? first : last;
  }

  /** What stands inside or after a phrase belongs to the member before it. */
  private static Node owner(Node child, List<Node> members) {
    Node owner = members.get(0);
    for (Node member : members) {
      owner = member.precedes(child) ? member : owner;
    }
    return owner;
  }

  /** GSD takes nouns such as 후, 때 and 등 for function words of what precedes them. */
  private static void headByRelationalNoun(Tree tree, Node node) {
    List<Node> later = later(tree, node, child -> !child.has("conj appos cc") && !child.is("SYM"));
    if (!later.isEmpty()) {
      Node noun = later.get(0);
      tree.moveChildren(node, noun, noun::precedes);
      noun.replace(node, MEMBER);
    }
  }

  /** In 사과와 붉은 배 등, 등 heads the whole list, and 붉은 is about 배. */
  private static void widenScope(Tree tree, Node node) {
    List<Node> members = tree.children(node, child -> child.has(MEMBER) && child.precedes(node));
    if (members.isEmpty() || !node.is("NOUN") || !Node.isAmong(node.first().form(), "등 사이 간")) {
      return;
    }
    Node last = members.get(members.size() - 1);
    tree.moveChildren(node, last, child -> child.precedes(last) && child.has("acl amod det cc"));
    Node first = node.head;
    if (node.has("conj") && first.precedes(last)) {
      tree.moveChildren(node, last, child -> child.precedes(last));
      last.attach(first, "conj");
      tree.moveChildren(first, node, node::precedes);
      node.replace(first, MEMBER);
    }
  }

  /** GSD hangs the clause of 빠졌다는 평가를 받았다 on the verb. Its ending makes it the noun's. */
  private static void attachQuotation(Tree tree, Node clause) {
    Node end = tree.end(clause);
    if (clause.has("ccomp")
        && (end.last().tag().equals("ETM") || end.form().matches("는|이?라는|이?란"))) {
      tree
          .children(
              clause.head,
              word -> end.precedes(word) && word.precedes(clause.head) && word.is("NOUN"))
          .stream()
          .findFirst()
          .ifPresent(noun -> clause.attach(noun, MEMBER));
    }
  }

  /**
   * A clause that ends in -고 or -며 is built like one in -어서: only the last has the mood. GSD calls
   * such clauses conj or advcl with no clear line between, so only alternatives stay conj.
   */
  private static void chainClauses(Tree tree, Node first) {
    List<Node> later = later(tree, first, child -> child.has("conj"));
    if (later.isEmpty()) {
      return;
    }
    Node next = later.get(0);
    Node end = tree.end(first);
    boolean clause = end.hasTag("EC") && (end.is("VERB ADJ AUX") || end.hasTag("VCP"));
    boolean clipped = first.morphemes.size() == 1 && next.is("VERB"); // 통합, 활용해
    if ((!clause && !clipped) || end.form().endsWith("거나") || tree.hasChild(next, "cc")) {
      return;
    }
    tree.moveChildren(first, next, child -> next.precedes(child) || child.hasTag("MAJ"));
    next.replace(first, "advcl");
  }

  /** The content words among a node's later dependents. */
  private static List<Node> later(Tree tree, Node head, Predicate<Node> wanted) {
    return tree.children(
        head, child -> head.precedes(child) && !child.is("PUNCT ADP AUX") && wanted.test(child));
  }
}
