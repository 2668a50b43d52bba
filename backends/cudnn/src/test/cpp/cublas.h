// cuBLAS, whose matrices are column-major.

API cublasCreate_v2(int** handle) { return *handle = new int, 0; }
API cublasDestroy_v2(int* handle) { return delete handle, 0; }
API cublasGetProperty(int part, int* value) { return *value = part == 0 ? 13 : 0, 0; }
extern "C" const char* cublasGetStatusName(int) { return "CUBLAS_STATUS_INVALID_VALUE"; }

static bool holds(const float* matrix, int rows, int columns, int leading) {
  return leading >= rows && floatsOnCard(matrix, (size_t)(columns - 1) * leading + rows);
}

API cublasSgemm_v2(int*, int transposeA, int transposeB, int m, int n, int k, const float* alpha,
                   const float* a, int lda, const float* b, int ldb, const float* beta, float* c,
                   int ldc) {
  if (!(transposeA ? holds(a, k, m, lda) : holds(a, m, k, lda)) ||
      !(transposeB ? holds(b, n, k, ldb) : holds(b, k, n, ldb)) || !holds(c, m, n, ldc)) {
    return 7;
  }
  return enqueue([=, alpha = *alpha, beta = *beta] {
    for (int j = 0; j < n; j++) {
      for (int i = 0; i < m; i++) {
        float sum = 0;
        for (int l = 0; l < k; l++) {
          sum += a[transposeA ? l + i * lda : i + l * lda] * b[transposeB ? j + l * ldb : l + j * ldb];
        }
        c[i + j * ldc] = alpha * sum + beta * c[i + j * ldc];
      }
    }
  });
}
