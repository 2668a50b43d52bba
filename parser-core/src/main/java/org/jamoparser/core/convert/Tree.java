package org.jamoparser.core.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;
import org.jspecify.annotations.Nullable;

/** A sentence whose heads, labels and tags can be changed. */
final class Tree {
  final List<Node> nodes = new ArrayList<>();
  private final TreebankSentence source;

  Tree(TreebankSentence source) {
    this.source = source;
    source.words().forEach(word -> nodes.add(new Node(nodes.size(), word)));
    for (Node node : nodes) {
      node.head = node.word.head() == 0 ? node : nodes.get(node.word.head() - 1);
    }
  }

  /** All but the punctuation. */
  List<Node> words() {
    return nodes.stream().filter(node -> !node.is("PUNCT")).toList();
  }

  List<Node> children(Node head) {
    return children(head, child -> true);
  }

  /** In order. */
  List<Node> children(Node head, Predicate<Node> wanted) {
    return nodes.stream()
        .filter(node -> node.head.index == head.index && !node.isRoot() && wanted.test(node))
        .toList();
  }

  boolean hasChild(Node head, String labels) {
    return !children(head, child -> child.has(labels)).isEmpty();
  }

  /** The nearest word that is no punctuation, to the left (-1) or to the right (1). */
  @Nullable Node neighbour(Node node, int step) {
    for (int i = node.index + step; i >= 0 && i < nodes.size(); i += step) {
      if (!nodes.get(i).is("PUNCT")) {
        return nodes.get(i);
      }
    }
    return null;
  }

  /** The word that carries a phrase's ending: its last auxiliary, copula or particle, or itself. */
  Node end(Node head) {
    List<Node> after = children(head, child -> head.precedes(child) && child.has("aux cop case"));
    return after.isEmpty() ? head : after.get(after.size() - 1);
  }

  /** Hands a node's dependents to another node. */
  void moveChildren(Node from, Node to, Predicate<Node> wanted) {
    for (Node child : children(from, wanted)) {
      if (child.index != to.index) {
        child.head = to;
      }
    }
  }

  TreebankSentence sentence() {
    List<Word> words = new ArrayList<>();
    for (Node node : nodes) {
      Word old = node.word;
      int head = node.isRoot() ? 0 : node.head.index + 1;
      words.add(
          new Word(
              old.form(),
              old.lemma(),
              node.upos,
              old.xpos(),
              old.feats(),
              head,
              node.label,
              old.deps(),
              old.misc()));
    }
    return source.withWords(words).withoutEnhancedGraph();
  }
}
