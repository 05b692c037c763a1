package javafx.util;

import java.util.AbstractMap;

/** LeetCode supplies JavaFX's Pair, which has a key and a value as a map's entry does. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  private static final long serialVersionUID = 1;

  public Pair(K key, V value) {
    super(key, value);
  }
}
