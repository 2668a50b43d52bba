package org.jamoparser.train.config;

import org.jamoparser.train.backend.Adam;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;

/**
 * AdamW and its schedule.
 *
 * @param falling the last share of the run, over which the learning rate falls to zero
 * @param averaging how much of the running average of the weights each step keeps; 0 for none
 * @param tagging the weight of the UPOS and morpheme losses beside the tree's
 */
public record OptimiserConfig(
    @Default("0.001") @Range(min = 0) float rate,
    @Default("0.9") @Range(min = 0, max = 0.9999) float beta1,
    @Default("0.999") @Range(min = 0, max = 0.99999) float beta2,
    @Default("0") @Range(min = 0, max = 1) float decay,
    @Default("5") @Range(min = 0.001) float clip,
    @Default("0") @Range(min = 0) int warmupSteps,
    @Default("0") @Range(min = 0, max = 1) float falling,
    @Default("0") @Range(min = 0, max = 0.99999) float averaging,
    @Default("0.5") @Range(min = 0.001, max = 100) float tagging) {

  /**
   * The numbers of one step.
   *
   * @param step counted from 1
   * @param progress the share of the run that lies before it
   */
  public Adam at(long step, double progress) {
    double now = rate * Math.min(1, step / (warmupSteps + 1.0));
    if (progress > 1 - falling) {
      now *= (1 - progress) / falling;
    }
    double corrected =
        now
            * Math.sqrt(1 - StrictMath.pow(beta2, (double) step))
            / (1 - StrictMath.pow(beta1, (double) step));
    // Early on the average is short, so that the random start does not linger in it.
    double share = averaging == 0 ? 0 : Math.max(1 - averaging, 10.0 / (step + 9));
    return new Adam(
        (float) corrected, beta1, beta2, (float) (1 - now * decay), clip, (float) share);
  }
}
