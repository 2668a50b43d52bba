package org.jamoparser.cudnn;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.bytedeco.cuda.global.cublas.CUBLAS_OP_N;
import static org.bytedeco.cuda.global.cublas.CUBLAS_OP_T;
import static org.bytedeco.cuda.global.cublas.CUBLAS_STATUS_ALLOC_FAILED;
import static org.bytedeco.cuda.global.cublas.CUBLAS_STATUS_SUCCESS;
import static org.jamoparser.cudnn.DeviceMatrix.at;

import java.util.StringJoiner;
import org.bytedeco.cuda.cublas.cublasContext;
import org.bytedeco.cuda.global.cublas;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.FloatPointer;
import org.jamoparser.core.ops.Matrix;

/** Matrix products, in cuBLAS's default mode, which keeps full single precision. */
final class Cublas {
  private final Driver driver;
  private final cublasContext handle = new cublasContext();
  private final FloatPointer one = new FloatPointer(new float[] {1});

  Cublas(Driver driver) {
    this.driver = driver;
    check("cublasCreate", cublas.cublasCreate_v2(handle));
    driver.onClose(() -> check("cublasDestroy", cublas.cublasDestroy_v2(handle)));
  }

  static String version() {
    StringJoiner version = new StringJoiner(".");
    int[] value = new int[1];
    for (int part : new int[] {cudart.MAJOR_VERSION, cudart.MINOR_VERSION, cudart.PATCH_LEVEL}) {
      check("cublasGetProperty", cublas.cublasGetProperty(part, value));
      version.add(Integer.toString(value[0]));
    }
    return version.toString();
  }

  /** Adds a · b to c, with either factor transposed first. */
  void addProduct(Matrix a, boolean transposeA, Matrix b, boolean transposeB, Matrix c) {
    driver.enter();
    // cuBLAS is column-major and so sees each matrix transposed: ask it for cᵀ = bᵀ · aᵀ.
    check(
        "cublasSgemm",
        cublas.cublasSgemm_v2(
            handle,
            transposeB ? CUBLAS_OP_T : CUBLAS_OP_N,
            transposeA ? CUBLAS_OP_T : CUBLAS_OP_N,
            c.columns(),
            c.rows(),
            transposeA ? a.rows() : a.columns(),
            one,
            new DevicePointer(at(b)),
            b.columns(),
            new DevicePointer(at(a)),
            a.columns(),
            one,
            new DevicePointer(at(c)),
            c.columns()));
  }

  private static void check(String call, int status) {
    if (status != CUBLAS_STATUS_SUCCESS) {
      String name = cublas.cublasGetStatusName(status).getString(US_ASCII);
      throw Failures.of(call, name, status == CUBLAS_STATUS_ALLOC_FAILED);
    }
  }
}
