package org.jamoparser.lucene;

import java.util.Set;
import org.apache.lucene.analysis.FilteringTokenFilter;
import org.apache.lucene.analysis.TokenStream;

/** Removes the morphemes that have certain tags, and leaves their positions empty. */
public final class JamoPartOfSpeechStopFilter extends FilteringTokenFilter {
  private final MorphemeAttribute analysis = addAttribute(MorphemeAttribute.class);
  private final Set<String> stopTags;

  /** Takes tags such as {@link StopTags#DEFAULT} or those of {@link StopTags#of}. */
  public JamoPartOfSpeechStopFilter(TokenStream input, Set<String> stopTags) {
    super(input);
    this.stopTags = Set.copyOf(stopTags);
  }

  @Override
  protected boolean accept() {
    return !stopTags.contains(analysis.tag());
  }
}
