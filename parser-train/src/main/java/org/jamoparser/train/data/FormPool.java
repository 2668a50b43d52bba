package org.jamoparser.train.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** One copy of each form for all the sentences that have it, and how often it occurs. */
public final class FormPool {
  private final Map<String, Form> forms = new HashMap<>();

  private static final class Form {
    final String text;
    int count;

    Form(String text) {
      this.text = text;
    }
  }

  /** Counts a sentence's forms, and returns them as the shared copies. */
  List<String> add(List<String> sentence) {
    String[] shared = new String[sentence.size()];
    for (int i = 0; i < shared.length; i++) {
      Form form = forms.computeIfAbsent(sentence.get(i), Form::new);
      form.count++;
      shared[i] = form.text;
    }
    return List.of(shared);
  }

  void forEach(ObjIntConsumer<String> action) {
    forms.values().forEach(form -> action.accept(form.text, form.count));
  }
}
