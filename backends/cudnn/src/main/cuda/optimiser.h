// Operations on a flat array of the command's `rows` values, a run of them to a block.

constexpr int RUN = 8 * THREADS;

template <typename Work>
DEVICE void overRun(Block b, Work work) {
#pragma unroll
  for (int i = 0; i < RUN; i += THREADS) {
    int at = b.index * RUN + i + threadIdx.x;
    if (at < b.rows) work(at);
  }
}

// Overwrites y.
DEVICE void copy(Block b, float* y, const float* x) {
  overRun(b, [&](int i) { y[i] = x[i]; });
}

// Adds each run's sum, or sum of squares, to its entry of y.
DEVICE void sum(Block b, float* y, const float* x, int squares) {
  __shared__ float warps[THREADS / WARP];
  float total = 0;
  overRun(b, [&](int i) { total += squares ? x[i] * x[i] : x[i]; });
  total = warpSum(total);
  if (threadIdx.x % WARP == 0) warps[threadIdx.x / WARP] = total;
  __syncthreads();
  if (threadIdx.x > 0) return;
  for (int warp = 1; warp < THREADS / WARP; warp++) total += warps[warp];
  y[b.index] += total;
}

// The step that Adam.java spells out.
DEVICE void adam(Block b, float* weights, float* gradient, float* mean, float* variance,
                 float* average, float* norm, const float* squaredNorm, float rate, float beta1,
                 float beta2, float keep, float clip, float averaging, float epsilon) {
  float length = sqrtf(*squaredNorm), scale = fminf(1, clip / length);
  if (b.index == 0 && threadIdx.x == 0) *norm = length;
  overRun(b, [&](int i) {
    float g = gradient[i] * scale;
    float m = beta1 * mean[i] + (1 - beta1) * g;
    float v = beta2 * variance[i] + (1 - beta2) * g * g;
    float w = keep * weights[i] - rate * m / (sqrtf(v) + epsilon);
    average[i] += averaging * (w - average[i]);
    gradient[i] = 0;
    mean[i] = m;
    variance[i] = v;
    weights[i] = w;
  });
}
