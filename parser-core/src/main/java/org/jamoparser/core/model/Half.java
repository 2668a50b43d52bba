package org.jamoparser.core.model;

/** IEEE 754 half-precision numbers, which the JDK converts only from version 20 on. */
public final class Half {
  private static final float LARGEST = 65504;
  private static final float SMALLEST_NORMAL = 0x1p-14f;
  private static final int REBIAS = (127 - 15) << 23;

  private Half() {}

  /** Rounds to the nearest, ties to even; what is too large becomes the largest half. */
  public static short fromFloat(float value) {
    int sign = Float.floatToRawIntBits(value) >>> 16 & 0x8000;
    float size = Math.min(Math.abs(value), LARGEST);
    if (size < SMALLEST_NORMAL) {
      return (short) (sign | (int) Math.rint(size * 0x1p24f));
    }
    int bits = Float.floatToRawIntBits(size) - REBIAS;
    return (short) (sign | (bits + 0xFFF + (bits >> 13 & 1)) >> 13);
  }

  public static float toFloat(short half) {
    int size = half & 0x7FFF;
    int bits = size < 0x400 ? Float.floatToRawIntBits(size * 0x1p-24f) : (size << 13) + REBIAS;
    return Float.intBitsToFloat(bits | (half & 0x8000) << 16);
  }
}
