package org.jamoparser.core.convert;

import java.util.List;
import java.util.regex.Pattern;

/** Makes leaves of punctuation, auxiliaries and stranded particles and copulas. */
final class FunctionWords {
  /** The end of a verb, a space, and the start of an auxiliary that this ending calls for. */
  private static final Pattern AUXILIARY =
      Pattern.compile(".*(지[는도만를가]? (않|못[하한할함합해했]|아니[하한할했]|말[고아라자])|고[는도만]? (있|싶|계[시신셨])).*");

  /** The same for those that are as often main verbs, and so need the tag VX too. */
  private static final Pattern TAGGED_AUXILIARY =
      Pattern.compile(".*((야|야만|기도|기는|기만|게|려|려고|고자|도록|곤) [하한할함합해했].*|[^고러서며면게지] [^하한할함합해했].*)");

  private FunctionWords() {}

  static void demotePunctuation(Tree tree) {
    if (tree.words().isEmpty()) {
      return;
    }
    for (Node node : tree.nodes) {
      if (node.is("PUNCT")) {
        makeLeaf(tree, node);
        node.label = "punct";
      }
    }
  }

  static void demote(Tree tree) {
    demotePunctuation(tree);
    for (Node node : tree.words()) {
      Node before = tree.neighbour(node, -1);
      if (before == null) {
        continue;
      }
      if (node.is("ADP AUX")) {
        attachToHost(tree, node, before, node.is("ADP") ? "case" : "cop");
      } else if (node.is("SYM") && before.index == node.index - 1 && before.is("NUM")) {
        headNumber(tree, node, before);
      } else if (isAuxiliary(node, before)) {
        attachToVerb(
            tree, node, before.is("AUX") && before.head.precedes(before) ? before.head : before);
      }
    }
  }

  /** Its dependents go to its head; or, if it is the root, to the first word among them. */
  private static void makeLeaf(Tree tree, Node node) {
    List<Node> children = tree.children(node);
    if (node.isRoot() && !children.isEmpty()) {
      children.stream()
          .filter(child -> !child.is("PUNCT"))
          .findFirst()
          .orElseGet(() -> tree.words().get(0))
          .replace(node, "dep");
    }
    tree.moveChildren(node, node.head, child -> true);
  }

  private static void attachToHost(Tree tree, Node node, Node before, String label) {
    Node host = node.head.precedes(node) ? node.head : before;
    while (host.is("ADP AUX") && host.head.precedes(host)) {
      host = host.head;
    }
    if (host.isUnder(node)) {
      // GSD made it the head of its phrase.
      while (host.head.index != node.index) {
        host = host.head;
      }
      host.replace(node, label);
    }
    // 서울(Seoul)에 marks 서울, and not what explains it.
    while (host.has("appos") && host.head.precedes(host)) {
      host = host.head;
    }
    tree.moveChildren(node, host, child -> true);
    node.attach(host, label);
  }

  /** 73.7 counts the %, as 세 counts 권. */
  private static void headNumber(Tree tree, Node unit, Node number) {
    if (number.isUnder(unit)) {
      number.label = number.isRoot() ? number.label : "nummod";
      return;
    }
    makeLeaf(tree, unit);
    tree.moveChildren(number, unit, child -> true);
    unit.replace(number, "nummod");
  }

  private static boolean isAuxiliary(Node node, Node before) {
    if (before.index != node.index - 1 || !node.is("VERB ADJ") || !before.is("VERB ADJ AUX")) {
      return false;
    }
    String pair = before.form() + " " + node.form();
    boolean tagged = node.first().tag().equals("VX") && !node.first().form().equals("되");
    boolean chained = node.has("flat aux") && node.head.precedes(node);
    boolean connected = !before.last().tag().equals("ETM");
    return AUXILIARY.matcher(pair).matches()
        || (tagged && connected && (chained || TAGGED_AUXILIARY.matcher(pair).matches()))
        || (chained && connected && node.first().form().equals("있"));
  }

  private static void attachToVerb(Tree tree, Node auxiliary, Node verb) {
    if (verb.isUnder(auxiliary)) {
      verb.replace(auxiliary, "aux");
    } else if (!auxiliary.isUnder(verb) && !verb.has("conj")) {
      // Its ending decided where the pair belongs, so the verb takes its arc.
      tree.moveChildren(auxiliary, verb, child -> true);
      verb.replace(auxiliary, "aux");
    }
    tree.moveChildren(auxiliary, verb, child -> true);
    auxiliary.attach(verb, "aux");
    auxiliary.upos = "AUX";
  }
}
