package org.jamoparser.internal.text;

import java.util.regex.Pattern;

/** What may follow an entry of the user's dictionary in the same word. */
final class Suffixes {
  /** No run of particles or endings is longer. */
  static final int LONGEST = 12;

  private static final String ADVERBIAL =
      "(?:에게서?|에서|에다가?|에|한테서?|께서?|으?로[서써]?|[와과]|이?랑|하고|보다|처럼|만큼|같이|대로|더러|보고)";
  private static final String LIMITING =
      "(?:만|까지|부터|조차|마저|밖에|뿐|마다|끼리|이?나마?|이?라도|이?든[지가]?|이?야말로|[은는]커녕)";
  private static final String CLOSING = "(?:[이가은는을를의도엔론완관아야여]|에선|에겐|으론|한텐|보단|까진|부턴)";

  /** The syllables that endings are made of. */
  private static final String ENDING =
      "[가거게겐겠고곤구군기긴길까나냐네노느는니다단달답대더던데도든듯라락란랄랍래랴러런럼려련렴록리마만며면므"
          + "서선세셔셨소수습시신실심십아았야어었에여였오와요으은을음읍의이자잖재죠지진질]*";

  private static final String COPULA =
      "(?:(?:이[다라란랄랍래며면고니냐네나든던지죠요야어여었에예오자기긴길거겠구군더데므시셨신세잖]|[입였예]|라[고는며면서도니]|인[데지가들])"
          + ENDING
          + "|[다인일임]|여[서도야]|임[을이에은도]|일[까지]요?|일수록)";

  /** What is left of the copula after a vowel; never after a particle, or 로고 would pass. */
  private static final String SHORT_COPULA = "(?:[라란며면고냐네죠지]|거나|[네군]요|지[만요])";

  /** The verbs that make a predicate of a noun: 하다, 되다, 시키다, 스럽다, 답다. */
  private static final String LIGHT_VERB =
      "(?:(?:[하되][고게기나네는니다더던도라러려며면므세셨시신여였었어자죠지겠]|[했됐합됩]|시[키켜켰킨킬]|스[럽러런]|답[다게고지]|[한된할될][다까]|[해돼][서도야요라])"
          + ENDING
          + "|[한할함해된될됨돼]|[함됨][을이으에은도]로?|다운)";

  private static final Pattern AFTER_NOUN =
      Pattern.compile(
          "[님씨]?들?(?:%1$s{0,2}%2$s{0,2}%1$s?(?:%3$s?요?|%4$s)|%5$s|%6$s)"
              .formatted(ADVERBIAL, LIMITING, CLOSING, COPULA, SHORT_COPULA, LIGHT_VERB));
  private static final Pattern AFTER_PREDICATE = Pattern.compile(ENDING);

  private Suffixes() {}

  static boolean mayFollow(String tag, String suffix) {
    boolean predicate = tag.startsWith("V") || tag.startsWith("pv") || tag.startsWith("pa");
    return suffix.isEmpty() || (predicate ? AFTER_PREDICATE : AFTER_NOUN).matcher(suffix).matches();
  }
}
