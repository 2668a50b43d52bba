/** The bundled model. */
@SuppressWarnings("module") // The module that it names is built after it.
module org.jamoparser.model {
  requires static org.jspecify;

  exports org.jamoparser.model to
      org.jamoparser;
}
