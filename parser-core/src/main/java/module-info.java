/** What the parser and the trainer share. Only its exceptions are public API. */
@SuppressWarnings("module") // The modules that it names are built after it.
module org.jamoparser.core {
  requires static transitive org.jspecify;
  requires static org.tukaani.xz;

  exports org.jamoparser.core;
  exports org.jamoparser.core.decode to
      org.jamoparser,
      org.jamoparser.train;
  exports org.jamoparser.core.ops to
      org.jamoparser,
      org.jamoparser.train;
  exports org.jamoparser.core.convert to
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.scheme to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.eval to
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.hangul to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.io to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.model to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.morph to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.network to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.treebank to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;
  exports org.jamoparser.core.vocabulary to
      org.jamoparser,
      org.jamoparser.train,
      org.jamoparser.cli;

  // Configs name these packages' enums, whose constants Jackson reads by reflection.
  opens org.jamoparser.core.convert to
      tools.jackson.databind;
  opens org.jamoparser.core.scheme to
      tools.jackson.databind;
  opens org.jamoparser.core.eval to
      tools.jackson.databind;
  opens org.jamoparser.core.network to
      tools.jackson.databind;
}
