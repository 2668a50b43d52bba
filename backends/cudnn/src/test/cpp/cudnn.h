// cuDNN's bidirectional LSTM of one layer, with two biases, on packed sequences, from zero states.

constexpr int BAD_PARAM = 2000;

struct Tensor {
  std::vector<int> dimensions, strides;
};

struct Data {
  std::vector<int> lengths;
  int width;

  // Of a sequence at a time step: it follows all earlier steps, and the sequences before it.
  int row(int sequence, int time) const {
    for (int length : lengths) sequence += std::min(length, time);
    return sequence;
  }
  int rows() const { return row(0, lengths[0]); }
};

struct Rnn {
  int inputs, hidden;

  // cuDNN promises no layout, so this one is odd: backwards, with gaps. Ids are 0 to 3 for the
  // input, forget, candidate and output gates on x, and 4 to 7 for the same on h.
  int slot() const { return hidden * (std::max(inputs, hidden) + 1) + 3; }
  int bias(int direction, int id) const { return (15 - direction * 8 - id) * slot(); }
  int matrix(int direction, int id) const { return bias(direction, id) + hidden; }
  size_t weightBytes() const { return 16 * 4 * slot(); }
  size_t workBytes(const Data& x) const { return 100 * x.lengths.size(); }

  // The reserve holds the call that was last made, then for each row and direction the four gates
  // (later their gradients) and the cell.
  size_t reserveBytes(const Data& x) const { return 4 * (1 + x.rows() * 10 * hidden); }
  float* kept(float* reserve, int row, int direction) const {
    return reserve + 1 + (row * 2 + direction) * 5 * hidden;
  }
  int state(int row, int direction) const { return (row * 2 + direction) * hidden; }
};

// Calls step(direction, row, the row before it or -1) along every sequence, or back along it.
template <typename Step>
static void walk(const Data& x, bool back, Step step) {
  for (int direction = 0; direction < 2; direction++) {
    for (int s = 0; s < (int)x.lengths.size(); s++) {
      int n = x.lengths[s];
      auto row = [&](int i) { return i < 0 ? -1 : x.row(s, direction ? n - 1 - i : i); };
      for (int i = 0; i < n; i++) {
        int at = back ? n - 1 - i : i;
        step(direction, row(at), row(at - 1));
      }
    }
  }
}

// Calls visit(offset of a weight, whether it is recurrent, the column that it multiplies).
template <typename Visit>
static void eachWeight(const Rnn& r, int direction, int gate, int unit, bool first, Visit visit) {
  int input = r.matrix(direction, gate) + unit * r.inputs;
  int recurrent = r.matrix(direction, 4 + gate) + unit * r.hidden;
  for (int k = 0; k < r.inputs; k++) visit(input + k, false, k);
  for (int k = 0; k < r.hidden && !first; k++) visit(recurrent + k, true, k);
}

// What the three passes take alike.
struct Pass {
  Rnn r;
  Data xs, ys;
  Tensor h;
  const float *x, *y, *weights;
  size_t weightBytes, workBytes;
  float* work;
  size_t reserveBytes;
  float* reserve;

  template <typename Work>
  int run(int stage, Work body) const {
    int batch = xs.lengths.size();
    bool valid = xs.width == r.inputs && ys.width == 2 * r.hidden && xs.lengths == ys.lengths &&
                 h.dimensions == std::vector{2, batch, r.hidden} &&
                 h.strides == std::vector{batch * r.hidden, r.hidden, 1} &&
                 floatsOnCard(x, xs.rows() * xs.width) && floatsOnCard(y, ys.rows() * ys.width) &&
                 weightBytes == r.weightBytes() && within(onCard, weights, weightBytes) &&
                 workBytes >= r.workBytes(xs) && within(onCard, work, workBytes) &&
                 reserveBytes >= r.reserveBytes(xs) && within(onCard, reserve, reserveBytes);
    if (!valid) return BAD_PARAM;
    return enqueue([=, p = *this] {
      memset(p.work, 0xff, p.workBytes);
      if (stage > 1 && p.reserve[0] != stage - 1) memset(p.reserve, 0xff, p.reserveBytes);
      p.reserve[0] = stage;
      body(p);
    });
  }
};

