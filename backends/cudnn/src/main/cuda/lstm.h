// A persistent BiLSTM. A block takes four sequences in one direction through all their steps, and
// keeps their states and as much of the recurrent weights as will fit in shared memory.
// The command's columns are the hidden units, H. PersistentLstm.java sizes the shared memory.

constexpr int LSTM_THREADS = 512, SEQUENCES = 4;

#ifdef __CUDACC__
extern __shared__ float4 lstmRoom[];
#endif

// The rows of one sequence. A length of 0 fills up the last block.
struct Span {
  int start, length;
};

// A block's sequences, of which the first is the longest. Each has a quarter of the threads.
struct Sweep {
  int direction, steps, sequence, firstUnit;
  Span span;

  static constexpr int UNIT_STEP = LSTM_THREADS / SEQUENCES;

  DEVICE Sweep(Block b, const Span* spans) {
    direction = b.index % 2;
    steps = spans[b.index / 2 * SEQUENCES].length;
    sequence = threadIdx.x / UNIT_STEP;
    firstUnit = threadIdx.x % UNIT_STEP;
    span = spans[b.index / 2 * SEQUENCES + sequence];
  }

  DEVICE int position(int step) const {
    return span.start + (direction == 0 ? step : span.length - 1 - step);
  }
};

// The product of the sequences' vectors with a [depth × 4 · quads] matrix. A thread takes four
// columns and a slice of the depth.
struct Recurrence {
  const float4* matrix;
  int depth, quads, slices, resident;
  float4 *vectors, *partials, *kept;  // [depth], [slices × SEQUENCES × quads], [resident × quads]
  float* carried;                     // [SEQUENCES × H], for the caller

  DEVICE Recurrence(const float4* matrix, int depth, int quads, int resident, int hidden)
      : matrix(matrix), depth(depth), quads(quads), resident(resident) {
    slices = max(1, min(LSTM_THREADS / quads, 16));
    carried = (float*)lstmRoom;
    vectors = lstmRoom + hidden;
    partials = vectors + depth;
    kept = partials + SEQUENCES * max(quads, LSTM_THREADS);
    for (int i = threadIdx.x; i < hidden + depth; i += LSTM_THREADS) lstmRoom[i] = float4{};
#pragma unroll 8
    for (int i = threadIdx.x; i < resident * quads; i += LSTM_THREADS) kept[i] = matrix[i];
    __syncthreads();
  }

  DEVICE void put(int sequence, int k, float value) const {
    ((float*)vectors)[k * SEQUENCES + sequence] = value;
  }

  // Every thread of the block must call this.
  DEVICE void multiply() const {
    __syncthreads();
    for (int i = threadIdx.x; i < slices * quads; i += LSTM_THREADS) {
      int slice = i / quads, quad = i % quads, k = slice;
      float4 sums[SEQUENCES] = {};
#pragma unroll 4
      for (; k < resident; k += slices) addOuterProduct(vectors[k], kept[k * quads + quad], sums);
#pragma unroll 8
      for (; k < depth; k += slices) addOuterProduct(vectors[k], matrix[k * quads + quad], sums);
#pragma unroll
      for (int s = 0; s < SEQUENCES; s++) partials[(slice * SEQUENCES + s) * quads + quad] = sums[s];
    }
    __syncthreads();
  }

  DEVICE float result(int sequence, int column) const {
    float total = 0;
    for (int slice = 0; slice < slices; slice++) {
      total += ((float*)partials)[(slice * SEQUENCES + sequence) * 4 * quads + column];
    }
    return total;
  }
};

DEVICE float logistic(float x) { return 1 / (1 + expf(-x)); }

