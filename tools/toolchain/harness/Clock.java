package sharkfuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.SplittableRandom;

/** The Java version of clock.c. */
public final class Clock {
  private static final long SEED = readSeed();
  private static final SplittableRandom CHANCE = new SplittableRandom(SEED);
  private static long readings;

  private static long readSeed() {
    try {
      return Long.parseLong(Files.readString(Paths.get("sharkfuzz-seed")));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public static long millis() {
    return 1001 * SEED + readings++;
  }

  public static long next() {
    return CHANCE.nextLong();
  }

  public static double random() {
    return CHANCE.nextDouble();
  }
}
