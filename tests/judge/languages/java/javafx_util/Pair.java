package javafx_util;

import java.util.Objects;

/** The Pair that LeetCode supplies. JavaFX's own package name would clash where that is installed. */
public class Pair<K, V> {
    private final K key;
    private final V value;

    public Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() { return key; }

    public V getValue() { return value; }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Pair)) return false;
        Pair<?, ?> pair = (Pair<?, ?>) other;
        return Objects.equals(key, pair.key) && Objects.equals(value, pair.value);
    }

    /** The large factor keeps pairs of small numbers, such as ranges, from colliding. */
    @Override
    public int hashCode() { return 1009 * Objects.hashCode(key) + Objects.hashCode(value); }

    @Override
    public String toString() { return key + "=" + value; }
}
