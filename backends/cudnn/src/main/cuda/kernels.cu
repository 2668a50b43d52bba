// The operations that cuDNN and cuBLAS do not supply. After an edit, run ../../../compile-kernels.
//
// Every kernel takes its number of threads first. No thread reads what another writes, so there
// are no atomics, barriers or shuffles: a sum that spans threads takes a second launch. That fixes
// the order of every sum, and lets the tests run this very file on the host, a thread at a time.
// Matrices are row-major.

#define KERNEL extern "C" __global__ void

// Declares the index of this thread, and ends the threads that only fill up the last block.
#define THREAD(i)                                \
  int i = blockIdx.x * blockDim.x + threadIdx.x; \
  if (i >= threads) return

// A thread for each value of a block `width` wide. A source stride of 0 repeats one row.
KERNEL addBlock(int threads, int width, const float* source, int sourceStride, float* target,
                int targetStride) {
  THREAD(i);
  int row = i / width, column = i % width;
  target[row * targetStride + column] += source[row * sourceStride + column];
}

KERNEL addProduct(int threads, const float* a, const float* b, float* target) {
  THREAD(i);
  target[i] += a[i] * b[i];
}

KERNEL activate(int threads, int leaky, float leak, const float* x, float* y) {
  THREAD(i);
  y[i] = leaky ? (x[i] > 0 ? x[i] : leak * x[i]) : tanhf(x[i]);
}

KERNEL activateBackward(int threads, int leaky, float leak, const float* y, const float* dY,
                        float* dX) {
  THREAD(i);
  dX[i] += dY[i] * (leaky ? (y[i] > 0 ? 1 : leak) : 1 - y[i] * y[i]);
}

// Cuts `size` values into rows of `threads`, and adds each column's sum, or sum of squares.
KERNEL fold(int threads, int size, int squares, const float* x, float* sums) {
  THREAD(i);
  float sum = 0;
  for (int j = i; j < size; j += threads) sum += squares ? x[j] * x[j] : x[j];
  sums[i] += sum;
}

// A thread for each value of y. indices is [rows of y × terms]; a negative one adds nothing.
KERNEL gather(int threads, int width, int terms, const int* indices, const float* table, float* y) {
  THREAD(i);
  int row = i / width, column = i % width;
  float sum = 0;
  for (int term = 0; term < terms; term++) {
    int index = indices[row * terms + term];
    if (index >= 0) sum += table[index * width + column];
  }
  y[i] = sum;
}

// A thread for each column of each table row that was used. The arrays are those of Uses.java.
KERNEL scatter(int threads, int width, const int* tableRows, const int* starts, const int* users,
               const float* dY, float* dTable) {
  THREAD(i);
  int used = i / width, column = i % width;
  float sum = 0;
  for (int j = starts[used]; j < starts[used + 1]; j++) sum += dY[users[j] * width + column];
  dTable[tableRows[used] * width + column] += sum;
}

// A thread for each weight of an LSTM layer, in the four matrices of Lstm.java taken end to end.
// Copies it into cuDNN's weight space or, with `back`, adds to it from there. cuDNN holds a
// [hidden × inputs] matrix for each gate; offsets is [input, bias, recurrent][direction][gate].
KERNEL moveLstmWeights(int threads, int back, int inputs, int hidden, const int* offsets,
                       float* space, float* input, float* bias, float* forward, float* backward) {
  THREAD(i);
  int gates = 4 * hidden, row = i / (2 * gates), column = i % (2 * gates);
  int gate = column / hidden, unit = column % hidden;  // gates 4 to 7 run right to left
  float *ours, *theirs;
  if (row < inputs) {
    ours = input + i;
    theirs = space + offsets[gate] + unit * inputs + row;
  } else if (row == inputs) {
    ours = bias + column;
    theirs = space + offsets[8 + gate] + unit;
  } else {
    int from = row - inputs - 1;
    ours = (column < gates ? forward : backward) + from * gates + column % gates;
    theirs = space + offsets[16 + gate] + unit * hidden + from;
  }
  if (back) {
    *ours += *theirs;
  } else {
    *theirs = *ours;
  }
}

// A word's sentence: its first row, its length, and where its block of pair scores starts.
struct Sentence {
  int first, length, block;
};

