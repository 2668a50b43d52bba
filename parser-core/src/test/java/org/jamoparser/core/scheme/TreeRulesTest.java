package org.jamoparser.core.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import org.jamoparser.core.morph.MorphemeColumns;
import org.jamoparser.core.morph.UposClasses;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeRulesTest {
  @ParameterizedTest
  @CsvSource({
    "못하+다, VX+EF, true",
    "못+하+다, MAG+XSV+EF, true",
    "않+고, VV+EC, true",
    "못+을, NNG+JKO, false",
    "공부+하+다, NNG+XSV+EF, false"
  })
  void aNegationMayBeAnAuxiliaryHoweverItIsSplit(String lemma, String xpos, boolean auxiliary) {
    int allowed = TreeRules.UNIVERSAL.upos(MorphemeColumns.split(lemma, xpos));
    assertThat((allowed & UposClasses.bit("AUX")) != 0).isEqualTo(auxiliary);
  }
}
