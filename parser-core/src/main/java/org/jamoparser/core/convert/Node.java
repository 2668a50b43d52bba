package org.jamoparser.core.convert;

import java.util.List;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.treebank.Word;

/** A word of a tree that is being redrawn. */
final class Node {
  final int index;

  /** As the treebank has it. */
  final Word word;

  /** At least one. Where the treebank gives no forms, each has the word's. */
  final List<Morph> morphemes;

  /** The root is its own head. */
  Node head = this;

  String label;
  String upos;

  Node(int index, Word word) {
    this.index = index;
    this.word = word;
    label = word.label();
    upos = word.upos();
    List<Morph> split = MorphemeColumns.split(word.lemma(), word.xpos());
    morphemes =
        split.isEmpty()
            ? List.of(word.xpos().split("\\+", -1)).stream()
                .map(tag -> new Morph(word.form(), tag.isEmpty() ? Word.EMPTY : tag))
                .toList()
            : split;
  }

  String form() {
    return word.form();
  }

  Morph first() {
    return morphemes.get(0);
  }

  Morph last() {
    return morphemes.get(morphemes.size() - 1);
  }

  boolean hasTag(String tag) {
    return morphemes.stream().anyMatch(morph -> morph.tag().equals(tag));
  }

  /** Whether its UPOS is one of these, given with spaces between. */
  boolean is(String tags) {
    return isAmong(upos, tags);
  }

  /** The same for its label, without the subtype. */
  boolean has(String labels) {
    return isAmong(label.split(":", 2)[0], labels);
  }

  static boolean isAmong(String item, String list) {
    return (" " + list + " ").contains(" " + item + " ");
  }

  boolean isRoot() {
    return head.index == index;
  }

  boolean precedes(Node other) {
    return index < other.index;
  }

  /** Whether it is this node or an ancestor of it. */
  boolean isUnder(Node other) {
    Node node = this;
    while (node.index != other.index && !node.isRoot()) {
      node = node.head;
    }
    return node.index == other.index;
  }

  void attach(Node parent, String relation) {
    head = parent;
    label = relation;
  }

  /** Takes the head and the label of an ancestor, which becomes its dependent. */
  void replace(Node ancestor, String relation) {
    attach(ancestor.isRoot() ? this : ancestor.head, ancestor.label);
    ancestor.attach(this, relation);
  }
}
