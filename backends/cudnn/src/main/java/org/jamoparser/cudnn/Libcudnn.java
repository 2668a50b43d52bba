package org.jamoparser.cudnn;

/** The functions of cuDNN 9. Handles, descriptors and addresses are longs. */
final class Libcudnn {
  static final String FILE = "libcudnn.so.9";

  private Libcudnn() {}

  static native long cudnnGetVersion();

  static native long cudnnGetCudartVersion();

  static native String cudnnGetErrorString(int status);

  static native void cudnnGetLastErrorString(byte[] text, long size);

  static native int cudnnCreate(long[] handle);

  static native int cudnnDestroy(long handle);

  static native int cudnnCreateDropoutDescriptor(long[] descriptor);

  static native int cudnnDestroyDropoutDescriptor(long descriptor);

  static native int cudnnCreateTensorDescriptor(long[] descriptor);

  static native int cudnnDestroyTensorDescriptor(long descriptor);

  static native int cudnnCreateRNNDataDescriptor(long[] descriptor);

  static native int cudnnDestroyRNNDataDescriptor(long descriptor);

  static native int cudnnCreateRNNDescriptor(long[] descriptor);

  static native int cudnnDestroyRNNDescriptor(long descriptor);

  static native int cudnnSetDropoutDescriptor(
      long dropout, long handle, float rate, long states, long stateBytes, long seed);

  static native int cudnnSetTensorNdDescriptor(
      long tensor, int type, int rank, int[] dimensions, int[] strides);

  static native int cudnnSetRNNDataDescriptor(
      long data,
      int type,
      int layout,
      int longest,
      int batch,
      int width,
      int[] lengths,
      long padding);

  static native int cudnnSetRNNDescriptor_v8(
      long rnn,
      int algorithm,
      int cell,
      int biases,
      int directions,
      int inputMode,
      int type,
      int precision,
      int math,
      int inputs,
      int hidden,
      int projection,
      int layers,
      long dropout,
      int flags);

  static native int cudnnGetRNNWeightSpaceSize(long handle, long rnn, long[] bytes);

  static native int cudnnGetRNNWeightParams(
      long handle,
      long rnn,
      int direction,
      long bytes,
      long space,
      int id,
      long matrixShape,
      long[] matrix,
      long biasShape,
      long[] bias);

  static native int cudnnGetRNNTempSpaceSizes(
      long handle, long rnn, int mode, long data, long[] workBytes, long[] reserveBytes);

  static native int cudnnRNNForward(
      long handle,
      long rnn,
      int mode,
      long lengths,
      long xShape,
      long x,
      long yShape,
      long y,
      long hShape,
      long hx,
      long hy,
      long cShape,
      long cx,
      long cy,
      long weightBytes,
      long weights,
      long workBytes,
      long work,
      long reserveBytes,
      long reserve);

  static native int cudnnRNNBackwardData_v8(
      long handle,
      long rnn,
      long lengths,
      long yShape,
      long y,
      long dy,
      long xShape,
      long dx,
      long hShape,
      long hx,
      long dhy,
      long dhx,
      long cShape,
      long cx,
      long dcy,
      long dcx,
      long weightBytes,
      long weights,
      long workBytes,
      long work,
      long reserveBytes,
      long reserve);

  static native int cudnnRNNBackwardWeights_v8(
      long handle,
      long rnn,
      int mode,
      long lengths,
      long xShape,
      long x,
      long hShape,
      long hx,
      long yShape,
      long y,
      long weightBytes,
      long dWeights,
      long workBytes,
      long work,
      long reserveBytes,
      long reserve);
}
