/** Korean sentences, morphemes, tags and dependency trees. */
@SuppressWarnings("module") // The modules that it names are built after it.
module org.jamoparser {
  requires transitive org.jamoparser.core;
  requires org.jamoparser.model;
  requires org.slf4j;

  exports org.jamoparser;
  exports org.jamoparser.internal.cpu to
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.internal.pipeline to
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.internal.engine to
      org.jamoparser.train;
  exports org.jamoparser.internal.text to
      org.jamoparser.train;
}
