package org.jamoparser.train.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.morph.Sejong;

/** Reads a lexicon: a morpheme, its tag, a count and any inflected forms, between tabs. */
public final class LexiconFile {
  private LexiconFile() {}

  public static MorphemeLexicon read(Path file) {
    List<MorphemeLexicon.Entry> entries = new ArrayList<>();
    TextLines.read(
        file,
        UTF_8,
        (line, number) -> {
          if (line.isBlank()) {
            return true;
          }
          List<String> fields = List.of(Normalisation.compose(line).strip().split("\t", -1));
          String count = fields.size() > 2 ? fields.get(2) : "0";
          if (fields.size() < 2
              || !Sejong.TAGS.contains(fields.get(1))
              || !count.matches("\\d{1,15}")) {
            throw new JamoException(
                "%s:%d: expected a morpheme, a tab and a Sejong tag, then at most a count and inflected forms"
                    .formatted(file, number));
          }
          List<String> inflected =
              fields.size() > 3 ? List.of(fields.get(3).split(" ", -1)) : List.of();
          return entries.add(
              new MorphemeLexicon.Entry(
                  fields.get(0), fields.get(1), Long.parseLong(count), inflected));
        });
    return MorphemeLexicon.of(entries);
  }
}
