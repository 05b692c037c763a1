import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

/** Baby Shark: a search that takes cells in order of distance, row and column. */
class Main {
  static int size = 2;
  static int eaten = 0;

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(in.readLine().trim());
    int[] sea = new int[n * n];
    // A place is seconds * 400 + cell, so the least is the nearest, then topmost, then leftmost.
    int shark = 0;
    for (int r = 0; r < n; r++) {
      StringTokenizer row = new StringTokenizer(in.readLine());
      for (int c = 0; c < n; c++) {
        sea[r * n + c] = Integer.parseInt(row.nextToken());
        if (sea[r * n + c] == 9)
          shark = r * n + c;
      }
    }
    for (int meal = shark; meal >= 0; meal = nextMeal(sea, n, shark)) {
      shark = meal;
      if (sea[shark % 400] != 9 && ++eaten == size) {
        size++;
        eaten = 0;
      }
      sea[shark % 400] = 0;
    }
    System.out.println(shark / 400);
  }

  static int nextMeal(int[] sea, int n, int shark) {
    boolean[] seen = new boolean[n * n];
    PriorityQueue<Integer> waiting = new PriorityQueue<>();
    waiting.add(shark);
    while (!waiting.isEmpty()) {
      int place = waiting.poll();
      int cell = place % 400;
      if (seen[cell] || sea[cell] > size)
        continue;
      if (sea[cell] > 0 && sea[cell] < size)
        return place;
      seen[cell] = true;
      if (cell >= n)
        waiting.add(place + 400 - n);
      if (cell < n * n - n)
        waiting.add(place + 400 + n);
      if (cell % n > 0)
        waiting.add(place + 400 - 1);
      if (cell % n < n - 1)
        waiting.add(place + 400 + 1);
    }
    return -1;
  }
}
