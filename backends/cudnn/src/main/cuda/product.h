// The matrix product. A batch is small, so a block takes a small tile and splits the depth among
// four groups of threads: that gives the card enough blocks, each of them short.

constexpr int DEPTH = 64, GROUPS = 4, LOADS = TILE * DEPTH / THREADS;

// A row of a staged operand, padded so that its stores fall in different banks.
constexpr int PITCH = TILE + 4;

// sums[i] += a[i] · b, for each of a's four values.
DEVICE void addOuterProduct(float4 a, float4 b, float4* sums) {
  const float factors[] = {a.x, a.y, a.z, a.w};
#pragma unroll
  for (int i = 0; i < 4; i++) {
    sums[i].x += factors[i] * b.x;
    sums[i].y += factors[i] * b.y;
    sums[i].z += factors[i] * b.z;
    sums[i].w += factors[i] * b.w;
  }
}

// One thread's share in moving a factor to shared memory, DEPTH terms at a time. Neighbouring
// threads read along whichever axis is contiguous.
struct Operand {
  const float* source;
  int stride, term, place;
  float values[LOADS];

  DEVICE Operand(const float* x, int first, int count, int outerStride, int depthStride) {
    int outer = depthStride == 1 ? threadIdx.x / LOADS : threadIdx.x % TILE;
    term = depthStride == 1 ? threadIdx.x % LOADS : threadIdx.x / TILE;
    source = x + min(first + outer, count - 1) * outerStride + term * depthStride;
    stride = depthStride * (DEPTH / LOADS);
    place = term * PITCH + outer;
  }

  // Reads the next terms, of which `left` remain.
  DEVICE void load(int left) {
#pragma unroll
    for (int i = 0; i < LOADS; i++) {
      values[i] = term + i * (DEPTH / LOADS) < left ? source[i * stride] : 0;
    }
    source += LOADS * stride;
  }

  DEVICE void store(float* staged) const {
#pragma unroll
    for (int i = 0; i < LOADS; i++) staged[place + i * (DEPTH / LOADS) * PITCH] = values[i];
  }
};

// y += left · right, plus the bias on each row if `biased`.
DEVICE void product(Block b, float* y, int depth, const float* left, int leftRowStride,
                    int leftDepthStride, const float* right, int rightDepthStride,
                    int rightColumnStride, int biased, const float* bias) {
  __shared__ float4 room[2 * DEPTH * PITCH / 4];
  float4 *lefts = room, *rights = room + DEPTH * PITCH / 4;
  int top = firstRow(b), side = firstColumn(b);
  Operand first(left, top, b.rows, leftRowStride, leftDepthStride);
  Operand second(right, side, b.columns, rightColumnStride, rightDepthStride);
  int group = threadIdx.x / (THREADS / GROUPS), down = threadIdx.x / 8 % 8, across = threadIdx.x % 8;
  float4 sums[4] = {};
  first.load(depth);
  second.load(depth);
  for (int done = 0; done < depth; done += DEPTH) {
    first.store((float*)lefts);
    second.store((float*)rights);
    __syncthreads();
    first.load(depth - done - DEPTH);
    second.load(depth - done - DEPTH);
#pragma unroll
    for (int k = 0; k < DEPTH / GROUPS; k++) {
      int row = (k * GROUPS + group) * (PITCH / 4);
      addOuterProduct(lefts[row + down], rights[row + across], sums);
    }
    __syncthreads();
  }
  // The groups' tiles, [GROUPS × TILE × TILE], take the place of the operands.
#pragma unroll
  for (int i = 0; i < 4; i++) room[(group * TILE + 4 * down + i) * (TILE / 4) + across] = sums[i];
  __syncthreads();
  addTo(b, y, [&](int row, int column) {
    float total = biased ? bias[column] : 0;
#pragma unroll
    for (int g = 0; g < GROUPS; g++) {
      total += ((float*)room)[(g * TILE + row - top) * TILE + column - side];
    }
    return total;
  });
}
