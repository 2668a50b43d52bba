package org.jamoparser.core.treebank;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jamoparser.core.decode.Cycles;

/** Properties of a sentence's heads. */
final class Trees {
  private Trees() {}

  /** Throws a {@link Fault} unless the sentence is one tree with one root. */
  static void require(TreebankSentence sentence, String file) {
    List<Word> words = sentence.words();
    int root = -1;
    for (int i = 0; i < words.size(); i++) {
      int head = words.get(i).head();
      if (head == Word.NO_HEAD || head > words.size()) {
        String found = head == Word.NO_HEAD ? "no head" : "head " + head;
        throw fault(sentence, file, i, "has " + found + "; expected 0 to " + words.size());
      }
      if (head == 0 && root >= 0) {
        throw fault(
            sentence, file, i, "is a second root, after word " + (root + 1) + "; expected one");
      }
      root = head == 0 ? i : root;
    }
    int looped = Cycles.find(sentence.heads());
    if (looped != Cycles.NONE) {
      throw fault(sentence, file, looped - 1, "is in a cycle: its heads lead back to it, not to 0");
    }
  }

  private static Fault fault(TreebankSentence sentence, String file, int word, String problem) {
    String name = "word " + (word + 1) + " '" + sentence.words().get(word).form() + "' ";
    return new Fault(file, sentence.lineOf(word), sentence.id(), name + problem);
  }

  /** Arcs that do not cross nest like brackets. The root sits at position 0. */
  static boolean isProjective(int[] heads) {
    record Arc(int left, int right) {}
    Arc[] arcs = new Arc[heads.length];
    Arrays.setAll(arcs, i -> new Arc(Math.min(i + 1, heads[i]), Math.max(i + 1, heads[i])));
    Arrays.sort(arcs, Comparator.comparingInt(Arc::left).thenComparingInt(arc -> -arc.right()));
    Deque<Arc> open = new ArrayDeque<>();
    for (Arc arc : arcs) {
      while (!open.isEmpty() && open.getFirst().right() <= arc.left()) {
        open.pop();
      }
      if (!open.isEmpty() && open.getFirst().right() < arc.right()) {
        return false;
      }
      open.push(arc);
    }
    return true;
  }
}
