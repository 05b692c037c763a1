// In a package, so that a program's own Thread or Exception class cannot hide the library's.
package sharkfuzz;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs one program many times in one JVM. Each run gets a new class loader, and so new static
 * fields. The protocol is in tools/process/launch.h.
 */
public final class SharkfuzzServer {
  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();
  private static volatile Run current;

  public static void main(String[] args) throws Exception {
    Properties properties = System.getProperties();
    try (BufferedReader requests = new BufferedReader(new FileReader("/proc/self/fd/3"));
         OutputStream replies = new FileOutputStream("/proc/self/fd/4")) {
      replies.write("0 0\n".getBytes(StandardCharsets.US_ASCII));
      for (String line; (line = requests.readLine()) != null;) {
        System.setProperties((Properties) properties.clone());
        System.setProperty("sun.java.command", (args[0] + " " + line).trim());
        current = new Run();
        int status = current.execute(args[0], line.isEmpty() ? new String[0] : line.split(" "));
        replies.write(((status & 0xFF) * 256 + " 0\n").getBytes(StandardCharsets.US_ASCII));
      }
    }
  }

  /** The program's calls to System.exit come here. */
  public static void exit(int status) {
    current.end(status);
    throw new Exit();
  }

  private static final class Exit extends Error { private static final long serialVersionUID = 1; }

  private static final class Run extends ThreadGroup {
    // The streams are opened afresh for each run, since a program may close them.
    private final InputStream input = new FileInputStream("/proc/self/fd/0");
    private final OutputStream output = new FileOutputStream("/proc/self/fd/1");
    private final OutputStream errors = new FileOutputStream("/proc/self/fd/2");
    private final PrintStream printer = new PrintStream(new BufferedOutputStream(output), true);
    private volatile boolean ended;
    private volatile int status;

    Run() throws IOException {
      super("main");
    }

    @SuppressWarnings({"removal", "deprecation"})
    int execute(String entry, String[] arguments) throws Exception {
      System.setIn(new BufferedInputStream(input));
      System.setOut(printer);
      System.setErr(new PrintStream(errors, true));
      Thread main = new Thread(this, () -> callMain(entry, arguments), "main");
      main.start();
      main.join();
      // Like a JVM, wait for every thread but the daemons. Whatever daemons print later is lost.
      for (Thread thread; !ended && (thread = liveThread(false)) != null;) thread.join(50);
      end(status);
      for (Thread thread; (thread = liveThread(true)) != null;) {
        // A thread that a real exit would have killed cannot be stopped, so a cold run must decide.
        thread.join(50);
        if (thread.isAlive())
          Runtime.getRuntime().halt(1);
      }
      input.close();
      destroy();
      return status;
    }

    private Thread liveThread(boolean mayBeDaemon) {
      Thread[] threads = new Thread[2 * activeCount() + 16];
      for (int i = enumerate(threads) - 1; i >= 0; i--) {
        if (mayBeDaemon || !threads[i].isDaemon())
          return threads[i];
      }
      return null;
    }

    private void callMain(String entry, String[] arguments) {
      try {
        Method main = Class.forName(entry, true, new Loader()).getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) arguments);
      } catch (Throwable error) {
        uncaughtException(
            null, error instanceof InvocationTargetException ? error.getCause() : error);
        if (!ended)
          status = 1;
      }
    }

    /** Closing the streams hides whatever a finally block prints after an exit. */
    synchronized void end(int exitStatus) {
      if (ended)
        return;
      ended = true;
      status = exitStatus;
      try {
        output.close();
        errors.close();
      } catch (IOException error) {
        Runtime.getRuntime().halt(1);
      }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      if (!ended)
        error.printStackTrace();
    }
  }

  private static final class Loader extends ClassLoader {
    Loader() {
      super(ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(SharkfuzzServer.class.getName()))
        return SharkfuzzServer.class;
      byte[] bytes = CLASS_FILES.get(name);
      if (bytes == null) {
        try {
          bytes = redirectExit(Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class")));
        } catch (IOException error) {
          throw new ClassNotFoundException(name, error);
        }
        CLASS_FILES.put(name, bytes);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  /** The bytes that follow each tag in a constant pool (JVM specification, section 4.4). */
  private static final int[] CONSTANT_SIZES = {
      0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  /**
   * Points a class's reference to System.exit at our exit. A security manager would do the same,
   * but newer JDKs have none.
   */
  private static byte[] redirectExit(byte[] bytes) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(bytes);
    int count = file.getChar(8);
    int[] offsets = new int[count];
    int end = 10;
    for (int i = 1; i < count; i++) {
      int tag = bytes[end];
      offsets[i] = end + 1;
      end += 1 + CONSTANT_SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
      if (CONSTANT_SIZES[tag] == 8)
        i++;
    }
    for (int at : offsets) {
      if (at == 0 || bytes[at - 1] != METHOD)
        continue;
      String owner = nameOf(file, offsets, file.getChar(at));
      if (owner.equals("java/lang/System")
          && nameOf(file, offsets, file.getChar(at + 2)).equals("exit")) {
        file.putChar(at, (char) (count + 1));
      }
    }
    file.putChar(8, (char) (count + 2));

    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(bytes, 0, end);
    out.writeByte(UTF8);
    out.writeUTF(SharkfuzzServer.class.getName().replace('.', '/'));
    out.writeByte(CLASS);
    out.writeShort(count);
    out.write(bytes, end, bytes.length - end);
    return patched.toByteArray();
  }

  /** The name in a class constant or a name-and-type constant. */
  private static String nameOf(ByteBuffer file, int[] offsets, int constant) {
    int at = offsets[file.getChar(offsets[constant])];
    return new String(file.array(), at + 2, file.getChar(at), StandardCharsets.UTF_8);
  }
}
