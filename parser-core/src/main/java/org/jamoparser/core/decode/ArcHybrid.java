package org.jamoparser.core.decode;

import java.util.Arrays;
import org.jamoparser.core.vocabulary.Tagset;

/**
 * One sentence in the arc-hybrid system (Kuhlmann et al. 2011), with the root last in the buffer.
 * Words are numbered from 0 and the root is n. An action is a move with a label.
 */
public final class ArcHybrid {
  /** Pushes the first word of the buffer. */
  public static final int SHIFT = 0;

  /** Pops the top of the stack, and attaches it to the first of the buffer. */
  public static final int LEFT = 1;

  /** Pops the top of the stack, and attaches it to the word under it. */
  public static final int RIGHT = 2;

  public static final int MOVES = 3;
  public static final int FEATURES = 12;

  /** The feature of a slot that holds nothing. */
  public static final int EMPTY = -1;

  /** The feature of a slot that holds the root. */
  public static final int ROOT = -2;

  private final int size;
  private final int[] stack;
  private final int[] heads;
  private final int[] labels;
  private final int[] leftmost;
  private final int[] rightmost;
  private int depth;
  private int next;

  public ArcHybrid(int size) {
    this.size = size;
    stack = new int[size];
    heads = new int[size];
    labels = new int[size];
    leftmost = new int[size + 1];
    for (int word = 0; word <= size; word++) {
      leftmost[word] = word;
    }
    rightmost = leftmost.clone();
  }

  public static int actions(int labels) {
    return 1 + 2 * labels;
  }

  public static int move(int action) {
    return action == 0 ? SHIFT : LEFT + (action - 1) % 2;
  }

  public static int label(int action) {
    return (action - 1) / 2;
  }

  public int size() {
    return size;
  }

  public int depth() {
    return depth;
  }

  /** The word that lies {@code below} places under the top of the stack, or {@link #EMPTY}. */
  public int stack(int below) {
    return below < depth ? stack[depth - 1 - below] : EMPTY;
  }

  /** The first item of the buffer. */
  public int next() {
    return next;
  }

  public boolean isDone() {
    return depth == 0 && next == size;
  }

  /** Only the last word on the stack may attach to the root, which makes the root single. */
  public boolean allowsMove(int move) {
    return switch (move) {
      case SHIFT -> next < size;
      case LEFT -> next < size ? depth > 0 : depth == 1;
      default -> depth > 1;
    };
  }

  public boolean allows(int action, Tagset tagset) {
    int move = move(action);
    return allowsMove(move) && (move == SHIFT || tagset.allows(label(action), head(move) == size));
  }

  /** The head that LEFT or RIGHT would give the top of the stack. */
  public int head(int move) {
    return move == LEFT ? next : stack(1);
  }

  public void apply(int action) {
    int move = move(action);
    if (move == SHIFT) {
      stack[depth++] = next++;
      return;
    }
    int head = head(move);
    int word = stack[--depth];
    heads[word] = head == size ? 0 : head + 1;
    labels[word] = label(action);
    if (move == LEFT) {
      leftmost[head] = leftmost[word];
    } else {
      rightmost[head] = rightmost[word];
    }
  }

  /**
   * Writes the top three of the stack and the first of the buffer, each as itself and its leftmost
   * and rightmost descendant so far. Words are given as rows, counted from {@code firstRow}.
   */
  public void features(int firstRow, int[] target, int at) {
    for (int slot = 0; slot < 4; slot++) {
      int item = slot < 3 ? stack(slot) : next;
      if (item == EMPTY || item == size) {
        Arrays.fill(target, at + 3 * slot, at + 3 * slot + 3, item == EMPTY ? EMPTY : ROOT);
      } else {
        target[at + 3 * slot] = firstRow + item;
        target[at + 3 * slot + 1] = firstRow + leftmost[item];
        target[at + 3 * slot + 2] = firstRow + rightmost[item];
      }
    }
  }

  /** One-based, with 0 for the root. */
  public int[] heads() {
    return heads;
  }

  public int[] labels() {
    return labels;
  }
}
