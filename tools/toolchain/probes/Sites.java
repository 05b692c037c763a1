package sharkfuzz;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Counts a Java program's statements, and prints the counts as sites.c prints its sites. */
public final class Sites {
  private static final int MOST_SITES = 4000;
  private static final long MOST_STEPS = 20_000_000;
  private static final int BYTES_OF_A_SITE = 96;
  private static final long[] COUNTS = new long[MOST_SITES];
  private static long steps;
  private static boolean hasReported;

  public static void visit(int mark) {
    if (mark < MOST_SITES)
      COUNTS[mark]++;
    if (++steps >= MOST_STEPS)
      exit(0);
  }

  /** The program's calls to System.exit come here. */
  public static void exit(int status) {
    report();
    System.exit(status);
  }

  /** Many programs do their work in a second thread, to get a larger stack. */
  public static void reportAfterOtherThreads() throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i] != Thread.currentThread() && !threads[i].isDaemon())
        threads[i].join();
    }
    report();
  }

  private static synchronized void report() {
    if (hasReported)
      return;
    hasReported = true;
    ByteBuffer bytes = ByteBuffer.allocate((MOST_SITES + 1) * BYTES_OF_A_SITE);
    bytes.order(ByteOrder.nativeOrder());
    int sites = 0;
    for (int mark = 0; mark < MOST_SITES; mark++) {
      if (COUNTS[mark] == 0)
        continue;
      // A site starts with its key, its kind, which is 0 for a statement, its mark and its count.
      bytes.putLong(mark).putLong(0).putLong(mark).putLong(COUNTS[mark]);
      bytes.position(++sites * BYTES_OF_A_SITE);
    }
    bytes.putLong(sites).putLong(steps).putLong(steps >= MOST_STEPS ? 1 : 0);
    bytes.put("sf-sites".getBytes(StandardCharsets.US_ASCII));
    System.err.write(bytes.array(), 0, bytes.position());
    System.err.flush();
  }
}
