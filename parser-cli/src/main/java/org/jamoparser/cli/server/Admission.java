package org.jamoparser.cli.server;

import java.util.concurrent.Semaphore;

/** Bounds the requests in hand, and the bytes of their bodies, so that overload costs no memory. */
final class Admission {
  /** The bodies in hand may fill the size limit this many times over. */
  private static final int LARGEST_BODIES = 16;

  private static final int LEAST_BYTES = 16 << 20;

  final int maxBody;
  final Semaphore requests;
  final Semaphore bytes;

  private final int queue;

  Admission(ParseServer.Settings settings) {
    maxBody = settings.maxBody();
    queue = settings.queue();
    requests = new Semaphore(queue);
    bytes = new Semaphore(Math.max(LEAST_BYTES, LARGEST_BODIES * maxBody));
  }

  int inHand() {
    return queue - requests.availablePermits();
  }
}
