// Pair scores and the loss: a warp for each of the command's rows.

DEVICE int warpRow(Block b) { return b.index * (THREADS / WARP) + threadIdx.x / WARP; }
DEVICE int lane() { return threadIdx.x % WARP; }

// A word's sentence: its first row, its length, and where its block of pair scores starts.
struct Sentence {
  int first, length, block;
};

// A row is a dependent. distanceOf is indexed by head - dependent, of either sign.
DEVICE void pairScores(Block b, float* scores, const float* dependents, const float* heads,
                       const float* distances, int classes, const Sentence* sentences,
                       const int* distanceOf) {
  int word = warpRow(b);
  if (word >= b.rows) return;
  Sentence s = sentences[word];
  int d = word - s.first;
  for (int h = lane(); h < s.length; h += WARP) {
    const float *dependent = dependents + word * b.columns, *head = heads + (s.first + h) * b.columns;
    float total = distances[word * classes + distanceOf[h - d]];
#pragma unroll 16
    for (int k = 0; k < b.columns; k++) total += dependent[k] * head[k];
    scores[s.block + d * s.length + h] += total;
  }
}

DEVICE void pairScoresBackward(Block b, float* dDependents, float* dHeads, float* dDistances,
                               const float* dependents, const float* heads, const float* dScores,
                               int classes, const Sentence* sentences, const int* distanceOf) {
  int word = warpRow(b);
  if (word >= b.rows) return;
  Sentence s = sentences[word];
  int self = word - s.first;
  const float* block = dScores + s.block;
  for (int column = lane(); column < b.columns; column += WARP) {
    float asDependent = 0, asHead = 0;
#pragma unroll 4
    for (int other = 0; other < s.length; other++) {
      int at = (s.first + other) * b.columns + column;
      asDependent += block[self * s.length + other] * heads[at];
      asHead += block[other * s.length + self] * dependents[at];
    }
    dDependents[word * b.columns + column] += asDependent;
    dHeads[word * b.columns + column] += asHead;
  }
  for (int distance = lane(); distance < classes; distance += WARP) {
    float total = 0;
#pragma unroll 4
    for (int h = 0; h < s.length; h++) {
      total += distanceOf[h - self] == distance ? block[self * s.length + h] : 0;
    }
    dDistances[word * classes + distance] += total;
  }
}

// A row is a group of scores. Its target is its entry of `classes` if `byClass`, and otherwise its
// part of `shares`.
DEVICE void softmaxLoss(Block b, float* dScores, float* losses, const float* scores,
                        const int* starts, int byClass, const int* classes, const float* shares,
                        float weight) {
  int group = warpRow(b);
  if (group >= b.rows) return;
  int start = starts[group], end = starts[group + 1];
  int chosen = byClass ? start + classes[group] : 0;
  auto target = [&](int i) { return weight * (byClass ? i == chosen : shares[i]); };
  float top = -3e38f;  // finite, so that a score of -∞ gives exp(-∞) and not NaN
  for (int i = start + lane(); i < end; i += WARP) top = fmaxf(top, scores[i]);
  top = warpMax(top);
  float mass = 0, wanted = 0, loss = 0;
  for (int i = start + lane(); i < end; i += WARP) {
    mass += expf(scores[i] - top);
    wanted += target(i);
  }
  float logMass = logf(warpSum(mass));
  wanted = warpSum(wanted);
  if (wanted == 0) return;
  for (int i = start + lane(); i < end; i += WARP) {
    float logP = scores[i] - top - logMass, t = target(i);
    dScores[i] += expf(logP) * wanted - t;
    if (t != 0) loss -= t * logP;
  }
  loss = warpSum(loss);
  if (lane() == 0) losses[group] += loss;
}
