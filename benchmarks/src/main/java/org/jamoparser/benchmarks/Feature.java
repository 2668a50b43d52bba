package org.jamoparser.benchmarks;

/** What a user may ask of the parser, in terms that every interface has. */
enum Feature {
  DEFAULT("The defaults", "ud", "conllu"),
  GSD("Scheme `gsd`", "gsd", "conllu"),
  KLUE("Scheme `klue`", "klue", "conllu"),
  JSON("JSON lines", "ud", "jsonl"),
  DICTIONARY("A user dictionary", "ud", "conllu"),
  MORPHEMES("No trees", "ud", "morphemes"),
  SPACING("Spacing, of text with none", "ud", "spaced");

  final String title;
  final String scheme;
  final String output;

  Feature(String title, String scheme, String output) {
    this.title = title;
    this.scheme = scheme;
    this.output = output;
  }

  boolean trees() {
    return this != MORPHEMES && this != SPACING;
  }
}
