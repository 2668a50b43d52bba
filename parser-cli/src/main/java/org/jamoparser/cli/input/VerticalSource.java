package org.jamoparser.cli.input;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jamoparser.internal.pipeline.Presplit;
import org.jspecify.annotations.Nullable;

/**
 * Reads UDPipe's vertical format: a token a line, up to any tab, and a blank line after a sentence.
 */
public final class VerticalSource implements Source {
  private final Iterator<String> lines;
  private final Origin origin;
  private long lineNumber;

  public VerticalSource(Iterator<String> lines, Origin origin) {
    this.lines = lines;
    this.origin = origin;
  }

  @Override
  public @Nullable Unparsed next() {
    List<String> forms = new ArrayList<>();
    long firstLine = 0;
    while (lines.hasNext()) {
      lineNumber++;
      String form = lines.next().strip().split("\t", 2)[0].strip();
      if (!form.isEmpty()) {
        firstLine = forms.isEmpty() ? lineNumber : firstLine;
        forms.add(form);
      } else if (!forms.isEmpty()) {
        break;
      }
    }
    Presplit.checkSize(forms.size(), origin.name + ":", firstLine);
    return forms.isEmpty() ? null : origin.sentence(firstLine, Presplit.join(forms), null);
  }
}