// For each position: gates [8H] after their activations; output, cells and the state that the step
// started from, [2H] each. weights is [2 × H × 4H].
DEVICE void sweepForward(Block b, float* output, float* gates, float* cells, float* previous,
                         const float* inputs, const float4* weights, const int* rows,
                         const Span* spans, int resident) {
  int h = b.columns;
  Sweep sweep(b, spans);
  Recurrence recurrence(weights + sweep.direction * h * h, h, h, resident, h);
  for (int step = 0; step < sweep.steps; step++) {
    bool active = step < sweep.span.length;
    int position = sweep.position(step);
    const float* input = inputs + (2 * (active ? rows[position] : 0) + sweep.direction) * 4 * h;
    // The first unit's inputs are on their way while the product runs.
    float g[4];
#pragma unroll
    for (int i = 0; i < 4; i++) g[i] = input[i * h + min(sweep.firstUnit, h - 1)];
    if (step > 0) recurrence.multiply();
    int at = (2 * position + sweep.direction) * h;
    for (int unit = sweep.firstUnit; active && unit < h; unit += Sweep::UNIT_STEP) {
#pragma unroll
      for (int i = 0; i < 4; i++) {
        if (unit != sweep.firstUnit) g[i] = input[i * h + unit];
        if (step > 0) g[i] += recurrence.result(sweep.sequence, i * h + unit);
        g[i] = i == 2 ? tanhf(g[i]) : logistic(g[i]);
        gates[4 * at + i * h + unit] = g[i];
      }
      float& cell = recurrence.carried[sweep.sequence * h + unit];
      cell = g[1] * cell + g[0] * g[2];
      float state = g[3] * tanhf(cell);
      cells[at + unit] = cell;
      output[at + unit] = state;
      recurrence.put(sweep.sequence, unit, state);
      if (step + 1 < sweep.span.length) {
        previous[(2 * sweep.position(step + 1) + sweep.direction) * h + unit] = state;
      }
    }
  }
}

// Fills dGates, [8H] for each position. transposed is [2 × 4H × H], each row padded to whole quads.
DEVICE void sweepBackward(Block b, float* dGates, const float* dOutput, const float* gates,
                          const float* cells, const float4* transposed, const Span* spans,
                          int resident) {
  int h = b.columns, quads = (h + 3) / 4;
  Sweep sweep(b, spans);
  Recurrence recurrence(transposed + sweep.direction * 4 * h * quads, 4 * h, quads, resident, h);
  for (int step = sweep.steps - 1; step >= 0; step--) {
    bool active = step < sweep.span.length;
    int at = active ? (2 * sweep.position(step) + sweep.direction) * h : 0;
    int before = active && step > 0 ? (2 * sweep.position(step - 1) + sweep.direction) * h : at;
    float g[4], cell, earlier, dState;
    auto load = [&](int unit) {
#pragma unroll
      for (int i = 0; i < 4; i++) g[i] = gates[4 * at + i * h + unit];
      cell = cells[at + unit];
      earlier = cells[before + unit];
      dState = dOutput[at + unit];
    };
    load(min(sweep.firstUnit, h - 1));
    bool last = step == sweep.steps - 1;
    if (!last) recurrence.multiply();
    for (int unit = sweep.firstUnit; active && unit < h; unit += Sweep::UNIT_STEP) {
      if (unit != sweep.firstUnit) load(unit);
      if (!last) dState += recurrence.result(sweep.sequence, unit);
      float squashed = tanhf(cell);
      float& carried = recurrence.carried[sweep.sequence * h + unit];
      float dCell = carried + dState * g[3] * (1 - squashed * squashed);
      carried = dCell * g[1];
      const float d[] = {dCell * g[2] * g[0] * (1 - g[0]),
                         step == 0 ? 0 : dCell * earlier * g[1] * (1 - g[1]),
                         dCell * g[0] * (1 - g[2] * g[2]), dState * squashed * g[3] * (1 - g[3])};
#pragma unroll
      for (int i = 0; i < 4; i++) {
        dGates[4 * at + i * h + unit] = d[i];
        recurrence.put(sweep.sequence, i * h + unit, d[i]);
      }
    }
  }
}
