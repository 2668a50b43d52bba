package org.jamoparser.benchmarks;

import java.util.Locale;

/** The parts of the benchmark, each of which can run alone. */
enum Section {
  KERNELS(true, KernelRates::measure),
  THROUGHPUT(true, Throughput::measure),
  MORPHEMES(true, MorphemeRates::measure),
  LATENCY(true, Latency::measure),
  FEATURES(true, FeatureRates::measure),
  MEMORY(true, (bench, table) -> HeapBenchmarks.measure(bench, table, 1, 10)),
  MEMORY_LARGE(false, (bench, table) -> HeapBenchmarks.measure(bench, table, 10, 100)),
  SERVER(true, Serving::measure),
  SPARK(false, SparkCluster::measure),
  SEARCH(true, SearchQuality::measure),
  PYTHON(true, PythonRates::measure),
  TRAINING(true, Training::measure),
  GPU_HOST(true, GpuHost::measure),
  COMMANDS(true, Commands::measure);

  interface Measurement {
    void measure(Bench bench, Table table) throws Exception;
  }

  /** Whether it runs when no section is named. */
  final boolean usual;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  final Measurement measurement;

  Section(boolean usual, Measurement measurement) {
    this.usual = usual;
    this.measurement = measurement;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
