package org.jamoparser.cli.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.treebank.LineLengthLimit;
import org.jamoparser.internal.pipeline.Presplit;
import org.jspecify.annotations.Nullable;

/**
 * Reads UDPipe's vertical format: a token a line, up to any tab, and a blank line after a sentence.
 */
public final class VerticalSource implements Source {
  private final BufferedReader lines;
  private final Origin origin;
  private final String place;
  private long lineNumber;

  public VerticalSource(Reader reader, Origin origin) {
    this.lines = new BufferedReader(new LineLengthLimit(reader, Presplit.MAX_LENGTH));
    this.origin = origin;
    this.place = origin.name + ":";
  }

  @Override
  public @Nullable Unparsed next() {
    List<String> forms = new ArrayList<>();
    long firstLine = 0;
    int length = 0;
    for (String line = readLine(); line != null; line = readLine()) {
      String form = line.strip().split("\t", 2)[0].strip();
      if (!form.isEmpty()) {
        firstLine = forms.isEmpty() ? lineNumber : firstLine;
        length += form.length() + (forms.isEmpty() ? 0 : 1);
        if (length > Presplit.MAX_LENGTH) {
          throw Presplit.tooLong(place, firstLine);
        }
        forms.add(form);
      } else if (!forms.isEmpty()) {
        break;
      }
    }
    Presplit.checkSize(forms.size(), place, firstLine);
    return forms.isEmpty() ? null : origin.sentence(firstLine, Presplit.join(forms), null);
  }

  private @Nullable String readLine() {
    lineNumber++;
    try {
      return lines.readLine();
    } catch (LineLengthLimit.Exceeded e) {
      throw Presplit.tooLong(place, lineNumber);
    } catch (IOException e) {
      throw FileErrors.cannot("read " + origin.name, e);
    }
  }
}
