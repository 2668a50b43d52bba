package org.jamoparser.internal.engine;

import java.util.Arrays;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.scheme.TreeRules;

/**
 * The arc scores between the nodes of one sentence's tree, under a scheme's rules. A node is a
 * token, or a word of several: its anchor then chooses its head, and any of its tokens can be one.
 */
final class NodeScores implements SpanningTree.Scores {
  private final SpanningTree.Scores tokens;
  private final TreeRules rules;

  /** For each node, its anchor and the set of tags that this may have. */
  private final int[] anchors;

  private final int[] upos;

  /** For each token, its node, and room for its score. */
  private final int[] nodeOf;

  private final float[] tokenRow;

  /** {@code anchorOf} is {@link Tokens#anchors}, and {@code tokenUpos} has a set for each token. */
  NodeScores(SpanningTree.Scores tokens, int[] anchorOf, int[] tokenUpos, TreeRules rules) {
    this.tokens = tokens;
    this.rules = rules;
    nodeOf = new int[tokenUpos.length];
    int[] found = new int[nodeOf.length];
    int[] tags = new int[nodeOf.length];
    int node = -1;
    for (int token = 0; token < nodeOf.length; token++) {
      int anchor = anchorOf.length == 0 ? token : anchorOf[token];
      node += node < 0 || found[node] != anchor ? 1 : 0;
      found[node] = anchor;
      tags[node] = tokenUpos[anchor];
      nodeOf[token] = node;
    }
    anchors = Arrays.copyOf(found, node + 1);
    upos = Arrays.copyOf(tags, node + 1);
    tokenRow = new float[anchors.length == nodeOf.length ? 0 : nodeOf.length];
  }

  int size() {
    return anchors.length;
  }

  int token(int node) {
    return anchors[node];
  }

  @Override
  public void copyRow(int node, float[] row) {
    if (tokenRow.length == 0) {
      tokens.copyRow(node, row);
    } else {
      tokens.copyRow(anchors[node], tokenRow);
      Arrays.fill(row, 0, size(), -Float.MAX_VALUE);
      for (int token = 0; token < nodeOf.length; token++) {
        row[nodeOf[token]] = Math.max(row[nodeOf[token]], tokenRow[token]);
      }
      row[node] = tokenRow[anchors[node]];
    }
    rules.penalise(node, upos, row);
  }
}
