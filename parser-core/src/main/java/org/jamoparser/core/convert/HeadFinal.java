package org.jamoparser.core.convert;

import java.util.List;

/**
 * Turns every arc between words to point right, as in KLUE: a head and its later dependents become
 * a chain. Punctuation goes with the word before it.
 */
final class HeadFinal {
  private HeadFinal() {}

  static void redraw(Tree tree) {
    FunctionWords.demotePunctuation(tree);
    // By a word's turn no earlier word heads a later one, so its own head follows it.
    for (Node node : tree.words()) {
      List<Node> later = tree.children(node, child -> node.precedes(child) && !child.is("PUNCT"));
      if (!later.isEmpty()) {
        Node next = later.get(0);
        tree.moveChildren(node, next, node::precedes);
        next.replace(node, next.label);
      }
    }
    for (Node mark : tree.nodes) {
      Node before = tree.neighbour(mark, -1);
      mark.head = mark.is("PUNCT") && before != null ? before : mark.head;
    }
  }
}
