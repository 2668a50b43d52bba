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
      } else if (!node.is("PUNCT ADP AUX")) {
        inside.add(node);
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
      } else if (phrase != null) {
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
    boolean sharesSubject = !tree.hasChild(next, "nsubj csubj");
    tree.moveChildren(
        first,
        next,
        child ->
            next.precedes(child)
                || child.hasTag("MAJ")
                || (sharesSubject && child.has("nsubj") && child.last().tag().equals("JX")));
    next.replace(first, "advcl");
  }

  /** The content words among a node's later dependents. */
  private static List<Node> later(Tree tree, Node head, Predicate<Node> wanted) {
    return tree.children(
        head, child -> head.precedes(child) && !child.is("PUNCT ADP AUX") && wanted.test(child));
  }
}
