package org.jamoparser.internal.engine;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jamoparser.core.scheme.Punctuation;
import org.jamoparser.core.scheme.Relation;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jspecify.annotations.Nullable;

/**
 * Makes a tree obey each label's {@link Relation}. From the root down, every word takes the best
 * pair of label and tag that is legal where it stands. Safe to share between threads.
 */
final class UniversalLabels {
  private final Tagset tagset;
  private final Relation[] relations;
  private final int[] uposBits;

  UniversalLabels(Tagset tagset, int[] uposBits) {
    this.tagset = tagset;
    this.uposBits = uposBits;
    relations = new Relation[tagset.labels().size()];
    for (int label = 0; label < relations.length; label++) {
      relations[label] = Relation.of(tagset.labels().get(label));
    }
  }

  /**
   * Changes one sentence's heads, labels and tags in place, where the best are not legal. A moved
   * arc keeps its confidence, since the head that the network chose leads to the new one.
   *
   * @param upos [tokens × tags], or null if the scheme has none
   * @param allowed for each token, the set of tags that its morphemes allow; empty for any
   */
  void enforce(Arcs arcs, @Nullable CpuMatrix upos, int[] allowed, int[] tags, int from, int to) {
    new Sentence(arcs, upos, allowed, tags, from, to).enforce();
  }

  /** Words count from 0 in {@link #heads} and {@link #roles}, and from {@link #first} elsewhere. */
  private final class Sentence {
    private final Arcs arcs;
    private final @Nullable CpuMatrix upos;
    private final int[] allowed;
    private final int[] tags;
    private final int first;
    private final int[] heads;

    /** For each word, the roles that its dependents have taken. */
    private final int[] roles;

    Sentence(Arcs arcs, @Nullable CpuMatrix upos, int[] allowed, int[] tags, int from, int to) {
      this.arcs = arcs;
      this.upos = upos;
      this.allowed = allowed;
      this.tags = tags;
      first = from;
      heads = Arrays.copyOfRange(arcs.heads(), from, to);
      roles = new int[heads.length];
    }

    void enforce() {
      boolean[] marks = new boolean[heads.length];
      for (int word : topDown()) {
        choose(word);
        while (heads[word] != 0 && !relation(heads[word] - 1).canHead(relation(word))) {
          int above = heads[heads[word] - 1];
          if (above == 0) {
            break;
          }
          heads[word] = above;
          choose(word);
        }
        if (heads[word] != 0) {
          roles[heads[word] - 1] |= relation(word).role();
          marks[word] = relation(word).type().equals("punct");
        }
      }
      Punctuation.uncross(heads, marks);
      System.arraycopy(heads, 0, arcs.heads(), first, heads.length);
    }

    /** Heads before their dependents, and later siblings, which are nearer a final verb, first. */
    private int[] topDown() {
      int[] lastChild = new int[heads.length + 1];
      int[] sibling = new int[heads.length + 1];
      for (int id = 1; id <= heads.length; id++) {
        sibling[id] = lastChild[heads[id - 1]];
        lastChild[heads[id - 1]] = id;
      }
      int[] order = new int[heads.length];
      for (int done = -1, count = 0; count < order.length; done++) {
        for (int id = lastChild[done < 0 ? 0 : order[done] + 1]; id != 0; id = sibling[id]) {
          order[count++] = id - 1;
        }
      }
      return order;
    }

    private Relation relation(int word) {
      return relations[arcs.labels()[first + word]];
    }

    /** Leaves a word as it is if that is legal, as it mostly is, or if nothing else would be. */
    private void choose(int word) {
      int token = first + word;
      if (isLegal(word, arcs.labels()[token], tags[token])) {
        return;
      }
      CpuMatrix labels = requireNonNull(arcs.labelScores());
      float best = Float.NEGATIVE_INFINITY;
      int usual = tags[token];
      for (int tag = 0; tag < Math.max(1, uposBits.length); tag++) {
        if (tag != usual && allowed[token] != 0 && (uposBits[tag] & allowed[token]) == 0) {
          continue;
        }
        float tagScore = upos == null ? 0 : upos.data[upos.at(token) + tag];
        for (int label = 0; label < relations.length; label++) {
          float score = tagScore + labels.data[labels.at(token) + label];
          if (score > best && isLegal(word, label, tag)) {
            best = score;
            arcs.labels()[token] = label;
            tags[token] = tag;
          }
        }
      }
    }

    private boolean isLegal(int word, int label, int tag) {
      Relation relation = relations[label];
      int head = heads[word] - 1;
      if (!tagset.allows(label, head < 0) || (upos != null && (relation.upos() & bit(tag)) == 0)) {
        return false;
      }
      return head < 0
          || ((head < word || !relation.follows())
              && (roles[head] & relation.role()) == 0
              && !relation.isBarredUnder(relation(head), bit(tags[first + head])));
    }

    private int bit(int tag) {
      return upos == null ? 0 : uposBits[tag];
    }
  }
}
