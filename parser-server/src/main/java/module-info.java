/** The HTTP server, which sees only the parser's public API. */
@SuppressWarnings("requires-automatic") // Prometheus's jars only name their modules.
module org.jamoparser.server {
  requires transitive org.jamoparser;
  requires tools.jackson.core;
  requires io.prometheus.metrics.core;
  requires io.prometheus.metrics.instrumentation.jvm;
  requires io.prometheus.metrics.model;
  requires io.prometheus.writer.text;
  requires java.management;
  requires org.eclipse.jetty.server;
  requires org.slf4j;

  exports org.jamoparser.server;
}
