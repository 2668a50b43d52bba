// Operations whose blocks each make one square tile of the result y.

constexpr int TILE = 32, PER_THREAD = TILE * TILE / THREADS;

DEVICE int firstRow(Block b) { return b.index / ((b.columns + TILE - 1) / TILE) * TILE; }
DEVICE int firstColumn(Block b) { return b.index % ((b.columns + TILE - 1) / TILE) * TILE; }

// *place(row, column) += value(row, column). All loads come first, so that their waits overlap.
template <typename Place, typename Value>
DEVICE void addAt(Block b, Place place, Value value) {
  int top = firstRow(b) + threadIdx.x / TILE, column = firstColumn(b) + threadIdx.x % TILE;
  if (column >= b.columns) return;
  float sums[PER_THREAD];
#pragma unroll
  for (int i = 0; i < PER_THREAD; i++) {
    int row = min(top + i * (THREADS / TILE), b.rows - 1);
    sums[i] = *place(row, column) + value(row, column);
  }
#pragma unroll
  for (int i = 0; i < PER_THREAD; i++) {
    int row = top + i * (THREADS / TILE);
    if (row < b.rows) *place(row, column) = sums[i];
  }
}

template <typename Value>
DEVICE void addTo(Block b, float* y, Value value) {
  addAt(b, [&](int row, int column) { return y + row * b.columns + column; }, value);
}

// The same for a value that depends on the element's index alone.
template <typename Value>
DEVICE void addEach(Block b, float* y, Value value) {
  addTo(b, y, [&](int row, int column) { return value(row * b.columns + column); });
}

DEVICE void addBlock(Block b, float* y, const float* x, int stride) {
  addTo(b, y, [&](int row, int column) { return x[row * stride + column]; });
}

DEVICE void concat(Block b, float* y, const float* left, const float* right, int split) {
  addTo(b, y, [&](int row, int column) {
    return column < split ? left[row * split + column]
                          : right[row * (b.columns - split) + column - split];
  });
}

DEVICE void multiply(Block b, float* y, const float* left, const float* right) {
  addEach(b, y, [&](int i) { return left[i] * right[i]; });
}

// A leak of 0 stands for tanh.
DEVICE void activate(Block b, float* y, const float* x, float leak) {
  addEach(b, y, [&](int i) { return leak > 0 ? fmaxf(x[i], leak * x[i]) : tanhf(x[i]); });
}

DEVICE void activateBackward(Block b, float* dX, const float* y, const float* dY, float leak) {
  addEach(b, dX,
          [&](int i) { return dY[i] * (leak > 0 ? (y[i] > 0 ? 1 : leak) : 1 - y[i] * y[i]); });
}

// The generator of DropoutMask.java. With `grouped`, maskRows gives each row's row of the mask.
DEVICE void dropout(Block b, float* y, const float* x, int grouped, const int* maskRows, int seed,
                    int threshold, float scale) {
  addTo(b, y, [&](int row, int column) {
    unsigned counter = (unsigned)(grouped ? maskRows[row] : row) * b.columns + column;
    unsigned bits = counter * 0x9E3779B9u + seed;
    bits = (bits ^ bits >> 16) * 0x7FEB352Du;
    bits = (bits ^ bits >> 15) * 0x846CA68Bu;
    return x[row * b.columns + column] * ((int)(bits >> 8) < threshold ? 0 : scale);
  });
}

// indices is [rows × terms]; a negative one adds nothing.
DEVICE void gather(Block b, float* y, const float* table, const int* indices, int terms) {
  addTo(b, y, [&](int row, int column) {
    float total = 0;
#pragma unroll 4
    for (int term = 0; term < terms; term++) {
      int index = indices[row * terms + term];
      float value = table[max(index, 0) * b.columns + column];
      total += index < 0 ? 0 : value;
    }
    return total;
  });
}

// The arrays are those of ScatterIndex.java, and the command has a row for each of its targets.
DEVICE void scatter(Block b, float* y, const float* x, const int* targets, const int* starts,
                    const int* sources) {
  addAt(
      b, [&](int row, int column) { return y + targets[row] * b.columns + column; },
      [&](int row, int column) {
        float total = 0;
#pragma unroll 8
        for (int i = starts[row]; i < starts[row + 1]; i++) {
          total += x[sources[i] * b.columns + column];
        }
        return total;
      });
}

// Cuts the `size` values of x into matrices of y's shape, and adds them all.
DEVICE void fold(Block b, float* y, const float* x, int size) {
  addEach(b, y, [&](int first) {
    float total = 0;
#pragma unroll 8
    for (int i = first; i < size; i += b.rows * b.columns) total += x[i];
    return total;
  });
}
