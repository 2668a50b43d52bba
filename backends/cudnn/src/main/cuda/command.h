// What Schedule.java uploads, and how a command's words become a function's arguments.

#define DEVICE __device__ __forceinline__

constexpr int THREADS = 256, WARP = 32;

struct Command {
  long long operation, rows, columns, arguments[17];
};

// Commands that the same blocks of a launch run one after another.
struct Task {
  long long firstBlock, endBlock;
  const Command *first, *end;
};

// Which of a command's blocks this is, and the shape of the command's work.
struct Block {
  int index, rows, columns;
};

// Hands out a command's arguments in order, each as the type that is asked for.
struct Arguments {
  const long long* next;

  DEVICE int take(int*) { return (int)*next++; }
  DEVICE float take(float*) { return __int_as_float((int)*next++); }
  template <typename T>
  DEVICE T* take(T**) {
    T* address = (T*)*next++;
    __builtin_assume(__isGlobal(address));
    return address;
  }
};

// Braces, unlike a call, evaluate their contents from left to right.
template <auto function>
struct InOrder {
  template <typename... T>
  DEVICE InOrder(T... values) {
    function(values...);
  }
};

template <auto function, typename... T>
DEVICE void call(void (*)(Block, T...), int block, const Command& command) {
  Arguments arguments = {command.arguments};
  InOrder<function>{Block{block, (int)command.rows, (int)command.columns},
                    arguments.take((T*)nullptr)...};
}

DEVICE float warpSum(float value) {
  for (int lanes = WARP / 2; lanes > 0; lanes /= 2) value += __shfl_xor_sync(~0u, value, lanes);
  return value;
}

DEVICE float warpMax(float value) {
  for (int lanes = WARP / 2; lanes > 0; lanes /= 2) {
    value = fmaxf(value, __shfl_xor_sync(~0u, value, lanes));
  }
  return value;
}
