// HDU 1284, coin change: https://acm.hdu.edu.cn/showproblem.php?pid=1284
// Language: Java.
//
// Unbounded knapsack. Admit the coins 1, 2 and 3 one at a time: a way to pay n
// either does without the newest coin, or uses one and pays the rest.
// O(N) time and memory for the table, then O(1) per query.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        // The largest count is 89489408, which fits an int.
        int[] ways = new int[32768];
        ways[0] = 1;
        for (int coin = 1; coin <= 3; coin++) {
            // Upwards, so that ways[n - coin] may already use this coin.
            for (int n = coin; n < ways.length; n++) {
                ways[n] += ways[n - coin];
            }
        }
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            System.out.println(ways[in.nextInt()]);
        }
    }
}
