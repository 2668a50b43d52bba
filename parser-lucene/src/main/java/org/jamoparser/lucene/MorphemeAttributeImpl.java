package org.jamoparser.lucene;

import java.util.Optional;
import org.apache.lucene.util.AttributeImpl;
import org.apache.lucene.util.AttributeReflector;

/** The implementation of {@link MorphemeAttribute}, which Lucene finds by this name. */
public final class MorphemeAttributeImpl extends AttributeImpl implements MorphemeAttribute {
  private String tag = "";
  private Optional<String> dictionaryForm = Optional.empty();

  @Override
  public String tag() {
    return tag;
  }

  @Override
  public Optional<String> dictionaryForm() {
    return dictionaryForm;
  }

  @Override
  public void set(String tag, Optional<String> dictionaryForm) {
    this.tag = tag;
    this.dictionaryForm = dictionaryForm;
  }

  @Override
  public void clear() {
    set("", Optional.empty());
  }

  @Override
  public void copyTo(AttributeImpl target) {
    ((MorphemeAttribute) target).set(tag, dictionaryForm);
  }

  @Override
  public void reflectWith(AttributeReflector reflector) {
    reflector.reflect(MorphemeAttribute.class, "tag", tag);
    reflector.reflect(MorphemeAttribute.class, "dictionaryForm", dictionaryForm.orElse(null));
  }
}
