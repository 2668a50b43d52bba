package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmGarbageCollectorMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmMemoryMetrics;
import io.prometheus.metrics.instrumentation.jvm.ProcessMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jamoparser.Sentence;

/** What {@code /metrics} reports. */
final class Metrics {
  static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;

  private final PrometheusRegistry registry = new PrometheusRegistry();
  private final Counter batches = counter("jamo_batches_total", "Batches parsed");
  private final Counter sentences = counter("jamo_sentences_total", "Sentences parsed");
  private final Counter tokens = counter("jamo_tokens_total", "Tokens parsed");
  private final Histogram requests =
      Histogram.builder()
          .name("jamo_request_duration_seconds")
          .help("Time from the first byte of a parse request to the last of its answer")
          .labelNames("path", "status")
          .classicOnly()
          .classicExponentialUpperBounds(0.0005, 2, 16)
          .withoutExemplars()
          .register(registry);

  Metrics(AdmissionControl admission) {
    GaugeWithCallback.builder()
        .name("jamo_requests_in_hand")
        .help("Parse requests begun and not yet answered")
        .callback(gauge -> gauge.call(admission.inFlight()))
        .register(registry);
    JvmMemoryMetrics.builder().register(registry);
    JvmGarbageCollectorMetrics.builder().register(registry);
    ProcessMetrics.builder().register(registry);
  }

  private Counter counter(String name, String help) {
    return Counter.builder().name(name).help(help).withoutExemplars().register(registry);
  }

  void parsed(List<List<Sentence>> slices) {
    batches.inc();
    for (List<Sentence> slice : slices) {
      sentences.inc(slice.size());
      slice.forEach(sentence -> tokens.inc(sentence.tokens().size()));
    }
  }

  /** {@code began} is a {@link System#nanoTime}. */
  void answered(String path, int status, long began) {
    requests.labelValues(path, Integer.toString(status)).observe((System.nanoTime() - began) / 1e9);
  }

  /** Forgets the work so far, which was the warm-up. */
  void reset() {
    for (Counter counter : List.of(batches, sentences, tokens)) {
      counter.clear();
      counter.inc(0);
    }
    requests.clear();
  }

  String scrape() throws IOException {
    var text = new ByteArrayOutputStream();
    PrometheusTextFormatWriter.create().write(text, registry.scrape());
    return text.toString(UTF_8);
  }
}
