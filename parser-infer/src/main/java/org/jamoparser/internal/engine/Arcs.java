package org.jamoparser.internal.engine;

import java.util.Arrays;
import java.util.List;
import org.jamoparser.core.decode.ArcHybrid;
import org.jamoparser.core.decode.SpanningTree;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Sequences;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.internal.cpu.Arena;
import org.jamoparser.internal.cpu.CpuMatrix;
import org.jamoparser.internal.cpu.Softmax;

/** The trees of a batch, an entry a token, from either decoder. */
record Arcs(int[] heads, int[] labels, float[] confidences) {
  static Arcs decode(ForwardPass pass, Tagset tagset) {
    Sequences split = pass.batch().sentences();
    Arcs arcs = new Arcs(new int[split.rows()], new int[split.rows()], new float[split.rows()]);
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
    arcs.attach(pass);
    pass.ops().release(mark);
    CpuMatrix labels = pass.labels(arcs.heads());
    for (int token = 0; token < split.rows(); token++) {
      boolean fixed = arcs.heads()[token] == 0 && tagset.rootLabel() != Vocabulary.ABSENT;
      arcs.labels()[token] = fixed ? tagset.rootLabel() : labels.best(token, tagset.rootLabel());
    }
    pass.ops().release(mark);
    return arcs;
  }

  /** Fills in the heads and their confidences. */
  private void attach(ForwardPass pass) {
    Sequences split = pass.batch().sentences();
    List<SpanningTree.Scores> scores = pass.arcRows();
    for (int s = 0; s < split.count(); s++) {
      int n = split.length(s);
      int[] tree = SpanningTree.decode(scores.get(s), n);
      float[] row = new float[n];
      for (int word = 0; word < n; word++) {
        scores.get(s).copyRow(word, row);
        Softmax.apply(pass.ops().kernels(), row, 0, n);
        heads[split.start(s) + word] = tree[word];
        confidences[split.start(s) + word] = row[Pairs.column(word, tree[word])];
      }
    }
  }
}
