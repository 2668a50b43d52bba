package org.jamoparser.core.morph;

/** A morpheme in its underlying spelling, with its tag: 았 and EP in 갔다. */
public record Morph(String form, String tag) {}
