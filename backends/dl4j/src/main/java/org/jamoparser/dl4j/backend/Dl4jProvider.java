package org.jamoparser.dl4j.backend;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import org.jamoparser.core.JamoException;
import org.jamoparser.train.backend.Backend;
import org.jamoparser.train.backend.BackendKind;
import org.jamoparser.train.backend.BackendProvider;
import org.nd4j.common.config.ND4JSystemProperties;
import org.nd4j.linalg.api.ops.executioner.OpExecutioner.ExecutionerType;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.nativeblas.NativeOpsHolder;

/** Starts ND4J, and makes sure that it runs on the device that was asked for. */
public abstract sealed class Dl4jProvider implements BackendProvider {
  private final BackendKind kind;

  private Dl4jProvider(BackendKind kind) {
    this.kind = kind;
  }

  @Override
  public BackendKind kind() {
    return kind;
  }

  @Override
  public Backend open(int threads) {
    Properties settings = System.getProperties();
    settings.putIfAbsent(ND4JSystemProperties.LOG_INITIALIZATION, "false");
    // JavaCPP would otherwise cap the whole process's memory at a multiple of the heap's.
    settings.putIfAbsent("org.bytedeco.javacpp.maxPhysicalBytes", "0");
    prepare(threads);
    return new Dl4jBackend();
  }

  abstract void prepare(int threads);

  /** ND4J takes whichever of its back ends loads, and only logs a warning about the others. */
  final void require(ExecutionerType wanted, String jars) {
    ExecutionerType running = Nd4j.getExecutioner().type();
    if (running != wanted) {
      throw new JamoException(
          "backend %s found ND4J running on %s; give it %s as its only ND4J back end, or use backend: cpu"
              .formatted(kind, running, jars));
    }
  }

  @Override
  public Map<String, String> versions() {
    Map<String, String> versions = new LinkedHashMap<>();
    versions.put("DL4J", release("org.deeplearning4j/deeplearning4j-nn"));
    versions.put("ND4J", release("org.nd4j/nd4j-api"));
    versions.put("device", Nd4j.getExecutioner().type().name());
    versions.put("BLAS", Nd4j.factory().blas().getBlasVendor().name());
    return versions;
  }

  private static String release(String artifact) {
    Properties pom = new Properties();
    String resource = "/META-INF/maven/" + artifact + "/pom.properties";
    try (InputStream in = Nd4j.class.getResourceAsStream(resource)) {
      if (in != null) {
        pom.load(in);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return pom.getProperty("version", "unknown");
  }

  /** {@code dl4j-cpu}. */
  public static final class Cpu extends Dl4jProvider {
    public Cpu() {
      super(BackendKind.DL4J_CPU);
    }

    @Override
    void prepare(int threads) {
      require(ExecutionerType.NATIVE_CPU, "nd4j-native");
      Nd4j.getEnvironment().setMaxMasterThreads(threads);
      Nd4j.getEnvironment().setMaxThreads(threads);
      NativeOpsHolder.getInstance().getDeviceNativeOps().setOmpNumThreads(threads);
      Nd4j.factory().blas().setMaxThreads(threads);
    }
  }

  /** {@code dl4j-cuda}. */
  public static final class Cuda extends Dl4jProvider {
    public Cuda() {
      super(BackendKind.DL4J_CUDA);
    }

    @Override
    void prepare(int threads) {
      CudaRuntime.checkFirstCard();
      require(ExecutionerType.CUDA, "nd4j-cuda-11.6");
    }
  }
}
