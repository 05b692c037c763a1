package sharkfuzz;

/** The Java version of marks.c. */
public final class Marks {
  private static final String[] WORDS = System.getProperty("sun.java.command").split(" ");
  private static final long LENGTH = 1000 * Long.parseLong(WORDS[WORDS.length - 1]);
  private static final long[] VISITS = new long[1 << 17];
  private static final long[] SPENT = new long[VISITS.length];
  private static long start = System.nanoTime() + 1000 * Long.parseLong(WORDS[WORDS.length - 2]);
  private static long lastTime;
  private static int lastMark = -1;
  private static int calls;

  public static void mark(int mark) {
    if (lastMark < 0 && (calls++ % 64 != 0 || System.nanoTime() - start < 0))
      return;
    long time = System.nanoTime();
    if (lastMark >= 0)
      SPENT[lastMark] += time - lastTime;
    else
      start = time;
    VISITS[lastMark = mark]++;
    lastTime = time;
    if (time - start < LENGTH)
      return;
    report("");
    Runtime.getRuntime().halt(0);
  }

  private static void report(String ending) {
    StringBuilder text = new StringBuilder("\n");
    for (int i = 0; i < VISITS.length; i++) {
      if (VISITS[i] > 0)
        text.append("sharkfuzz-mark " + i + " " + VISITS[i] + " " + SPENT[i] + "\n");
    }
    System.err.println(text + ending);
  }

  static {
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override
      public void run() {
        report("sharkfuzz-end");
      }
    });
  }
}
