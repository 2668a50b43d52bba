package org.jamoparser.dl4j.backend;

import static org.jamoparser.dl4j.backend.NdMatrix.nd;
import static org.jamoparser.dl4j.backend.NdOps.addMatrixProduct;

import java.util.Arrays;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Pairs;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.ops.Sequences;
import org.nd4j.linalg.api.ndarray.INDArray;

/** {@link org.jamoparser.core.ops.Ops#pairScores} and its gradients: a product a sentence. */
final class PairScores {
  private final Sequences sentences;
  private final int[] starts;

  PairScores(Sequences sentences) {
    this.sentences = sentences;
    starts = Pairs.starts(sentences);
  }

  int size() {
    return starts[sentences.count()];
  }

  void forward(Matrix dependents, Matrix heads, Matrix distances, Matrix scores) {
    int[] terms = new int[size()];
    int pair = 0;
    for (int s = 0; s < sentences.count(); s++) {
      for (int d = sentences.start(s); d < sentences.start(s + 1); d++) {
        for (int h = sentences.start(s); h < sentences.start(s + 1); h++) {
          terms[pair++] = d * Pairs.DISTANCES + Pairs.distance(d, h);
        }
      }
    }
    nd(scores).assign(NdOps.pickValues(nd(distances), terms, 0).reshape(size(), 1));
    for (int s = 0; s < sentences.count(); s++) {
      addMatrixProduct(words(dependents, s), words(heads, s).transpose(), block(scores, s));
    }
  }

  void backward(
      Matrix dependents,
      Matrix heads,
      Matrix dScores,
      Matrix dDependents,
      Matrix dHeads,
      Matrix dDistances) {
    for (int s = 0; s < sentences.count(); s++) {
      INDArray block = block(dScores, s);
      addMatrixProduct(block, words(heads, s), words(dDependents, s));
      addMatrixProduct(block.transpose(), words(dependents, s), words(dHeads, s));
    }
    sumByDistance(dScores, dDistances);
  }

  /** Lays each word's pairs out by signed gap; one product then sums the gaps of each class. */
  private void sumByDistance(Matrix dScores, Matrix dDistances) {
    int reach = sentences.length(sentences.longestFirst()[0]) - 1;
    int gaps = 2 * reach + 1;
    int[] pairs = new int[sentences.rows() * gaps];
    Arrays.fill(pairs, Rows.NONE);
    int pair = 0;
    for (int s = 0; s < sentences.count(); s++) {
      for (int d = sentences.start(s); d < sentences.start(s + 1); d++) {
        for (int h = sentences.start(s); h < sentences.start(s + 1); h++) {
          pairs[d * gaps + reach + h - d] = pair++;
        }
      }
    }
    float[] classes = new float[gaps * Pairs.DISTANCES];
    for (int gap = 0; gap < gaps; gap++) {
      classes[gap * Pairs.DISTANCES + Pairs.distance(reach, gap)] = 1;
    }
    addMatrixProduct(
        NdOps.pickValues(nd(dScores), pairs, 0).reshape('c', sentences.rows(), gaps),
        NdOps.of(classes, gaps, Pairs.DISTANCES),
        nd(dDistances));
  }

  private INDArray words(Matrix x, int sentence) {
    int offset = sentences.start(sentence) * x.columns();
    return nd(NdMatrix.view(x, offset, sentences.length(sentence), x.columns()));
  }

  private INDArray block(Matrix scores, int sentence) {
    int length = sentences.length(sentence);
    return nd(NdMatrix.view(scores, starts[sentence], length, length));
  }
}
