package org.jamoparser.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The {@code --encoding} option, as a picocli mixin. */
final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = Converter.class,
      description = "The input's encoding, such as MS949 (default: UTF-8).")
  Charset charset = StandardCharsets.UTF_8;

  static final class Converter implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        // Everywhere but in Java, CP949 means Windows' code page and not IBM's.
        return Charset.forName(name.equalsIgnoreCase("CP949") ? "MS949" : name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "expected an encoding such as UTF-8, MS949 or UTF-16, but was '" + name + "'");
      }
    }
  }
}
