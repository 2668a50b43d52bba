// A simulated card: the calls of the CUDA driver, cuBLAS and cuDNN that the back end makes, done on
// the host as NVIDIA's manuals describe them. The real bindings and the real kernels run over it.
// It is strict where a real card may only be unlucky: work is put off until the host waits for it,
// fresh memory holds NaN, and a range outside an allocation is an error.
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#define API extern "C" int

#include "driver.h"

#include "cublas.h"
#include "cudnn.h"
