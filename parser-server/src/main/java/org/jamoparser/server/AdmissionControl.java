package org.jamoparser.server;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Admission control: bounds the requests in hand and their memory. Short requests have a share that
 * long ones cannot take. A request whose client has stalled loses its place to one that needs it.
 */
final class AdmissionControl {
  /** A request of up to this many bytes is short: a paragraph, or some 10 ms of parsing. */
  static final int SHORT_BYTES = 2048;

  /** Far longer than a pause of a working network. */
  private static final long STALLED_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** A request in progress holds a segmenter and a slice of its answer: up to this much a byte. */
  private static final long WORKSPACE_PER_BYTE = 200;

  /** The same for a request of any size, as both are bounded. */
  private static final long MAX_WORKSPACE = 1500 << 10;

  /** An amount that requests share. */
  private static final class Quota {
    final long limit;
    final Map<Permit, Long> holders = new HashMap<>();
    long used;

    Quota(long limit) {
      this.limit = limit;
    }

    void set(Permit holder, long amount) {
      Long before = amount == 0 ? holders.remove(holder) : holders.put(holder, amount);
      used += amount - (before == null ? 0 : before);
    }

    /** One holder alone may pass the limit, or it could never be served. */
    boolean fits(Permit holder, long amount) {
      long others = used - holders.getOrDefault(holder, 0L);
      return others == 0 || others + amount <= limit;
    }
  }

  final int maxBody;

  // All guarded by this.
  private final Quota requests;
  private final Quota longRequests;
  private final Quota longBodies;
  private final Quota shortWorkspace;
  private final Quota longWorkspace;
  private int inFlight;

  AdmissionControl(ParseServer.Settings settings, long heap) {
    maxBody = settings.maxBody();
    requests = new Quota(settings.queue());
    longRequests = new Quota(settings.queue() - settings.queue() / 4);
    longBodies = new Quota(Math.min(heap / 16, Math.max(16 << 20, 16L * maxBody)));
    shortWorkspace = new Quota(heap / 32);
    longWorkspace = new Quota(heap / 20);
  }

  synchronized int inFlight() {
    return inFlight;
  }

  /**
   * Returns a permit that holds nothing yet, and that must be closed.
   *
   * @param abort ends the request if it is evicted; it must not block
   */
  synchronized Permit open(Runnable abort) {
    inFlight++;
    return new Permit(abort);
  }

  /** What one request holds. */
  final class Permit {
    private final Runnable abort;
    private long size;
    private boolean revoked;
    private boolean waitsForClient;
    private long waitingSince;

    private Permit(Runnable abort) {
      this.abort = abort;
    }

    boolean isShort() {
      return size <= SHORT_BYTES;
    }

    /** Asks to hold this many bytes of the request in all. */
    boolean tryHold(long bytes) {
      size = bytes;
      return isShort() || tryAcquire(longBodies, bytes);
    }

    /** Asks for a place in the queue, which only a request that has arrived whole takes. */
    boolean tryQueue() {
      return (isShort() || tryAcquire(longRequests, 1)) && tryAcquire(requests, 1);
    }

    /** Asks for the memory to start parsing. */
    boolean tryStart() {
      return tryAcquire(workspace(), expectedWorkspace());
    }

    /** Counts a part of the answer that is already in memory, even past the limit. */
    void holdAnswer(long bytes) {
      synchronized (AdmissionControl.this) {
        if (!revoked) {
          workspace().set(this, Math.max(bytes, expectedWorkspace()));
        }
      }
    }

    private Quota workspace() {
      return isShort() ? shortWorkspace : longWorkspace;
    }

    private long expectedWorkspace() {
      return Math.min(MAX_WORKSPACE, WORKSPACE_PER_BYTE * size);
    }

    /** Starts the client's time anew if the request now waits for it, and otherwise stops it. */
    void waitsForClient(boolean waits) {
      synchronized (AdmissionControl.this) {
        waitsForClient = waits;
        waitingSince = System.nanoTime();
      }
    }

    private boolean tryAcquire(Quota quota, long amount) {
      synchronized (AdmissionControl.this) {
        while (!revoked && !quota.fits(this, amount)) {
          long now = System.nanoTime();
          Permit stalled =
              quota.holders.keySet().stream()
                  .filter(
                      p ->
                          !p.equals(this)
                              && p.waitsForClient
                              && now - p.waitingSince > STALLED_NANOS)
                  .max(Comparator.comparingLong(p -> now - p.waitingSince))
                  .orElse(null);
          if (stalled == null) {
            return false;
          }
          stalled.revoke();
          stalled.abort.run();
        }
        if (!revoked) {
          quota.set(this, amount);
        }
        return !revoked;
      }
    }

    /** Gives back all that it holds, for good. */
    void revoke() {
      synchronized (AdmissionControl.this) {
        revoked = true;
        for (Quota quota :
            List.of(requests, longRequests, longBodies, shortWorkspace, longWorkspace)) {
          quota.set(this, 0);
        }
      }
    }

    boolean isRevoked() {
      synchronized (AdmissionControl.this) {
        return revoked;
      }
    }

    void close() {
      synchronized (AdmissionControl.this) {
        revoke();
        inFlight--;
      }
    }
  }
}
