/**
 * Appended to a source that Unwrapper has changed. A result that fits its type is unchanged. One
 * that overflows is reduced differently from Java's, so an answer that depends on it changes.
 *
 * <p>An int stops at its limit. A long is reduced by a prime, since hashes are often left to wrap
 * at 64 bits, and work as well under any other modulus.
 */
final class Unwrapped {
  private static final java.math.BigInteger PRIME =
      new java.math.BigInteger("18446744073709551557");
  private static boolean hasReported;

  private static void report(int line) {
    if (!hasReported)
      java.lang.System.err.println("sharkfuzz-wraps-on-line " + line);
    hasReported = true;
  }

  private static java.math.BigInteger big(long value) {
    return java.math.BigInteger.valueOf(value);
  }

  static int toInt(long value, int line) {
    if (value == (int) value)
      return (int) value;
    report(line);
    return value < 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE;
  }

  static long longValue(java.math.BigInteger value, int line) {
    if (value.bitLength() < 64)
      return value.longValue();
    report(line);
    java.math.BigInteger rest = value.mod(PRIME);
    return (rest.bitLength() < 64 ? rest : rest.subtract(PRIME)).longValue();
  }

  static long longValue(long value, int line) {
    return value;
  }

  static int intValue(java.math.BigInteger value, int line) {
    return toInt(longValue(value, line), line);
  }

  static int intValue(long value, int line) {
    return toInt(value, line);
  }

  static long add(long a, long b, int line) {
    long sum = a + b;
    return ((a ^ sum) & (b ^ sum)) >= 0 ? sum : longValue(big(a).add(big(b)), line);
  }

  static long subtract(long a, long b, int line) {
    long rest = a - b;
    return ((a ^ b) & (a ^ rest)) >= 0 ? rest : longValue(big(a).subtract(big(b)), line);
  }

  static long multiply(long a, long b, int line) {
    boolean fits = java.lang.Math.multiplyHigh(a, b) == (a * b) >> 63;
    return fits ? a * b : longValue(big(a).multiply(big(b)), line);
  }

  /** A mask may use the sign bit, so a shift wraps only when it loses a bit. */
  static long shift(long a, long by, int line) {
    boolean fits = by < 64 && (a < 0 || a << by >>> by == a);
    return fits ? a << by : longValue(big(a).shiftLeft((int) java.lang.Math.min(by, 128)), line);
  }

  static int shiftInts(int a, long by, int line) {
    boolean fits = by < 32 && (a < 0 || a << by >>> by == a);
    return fits ? a << by : toInt((long) a << java.lang.Math.min(by, 32), line);
  }

  static int addInts(long a, long b, int line) {
    return toInt(add(a, b, line), line);
  }

  static int subtractInts(long a, long b, int line) {
    return toInt(subtract(a, b, line), line);
  }

  static int multiplyInts(long a, long b, int line) {
    return toInt(multiply(a, b, line), line);
  }

  static int sum(java.util.stream.IntStream values, int line) {
    return toInt(values.asLongStream().sum(), line);
  }

  static long sum(java.util.stream.LongStream values, int line) {
    return values.reduce(0, (a, b) -> add(a, b, line));
  }
}
