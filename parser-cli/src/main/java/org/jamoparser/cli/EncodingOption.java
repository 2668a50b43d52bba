package org.jamoparser.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.TextFiles;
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
        return TextFiles.charset(name);
      } catch (JamoException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }
}
