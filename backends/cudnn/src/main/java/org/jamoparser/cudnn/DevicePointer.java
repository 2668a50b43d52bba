package org.jamoparser.cudnn;

import org.bytedeco.javacpp.FloatPointer;

/** An address in the card's memory, in the form that the bindings take. It owns nothing. */
final class DevicePointer extends FloatPointer {
  DevicePointer(long address) {
    this.address = address;
  }
}
