// A row for each weight of an LSTM layer, in the four matrices of Lstm.java taken end to end.
// Copies it into cuDNN's weight space or, with `back`, adds to it from there. cuDNN holds a
// [hidden × inputs] matrix for each gate; offsets is [input, bias, recurrent][direction][gate].
DEVICE void moveLstmWeights(Block b, float* space, float* input, float* bias, float* forward,
                            float* backward, const int* offsets, int inputs, int hidden, int back) {
  overRun(b, [&](int i) {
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
  });
}
