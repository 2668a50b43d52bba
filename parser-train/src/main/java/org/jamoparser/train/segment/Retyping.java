package org.jamoparser.train.segment;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.train.config.SegmenterConfig.Style;

/** Joins sentences as people type them: with stops, with none, or with the marks of chat. */
final class Retyping {
  private enum Manner {
    AS_WRITTEN,
    NO_STOPS,
    CHATTY
  }

  private static final List<Manner> MANNERS =
      List.of(Manner.AS_WRITTEN, Manner.NO_STOPS, Manner.CHATTY);

  private static final List<String> STOPS = List.of(". . . . ! ! !! !!! ? ?? ?!".split(" "));

  /** Marks that end a sentence, or only pause in one. */
  private static final List<String> TRAILING =
      List.of(
          ".. .. ... ... .... … ~ ~ ~~ ㅋㅋ ㅋㅋㅋ ㅋ ㅎㅎ ㅎ ㅠㅠ ㅜㅜ ㅠ ㄷㄷ ㅡㅡ ^^ ^^; ;; ♥ ♥♥ ~^^ ..ㅠㅠ"
              .split(" "));

  /** The last syllables of the connective endings, after which writers pause most. */
  private static final String CONNECTIVES = "고데서만면며니도";

  /** The space between a thought and its verb, where writers put a stop: 갈까? 하고 물었다. */
  private static final Pattern BEFORE_VERB =
      Pattern.compile("(?<=[까나가다지자냐야네요라]) (?=싶|하[고는며면]|라[고는며])");

  private static final int MOST_SENTENCES = 8;

  /** Casual text with longer words on average has lost too many spaces. */
  private static final float LONGEST_MEAN_WORD = 3.6f;

  // The chances for each sentence.
  private static final float SPOKEN = 0.35f;
  private static final float PLAYFUL = 0.08f;
  private static final float TIGHT = 0.2f;
  private static final float ENDS_AT_LETTER = 0.3f;
  private static final float STOP_BEFORE_VERB = 0.5f;
  private static final float ASIDE = 0.02f;

  // The chances for each gap of a chatty sentence that a mark stands in it.
  private static final float PAUSE = 0.012f;
  private static final float PAUSE_AFTER_CLAUSE = 0.1f;

  /** The chance that a middle dot between nouns is typed as a stop: 서울.부산. */
  private static final float STOP_FOR_DOT = 0.3f;

  private final Random random;

  Retyping(Random random) {
    this.random = random;
  }

  Passage passage(Style style, List<String> sentences) {
    Passage passage = new Passage(style);
    Manner manner = pick(MANNERS);
    for (String sentence : sentences) {
      add(sentence, manner, passage);
    }
    return passage;
  }

  /** How many sentences the next passage should have. */
  int size() {
    return 1 + random.nextInt(MOST_SENTENCES);
  }

  private void add(String sentence, Manner manner, Passage passage) {
    StringBuilder text = passage.text();
    int start = text.length();
    int letter = chance(ENDS_AT_LETTER) ? loneCapitalEnd(sentence) : 0;
    String body = sentence.substring(0, letter > 0 ? letter : bodyEnd(sentence));
    String marks = letter > 0 ? "." : sentence.substring(body.length());
    if (manner != Manner.AS_WRITTEN && letter == 0 && !body.isEmpty()) {
      body = chance(SPOKEN) ? SpokenEndings.recast(body, random) : body;
      body = chance(PLAYFUL) ? SpokenEndings.playWith(body, random) : body;
      marks = manner == Manner.NO_STOPS ? "" : chattyEnd(marks);
      if (chance(ASIDE)) {
        body = "(" + body;
        marks += ")";
      }
    }
    if (manner != Manner.NO_STOPS && chance(STOP_BEFORE_VERB)) {
      body = BEFORE_VERB.matcher(body).replaceFirst(pick(STOPS) + " ");
    }
    addBody(body, manner, passage);
    text.append(marks);
    if (passage.style() == Style.PHRASES) {
      passage.unknownEnds().set(start + 1, text.length() + 1);
    } else if (passage.style() == Style.CASUAL && meanWord(sentence) > LONGEST_MEAN_WORD) {
      passage.unknownSpaces().set(start + 1, text.length());
    }
    passage.ends().set(text.length());
    passage.tight().set(text.length(), !marks.isEmpty() && chance(TIGHT));
    text.append(' ');
  }

  private void addBody(String body, Manner manner, Passage passage) {
    StringBuilder text = passage.text();
    boolean dotsAsStops = chance(STOP_FOR_DOT);
    for (int at = 0; at < body.length(); at++) {
      char c = body.charAt(at);
      if (c == ' ' && manner == Manner.CHATTY && pausesAfter(body.charAt(at - 1))) {
        text.append(trailing());
        passage.tight().set(text.length(), chance(TIGHT));
      }
      text.append(c == '·' && dotsAsStops ? '.' : c);
      if (passage.style() == Style.CASUAL && isFinalMark(c)) {
        passage.unknownEnds().set(text.length());
        passage.unknownSpaces().set(text.length());
      }
    }
  }

  private boolean pausesAfter(char last) {
    return Hangul.isSyllable(last)
        && chance(CONNECTIVES.indexOf(last) >= 0 ? PAUSE_AFTER_CLAUSE : PAUSE);
  }

  private String chattyEnd(String own) {
    return switch (random.nextInt(10)) {
      case 0, 1 -> "";
      case 2, 3 -> own;
      case 4, 5 -> pick(STOPS);
      case 6 -> pick(STOPS) + trailing();
      default -> trailing();
    };
  }

  private String trailing() {
    String mark = pick(TRAILING);
    return (mark.charAt(0) != '.' && random.nextInt(4) == 0 ? " " : "") + mark;
  }

  /** Where the sentence ends without its final marks. */
  private static int bodyEnd(String sentence) {
    int end = sentence.length();
    while (end > 0 && (isFinalMark(sentence.charAt(end - 1)) || sentence.charAt(end - 1) == ' ')) {
      end--;
    }
    return end;
  }

  private static boolean isFinalMark(char c) {
    return ".?!…~^;♥♡".indexOf(c) >= 0 || Hangul.isLetter(c);
  }

  /**
   * The end of a capital that is a noun, as in 비타민 C를, or 0. Prose seldom ends there, so it would
   * otherwise teach that every such letter with a dot is an initial.
   */
  private static int loneCapitalEnd(String sentence) {
    for (int at = 2; at + 1 < sentence.length(); at++) {
      if (Character.isUpperCase(sentence.charAt(at))
          && sentence.charAt(at - 1) == ' '
          && Hangul.isSyllable(sentence.charAt(at - 2))
          && " 은는이가을를의와과에도로".indexOf(sentence.charAt(at + 1)) >= 0) {
        return at + 1;
      }
    }
    return 0;
  }

  private static float meanWord(String sentence) {
    long syllables = sentence.chars().filter(Hangul::isSyllable).count();
    return syllables / (1f + sentence.chars().filter(c -> c == ' ').count());
  }

  private boolean chance(float probability) {
    return random.nextFloat() < probability;
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
