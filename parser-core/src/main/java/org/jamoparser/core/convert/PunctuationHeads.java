package org.jamoparser.core.convert;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jamoparser.core.scheme.Punctuation;

/**
 * Attaches punctuation as the guidelines say: a pair to the head of what it encloses, a mark before
 * a conjunct to that conjunct, and any other to the phrase that it ends.
 */
final class PunctuationHeads {
  private static final String OPENING = "([{<〈《「『【“‘\"'`";
  private static final String CLOSING = ")]}>〉》」』】”’\"'`";

  private PunctuationHeads() {}

  static void assign(Tree tree) {
    if (tree.words().isEmpty()) {
      tree.nodes.forEach(node -> node.label = node.isRoot() ? "root" : "punct");
      return;
    }
    Deque<Node> open = new ArrayDeque<>();
    for (Node mark : tree.nodes) {
      if (!mark.is("PUNCT")) {
        continue;
      }
      mark.head = alone(tree, mark);
      int kind = open.isEmpty() ? -1 : OPENING.indexOf(open.getFirst().form().charAt(0));
      if (kind >= 0 && CLOSING.charAt(kind) == mark.form().charAt(0)) {
        enclose(tree, open.pop(), mark);
      } else if (OPENING.indexOf(mark.form().charAt(0)) >= 0) {
        open.push(mark);
      }
    }
    int[] heads = new int[tree.nodes.size()];
    boolean[] marks = new boolean[heads.length];
    for (Node node : tree.nodes) {
      heads[node.index] = node.isRoot() ? 0 : node.head.index + 1;
      marks[node.index] = node.is("PUNCT");
    }
    Punctuation.uncross(heads, marks);
    for (Node node : tree.nodes) {
      node.head = marks[node.index] ? tree.nodes.get(heads[node.index] - 1) : node.head;
    }
  }

  private static void enclose(Tree tree, Node opening, Node closing) {
    List<Node> inside = tree.nodes.subList(opening.index + 1, closing.index);
    for (Node node : inside) {
      boolean leaves = node.isRoot() || node.head.precedes(opening) || closing.precedes(node.head);
      if (leaves && !node.is("PUNCT")) {
        opening.head = node;
        closing.head = node;
      }
    }
  }

  private static Node alone(Tree tree, Node mark) {
    Node left = tree.neighbour(mark, -1);
    Node right = tree.neighbour(mark, 1);
    while (right != null && mark.precedes(right.head) && !right.isRoot()) {
      right = right.head;
    }
    if (right != null && (left == null || (right.has("conj appos") && !right.isRoot()))) {
      return right;
    }
    Node phrase = left == null ? mark.head : left;
    while (phrase.head.precedes(mark) && !phrase.isRoot()) {
      phrase = phrase.head;
    }
    return phrase;
  }
}
