package org.jamoparser.dl4j.backend;

import java.util.List;
import org.jamoparser.core.ops.Sequences;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.ops.transforms.Transforms;

/** {@link org.jamoparser.train.backend.Backend#softmaxLoss}, with a group to each padded row. */
final class SoftmaxLoss {
  /** Has no probability, and unlike minus infinity gives zero when multiplied by zero. */
  private static final float IMPOSSIBLE = -1e30f;

  private SoftmaxLoss() {}

  static void add(
      INDArray scores, Sequences groups, INDArray targets, INDArray dScores, INDArray loss) {
    List<Padding> rectangles = Padding.of(groups);
    INDArray[] gradients = new INDArray[rectangles.size()];
    for (int i = 0; i < gradients.length; i++) {
      Padding rectangle = rectangles.get(i);
      int[] slots = rectangle.rows(false);
      long[] shape = {rectangle.count(), rectangle.length()};
      INDArray logits = NdOps.pickValues(scores, slots, IMPOSSIBLE).reshape('c', shape);
      INDArray wanted = NdOps.pickValues(targets, slots, 0).reshape('c', shape);
      Transforms.max(logits, IMPOSSIBLE, false);
      logits.subi(logits.max(true, 1));
      INDArray odds = Transforms.exp(logits, true);
      INDArray total = odds.sum(true, 1);
      loss.subi(logits.subi(Transforms.log(total, true)).muli(wanted).sum(true, 0, 1));
      odds.muli(wanted.sum(true, 1).divi(total)).subi(wanted);
      gradients[i] = odds.reshape(odds.length());
    }
    INDArray all = Nd4j.concat(0, gradients);
    dScores.addi(
        NdOps.pickValues(all, Padding.slots(rectangles, false), 0).reshape('c', dScores.shape()));
  }
}
