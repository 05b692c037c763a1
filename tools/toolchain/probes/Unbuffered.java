package sharkfuzz;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

/** Writers that send at once all that is printed. They take the place of the usual ones. */
public final class Unbuffered {
  public static class BufferedWriter extends java.io.BufferedWriter {
    public BufferedWriter(Writer out) {
      super(out);
    }
    public BufferedWriter(Writer out, int size) {
      super(out, size);
    }

    @Override
    public void write(int letter) throws IOException {
      super.write(letter);
      flush();
    }
    @Override
    public void write(char[] text, int start, int length) throws IOException {
      super.write(text, start, length);
      flush();
    }
    @Override
    public void write(String text, int start, int length) throws IOException {
      super.write(text, start, length);
      flush();
    }
  }

  public static class PrintWriter extends java.io.PrintWriter {
    public PrintWriter(Writer out) {
      super(new BufferedWriter(out));
    }
    public PrintWriter(Writer out, boolean flushes) {
      this(out);
    }
    public PrintWriter(OutputStream out) {
      this(new java.io.OutputStreamWriter(out));
    }
    public PrintWriter(OutputStream out, boolean flushes) {
      this(out);
    }
  }
}
