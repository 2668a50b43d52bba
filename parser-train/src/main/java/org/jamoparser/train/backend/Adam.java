package org.jamoparser.train.backend;

/**
 * The numbers of one AdamW step (Loshchilov and Hutter 2019). For each weight w:
 *
 * <pre>
 * g = gradient * min(1, clip / norm)
 * mean = beta1 * mean + (1 - beta1) * g
 * variance = beta2 * variance + (1 - beta2) * g * g
 * w = keep * w - rate * mean / (sqrt(variance) + EPSILON)
 * average = average + averaging * (w - average)
 * </pre>
 *
 * @param rate the learning rate with both bias corrections folded in
 * @param keep what weight decay leaves of a weight
 */
public record Adam(float rate, float beta1, float beta2, float keep, float clip, float averaging) {
  public static final float EPSILON = 1e-8f;

  /** What the gradient is multiplied by, given its norm. */
  public float scale(float norm) {
    return Math.min(1, clip / norm);
  }
}
