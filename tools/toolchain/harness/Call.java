package sharkfuzz;

import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The driver of a Java method. tools/toolchain/call_harness.h says what it reads and prints. */
public final class Call {
  private final String input;
  private int next;

  private Call(String input) {
    this.input = input;
  }

  public static void run(Class<?> solution, String name, int count) throws Throwable {
    PrintStream output = System.out;
    Method method = methodOf(solution, name, count);
    Call reader = new Call(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
    Type[] types = method.getGenericParameterTypes();
    Object[] arguments = new Object[count];
    for (int i = 0; i < count; i++) arguments[i] = reader.read(types[i]);
    Constructor<?> constructor = solution.getDeclaredConstructor();
    constructor.setAccessible(true);
    method.setAccessible(true);
    StringBuilder json = new StringBuilder("\nsharkfuzz-answer ");
    try {
      Object result = method.invoke(constructor.newInstance(), arguments);
      write(method.getReturnType() == void.class ? arguments[0] : result, json);
    } catch (InvocationTargetException error) {
      throw withoutOurFrames(error.getCause());
    }
    byte[] bytes = json.append('\n').toString().getBytes(StandardCharsets.UTF_8);
    output.write(bytes, 0, bytes.length);
    output.flush();
  }

  private static Throwable withoutOurFrames(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    int own = 0;
    while (own < frames.length && !frames[own].getClassName().contains(".reflect.")) own++;
    error.setStackTrace(Arrays.copyOf(frames, own));
    return error;
  }

  /** A private helper may have the same name, and as many parameters. */
  private static Method methodOf(Class<?> solution, String name, int count) {
    Method found = null;
    for (Method method : solution.getDeclaredMethods()) {
      if (method.getName().equals(name) && method.getParameterCount() == count
          && (found == null || Modifier.isPublic(method.getModifiers())))
        found = method;
    }
    return found;
  }

  private char peek() {
    while (input.charAt(next) == ',' || input.charAt(next) == '\n') next++;
    return input.charAt(next);
  }

  private static Class<?> classOf(Type type) {
    if (type instanceof ParameterizedType)
      return (Class<?>) ((ParameterizedType) type).getRawType();
    if (type instanceof GenericArrayType)
      return Array.newInstance(classOf(elementOf(type)), 0).getClass();
    return (Class<?>) type;
  }

  private static Type elementOf(Type list) {
    if (list instanceof ParameterizedType)
      return ((ParameterizedType) list).getActualTypeArguments()[0];
    if (list instanceof GenericArrayType)
      return ((GenericArrayType) list).getGenericComponentType();
    return ((Class<?>) list).getComponentType();
  }

  private Object read(Type type) {
    if (peek() != '[')
      return converted(readScalar(), type);
    Type element = elementOf(type);
    List<Object> items = new ArrayList<>();
    for (next++; peek() != ']';) items.add(read(element));
    next++;
    if (type instanceof ParameterizedType)
      return items;
    Object array = Array.newInstance(classOf(element), items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
    return array;
  }

  private String readScalar() {
    StringBuilder text = new StringBuilder();
    if (peek() != '"') {
      while (",]\n".indexOf(input.charAt(next)) < 0) text.append(input.charAt(next++));
      return text.toString();
    }
    while (input.charAt(++next) != '"') {
      if (input.charAt(next) == '\\')
        next++;
      text.append(input.charAt(next));
    }
    next++;
    return text.toString();
  }

  /** A number that is too large for its parameter is cut, as a cast would cut it. */
  private static Object converted(String word, Type type) {
    if (type == String.class)
      return word;
    if (type == char.class || type == Character.class)
      return word.charAt(0);
    if (type == boolean.class || type == Boolean.class)
      return word.equals("true");
    if (type == double.class || type == Double.class)
      return Double.valueOf(word);
    if (type == float.class || type == Float.class)
      return Float.valueOf(word);
    long number = word.length() < 19 ? Long.parseLong(word) : new BigInteger(word).longValue();
    if (type == long.class || type == Long.class)
      return number;
    if (type == short.class)
      return (short) number;
    return (int) number;
  }

  private static void write(Object value, StringBuilder json) {
    if (value instanceof CharSequence || value instanceof Character) {
      String text = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
      json.append('"').append(text.replace("\n", "\\n")).append('"');
    } else if (value instanceof Iterable) {
      String separator = "";
      json.append('[');
      for (Object item : (Iterable<?>) value) {
        write(item, json.append(separator));
        separator = ", ";
      }
      json.append(']');
    } else if (value != null && value.getClass().isArray()) {
      List<Object> items = new ArrayList<>();
      for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
      write(items, json);
    } else {
      json.append(value);
    }
  }
}