#define DESCRIPTOR(name, Type)                               \
  API cudnnCreate##name(Type** d) { return *d = new Type, 0; } \
  API cudnnDestroy##name(Type* d) { return delete d, 0; }
DESCRIPTOR(, int)
DESCRIPTOR(DropoutDescriptor, int)
DESCRIPTOR(TensorDescriptor, Tensor)
DESCRIPTOR(RNNDataDescriptor, Data)
DESCRIPTOR(RNNDescriptor, Rnn)

extern "C" size_t cudnnGetVersion() { return 91900; }
extern "C" size_t cudnnGetCudartVersion() { return 12090; }
extern "C" const char* cudnnGetErrorString(int) { return "CUDNN_STATUS_BAD_PARAM"; }
extern "C" void cudnnGetLastErrorString(char* text, size_t size) { strncpy(text, "why", size); }

API cudnnSetDropoutDescriptor(int*, int*, float rate, void*, size_t, uint64_t) {
  return rate == 0 ? 0 : BAD_PARAM;
}

API cudnnSetTensorNdDescriptor(Tensor* t, int type, int n, const int* sizes, const int* strides) {
  *t = {{sizes, sizes + n}, {strides, strides + n}};
  return type == 0 ? 0 : BAD_PARAM;
}

API cudnnSetRNNDescriptor_v8(Rnn* r, int algorithm, int cell, int biases, int directions,
                             int inputMode, int type, int precision, int math, int inputs,
                             int hidden, int projection, int layers, int* dropout, unsigned flags) {
  *r = {inputs, hidden};
  return algorithm == 0 && cell == 2 && biases == 2 && directions == 1 && inputMode == 0 &&
                 type == 0 && precision == 0 && math == 3 && projection == hidden && layers == 1 &&
                 dropout && flags == 0
             ? 0
             : BAD_PARAM;
}

API cudnnSetRNNDataDescriptor(Data* d, int type, int layout, int longest, int batch, int width,
                              const int* lengths, void*) {
  *d = {{lengths, lengths + batch}, width};
  for (int s = 1; s < batch; s++) {
    if (lengths[s] > lengths[s - 1]) return BAD_PARAM;
  }
  return type == 0 && layout == 1 && longest == lengths[0] && lengths[batch - 1] ? 0 : BAD_PARAM;
}

API cudnnGetRNNWeightSpaceSize(int*, Rnn* r, size_t* bytes) { return *bytes = r->weightBytes(), 0; }

API cudnnGetRNNWeightParams(int*, Rnn* r, int direction, size_t bytes, float* space, int id,
                            Tensor*, float** matrix, Tensor*, float** bias) {
  *matrix = space + r->matrix(direction, id);
  *bias = space + r->bias(direction, id);
  return bytes == r->weightBytes() && direction < 2 && id < 8 ? 0 : BAD_PARAM;
}

API cudnnGetRNNTempSpaceSizes(int*, Rnn* r, int training, Data* x, size_t* work, size_t* reserve) {
  *work = r->workBytes(*x);
  *reserve = training ? r->reserveBytes(*x) : 0;
  return 0;
}

API cudnnRNNForward(int*, Rnn* rnn, int training, int* deviceLengths, Data* xs, float* x, Data* ys,
                    float* y, Tensor* h, void* hx, void* hy, Tensor* c, void* cx, void* cy,
                    size_t weightBytes, float* w, size_t workBytes, float* work,
                    size_t reserveBytes, float* reserve) {
  if (!training || deviceLengths || hx || hy || cx || cy || !c) return BAD_PARAM;
  Pass pass{*rnn, *xs, *ys, *h, x, y, w, weightBytes, workBytes, work, reserveBytes, reserve};
  return pass.run(1, [=](const Pass& p) {
    const Rnn& r = p.r;
    int n = r.hidden;
    walk(p.xs, false, [&](int d, int row, int before) {
      float* g = r.kept(reserve, row, d);
      for (int u = 0; u < n; u++) {
        for (int gate = 0; gate < 4; gate++) {
          float sum = w[r.bias(d, gate) + u] + w[r.bias(d, 4 + gate) + u];
          eachWeight(r, d, gate, u, before < 0, [&](int at, bool recurrent, int k) {
            sum += w[at] * (recurrent ? y[r.state(before, d) + k] : x[row * r.inputs + k]);
          });
          g[gate * n + u] = gate == 2 ? tanhf(sum) : 1 / (1 + expf(-sum));
        }
        float cellBefore = before < 0 ? 0 : r.kept(reserve, before, d)[4 * n + u];
        g[4 * n + u] = g[n + u] * cellBefore + g[u] * g[2 * n + u];
        y[r.state(row, d) + u] = g[3 * n + u] * tanhf(g[4 * n + u]);
      }
    });
  });
}

