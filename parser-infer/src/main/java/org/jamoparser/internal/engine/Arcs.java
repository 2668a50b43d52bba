package org.jamoparser.internal.engine;

import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.scheme.Scheme;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.internal.cpu.Arena;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Softmax;
import org.jspecify.annotations.Nullable;

/**
 * The trees of a batch, an entry a token, from either decoder. Where tokens form words, only the
 * entries of their anchors count.
 *
 * @param labelScores [tokens × labels]; null from a transition model
 */
record Arcs(int[] heads, int[] labels, float[] confidences, @Nullable CpuMatrix labelScores) {
  /** {@code upos} has the set of tags that each token may have. */
  static Arcs decode(ForwardPass pass, Scheme scheme, List<Tokens> sentences, int[] upos) {
    Sequences split = pass.batch().sentences();
    Tagset tagset = scheme.tagset();
    Arcs arcs =
        new Arcs(new int[split.rows()], new int[split.rows()], new float[split.rows()], null);
    List<ArcHybrid> states = pass.walk(tagset);
    if (states != null) {
      for (int s = 0; s < split.count(); s++) {
        System.arraycopy(states.get(s).heads(), 0, arcs.heads(), split.start(s), split.length(s));
        System.arraycopy(states.get(s).labels(), 0, arcs.labels(), split.start(s), split.length(s));
      }
      Arrays.fill(arcs.confidences(), Float.NaN);
      return arcs;
    }
    Arena.Mark mark = pass.ops().mark();
    List<SpanningTree.Scores> scores = pass.arcRows();
    for (int s = 0; s < split.count(); s++) {
      int[] own = Arrays.copyOfRange(upos, split.start(s), split.start(s + 1));
      var nodes = new NodeScores(scores.get(s), sentences.get(s).anchors(), own, scheme.rules());
      arcs.attach(nodes, split.start(s), scheme, pass);
    }
    pass.ops().release(mark);
    return arcs.label(pass.labels(arcs.heads()), tagset);
  }

  /** Fills in one sentence's heads and their confidences. */
  private void attach(NodeScores nodes, int first, Scheme scheme, ForwardPass pass) {
    int n = nodes.size();
    int[] tree = SpanningTree.decode(nodes, n);
    float[] row = new float[n];
    for (int node = 0; node < n; node++) {
      nodes.copyRow(node, row);
      Softmax.apply(pass.ops().kernels(), row, 0, n);
      int token = first + nodes.token(node);
      heads[token] = tree[node] == 0 ? 0 : nodes.token(tree[node] - 1) + 1;
      confidences[token] = scheme.calibration().apply(row[Pairs.column(node, tree[node])]);
    }
  }

  private Arcs label(CpuMatrix scores, Tagset tagset) {
    int inside = tagset.labels().indexOf(Scheme.INSIDE_WORD);
    for (int token = 0; token < labels.length; token++) {
      int best = -1;
      int row = scores.at(token);
      for (int label = 0; label < scores.columns(); label++) {
        if ((best < 0 || scores.data[row + label] > scores.data[row + best])
            && label != inside
            && tagset.allows(label, heads[token] == 0)) {
          best = label;
        }
      }
      labels[token] = Math.max(0, best);
    }
    return new Arcs(heads, labels, confidences, scores);
  }
}
