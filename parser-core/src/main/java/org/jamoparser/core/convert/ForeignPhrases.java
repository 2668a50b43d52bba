package org.jamoparser.core.convert;

import java.util.regex.Pattern;

/** Words in Latin letters have no Korean structure, so the first of a run heads it as flat. */
final class ForeignPhrases {
  private static final Pattern LATIN = Pattern.compile("\\p{IsLatin}[\\p{IsLatin}\\p{Punct}]*");

  private ForeignPhrases() {}

  static void flatten(Tree tree) {
    for (int end = tree.nodes.size() - 1; end > 0; end--) {
      Node head = tree.nodes.get(end);
      // A run that ends in a particle, as in Apple Watch를, is a Korean phrase.
      boolean foreign = LATIN.matcher(head.form()).matches();
      while (end > 0 && continuesRun(tree.nodes.get(end - 1), tree.nodes.get(end))) {
        Node word = tree.nodes.get(--end);
        if (foreign) {
          tree.moveChildren(head, word, child -> true);
          word.replace(head, "flat");
          head = word;
        }
      }
    }
  }

  private static boolean continuesRun(Node word, Node next) {
    return word.has("compound")
        && word.head.index == next.index
        && LATIN.matcher(word.form()).matches()
        && LATIN.matcher(next.form()).lookingAt();
  }
}
