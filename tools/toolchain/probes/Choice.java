package sharkfuzz;

/** The Java version of choice.c. The last two arguments are the edit and its time limit. */
public final class Choice {
  private static final String[] WORDS = System.getProperty("sun.java.command").split(" ");
  private static final int EDIT = Integer.parseInt(WORDS[WORDS.length - 2]);
  private static final long END =
      System.nanoTime() + 1000 * Long.parseLong(WORDS[WORDS.length - 1]);
  private static int calls;

  /** Also exits once time is up, since killing an endless loop would cost a new JVM. */
  public static int edit() {
    if (++calls % 4096 == 0 && System.nanoTime() - END > 0)
      System.exit(1);
    return EDIT;
  }
}
