package org.jamoparser.cli;

import java.util.Locale;
import org.jamoparser.core.JamoException;

/**
 * The commands. Each is a {@link Subcommand} named after it, such as {@code EvalCommand}, and is
 * loaded only when asked for: start-up stays short, and the trainer may be absent.
 */
enum CommandName {
  PARSE("Analyse Korean text into morphemes, tags and dependency trees."),
  SERVE("Serve the parser over HTTP, with a page that draws trees."),
  TRAIN("Train a model from a YAML config."),
  EVAL("Score a system's trees against gold trees."),
  CHECK("Find faults in treebanks, and count what they hold and share."),
  CONVERT("Redraw a treebank's trees in another scheme."),
  DOWNLOAD("Fetch a public treebank."),
  EMBED("Make word vectors from raw text."),
  INFO("Describe a model."),
  DOCTOR("Test a training back end on this machine.");

  private static final String TRAINER = "org/jamoparser/train/backend/Backend.class";

  final String summary;

  CommandName(String summary) {
    this.summary = summary;
  }

  String command() {
    return name().toLowerCase(Locale.ROOT);
  }

  Subcommand create() throws ReflectiveOperationException {
    boolean trains = this == TRAIN || this == EMBED || this == DOCTOR;
    if (trains && CommandName.class.getClassLoader().getResource(TRAINER) == null) {
      throw new JamoException(
          "'" + command() + "' needs the full archive; the inference archive has no trainer");
    }
    String type = "org.jamoparser.cli." + name().charAt(0) + command().substring(1) + "Command";
    return Class.forName(type).asSubclass(Subcommand.class).getDeclaredConstructor().newInstance();
  }
}
