/* HDU 1284, coin change: https://acm.hdu.edu.cn/showproblem.php?pid=1284
 * Language: GCC. The judge's G++, C and C++ options will do as well.
 *
 * Unbounded knapsack. Admit the coins 1, 2 and 3 one at a time: a way to pay n
 * either does without the newest coin, or uses one and pays the rest.
 * O(N) time and memory for the table, then O(1) per query.
 */
#include <stdio.h>

#define TABLE_LEN 32768

/* The largest count is 89489408, and a long has at least 32 bits. */
static long ways[TABLE_LEN];

int main(void)
{
    int coin, n;

    ways[0] = 1;
    for (coin = 1; coin <= 3; coin++) {
        /* Upwards, so that ways[n - coin] may already use this coin. */
        for (n = coin; n < TABLE_LEN; n++) {
            ways[n] += ways[n - coin];
        }
    }
    while (scanf("%d", &n) == 1 && n >= 0 && n < TABLE_LEN) {
        printf("%ld\n", ways[n]);
    }
    return 0;
}