// `lanes` threads for each dependent. distanceOf is indexed by head - dependent, of either sign.
KERNEL pairScores(int threads, int lanes, int width, int classes, const Sentence* sentences,
                  const int* distanceOf, const float* dependents, const float* heads,
                  const float* distances, float* scores) {
  THREAD(i);
  int word = i / lanes;
  Sentence s = sentences[word];
  int d = word - s.first;
  for (int h = i % lanes; h < s.length; h += lanes) {
    const float *dependent = dependents + word * width, *head = heads + (s.first + h) * width;
    float sum = 0;
    for (int k = 0; k < width; k++) sum += dependent[k] * head[k];
    scores[s.block + d * s.length + h] = sum + distances[word * classes + distanceOf[h - d]];
  }
}

// width + classes threads for each word: one for each column of its vectors and of its distances.
KERNEL pairScoresBackward(int threads, int width, int classes, const Sentence* sentences,
                          const int* distanceOf, const float* dependents, const float* heads,
                          const float* dScores, float* dDependents, float* dHeads,
                          float* dDistances) {
  THREAD(i);
  int word = i / (width + classes), column = i % (width + classes);
  Sentence s = sentences[word];
  int self = word - s.first;
  const float* block = dScores + s.block;
  if (column < width) {
    float asDependent = 0, asHead = 0;
    for (int other = 0; other < s.length; other++) {
      int at = (s.first + other) * width + column;
      asDependent += block[self * s.length + other] * heads[at];
      asHead += block[other * s.length + self] * dependents[at];
    }
    dDependents[word * width + column] += asDependent;
    dHeads[word * width + column] += asHead;
  } else {
    float sum = 0;
    for (int h = 0; h < s.length; h++) {
      if (distanceOf[h - self] == column - width) sum += block[self * s.length + h];
    }
    dDistances[word * classes + column - width] += sum;
  }
}

// Of one lane's share of a softmax group: the top score, Σ exp(score - top) and Σ target.
struct Share {
  float top, mass, weight;
};

// `lanes` threads for each group, which take its scores in turn.
KERNEL softmaxShares(int threads, int lanes, const int* starts, const float* scores,
                     const float* targets, Share* shares) {
  THREAD(i);
  int first = starts[i / lanes] + i % lanes, end = starts[i / lanes + 1];
  Share share = {-3e38f, 0, 0};  // finite, so that a score of -∞ gives exp(-∞) and not NaN
  for (int j = first; j < end; j += lanes) share.top = fmaxf(share.top, scores[j]);
  for (int j = first; j < end; j += lanes) {
    share.mass += expf(scores[j] - share.top);
    share.weight += targets[j];
  }
  shares[i] = share;
}

// The same threads again: each joins its group's shares, then does its own scores.
KERNEL softmaxLoss(int threads, int lanes, const int* starts, const float* scores,
                   const float* targets, const Share* shares, float* dScores, float* losses) {
  THREAD(i);
  int first = starts[i / lanes] + i % lanes, end = starts[i / lanes + 1];
  if (first >= end) return;
  const Share* group = shares + (i - i % lanes);
  float top = group[0].top, mass = 0, weight = 0;
  for (int lane = 1; lane < lanes; lane++) top = fmaxf(top, group[lane].top);
  for (int lane = 0; lane < lanes; lane++) {
    mass += group[lane].mass * expf(group[lane].top - top);
    weight += group[lane].weight;
  }
  if (weight == 0) return;
  float logMass = logf(mass), loss = 0;
  for (int j = first; j < end; j += lanes) {
    float logP = scores[j] - top - logMass;
    dScores[j] += expf(logP) * weight - targets[j];
    if (targets[j] != 0) loss -= targets[j] * logP;
  }
  losses[i] += loss;
}

// The step that Adam.java spells out.
KERNEL adam(int threads, float rate, float beta1, float beta2, float keep, float clip,
            float averaging, float epsilon, const float* squaredNorm, float* weights,
            float* gradient, float* mean, float* variance, float* average, float* norm) {
  THREAD(i);
  float length = sqrtf(*squaredNorm);
  if (i == 0) *norm = length;
  float g = gradient[i] * fminf(1, clip / length);
  float m = beta1 * mean[i] + (1 - beta1) * g;
  float v = beta2 * variance[i] + (1 - beta2) * g * g;
  float w = keep * weights[i] - rate * m / (sqrtf(v) + epsilon);
  gradient[i] = 0;
  mean[i] = m;
  variance[i] = v;
  weights[i] = w;
  average[i] += averaging * (w - average[i]);
}
