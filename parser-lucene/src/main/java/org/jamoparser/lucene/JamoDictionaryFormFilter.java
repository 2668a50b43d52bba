package org.jamoparser.lucene;

import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.KeywordAttribute;

/** Replaces a predicate's stem with its dictionary form, 읽 with 읽다, unless it is a keyword. */
public final class JamoDictionaryFormFilter extends TokenFilter {
  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final KeywordAttribute keyword = addAttribute(KeywordAttribute.class);
  private final MorphemeAttribute analysis = addAttribute(MorphemeAttribute.class);

  public JamoDictionaryFormFilter(TokenStream input) {
    super(input);
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (!input.incrementToken()) {
      return false;
    }
    if (!keyword.isKeyword()) {
      analysis.dictionaryForm().ifPresent(form -> JamoTokenizer.setTerm(term, form));
    }
    return true;
  }
}