API cudnnRNNBackwardData_v8(int*, Rnn* rnn, int* deviceLengths, Data* ys, float* y, float* dy,
                            Data* xs, float* dx, Tensor* h, void* hx, void* dhy, void* dhx,
                            Tensor* c, void* cx, void* dcy, void* dcx, size_t weightBytes, float* w,
                            size_t workBytes, float* work, size_t reserveBytes, float* reserve) {
  if (deviceLengths || hx || dhy || dhx || cx || dcy || dcx || !c) return BAD_PARAM;
  Pass pass{*rnn, *xs, *ys, *h, dx, y, w, weightBytes, workBytes, work, reserveBytes, reserve};
  return pass.run(2, [=](const Pass& p) {
    const Rnn& r = p.r;
    int n = r.hidden, rows = p.xs.rows();
    std::vector<float> dh(dy, dy + rows * 2 * n), dc(dh.size());
    std::fill_n(dx, rows * r.inputs, 0);
    walk(p.xs, true, [&](int d, int row, int before) {
      float* g = r.kept(reserve, row, d);
      for (int u = 0; u < n; u++) {
        float i = g[u], f = g[n + u], candidate = g[2 * n + u], o = g[3 * n + u];
        float cell = tanhf(g[4 * n + u]), dH = dh[r.state(row, d) + u];
        float dC = dc[r.state(row, d) + u] + dH * o * (1 - cell * cell);
        g[u] = dC * candidate * i * (1 - i);
        g[n + u] = before < 0 ? 0 : dC * r.kept(reserve, before, d)[4 * n + u] * f * (1 - f);
        g[2 * n + u] = dC * i * (1 - candidate * candidate);
        g[3 * n + u] = dH * cell * o * (1 - o);
        if (before >= 0) dc[r.state(before, d) + u] = dC * f;
        for (int gate = 0; gate < 4; gate++) {
          eachWeight(r, d, gate, u, before < 0, [&](int at, bool recurrent, int k) {
            (recurrent ? dh[r.state(before, d) + k] : dx[row * r.inputs + k]) +=
                w[at] * g[gate * n + u];
          });
        }
      }
    });
  });
}

API cudnnRNNBackwardWeights_v8(int*, Rnn* rnn, int overwrite, int* deviceLengths, Data* xs,
                               float* x, Tensor* h, void* hx, Data* ys, float* y,
                               size_t weightBytes, float* dw, size_t workBytes, float* work,
                               size_t reserveBytes, float* reserve) {
  if (overwrite || deviceLengths || hx) return BAD_PARAM;
  Pass pass{*rnn, *xs, *ys, *h, x, y, dw, weightBytes, workBytes, work, reserveBytes, reserve};
  return pass.run(3, [=](const Pass& p) {
    const Rnn& r = p.r;
    walk(p.xs, false, [&](int d, int row, int before) {
      for (int gate = 0; gate < 4; gate++) {
        for (int u = 0; u < r.hidden; u++) {
          float dGate = r.kept(reserve, row, d)[gate * r.hidden + u];
          dw[r.bias(d, gate) + u] += dGate;
          dw[r.bias(d, 4 + gate) + u] += dGate;
          eachWeight(r, d, gate, u, before < 0, [&](int at, bool recurrent, int k) {
            dw[at] += dGate * (recurrent ? y[r.state(before, d) + k] : x[row * r.inputs + k]);
          });
        }
      }
    });
  });
}
