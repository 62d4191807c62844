#include <cstdio>
_int64 ways[32768] = {1};
int main() {
    for (int coin = 1; coin <= 3; coin++)
        for (int sum = coin; sum < 32768; sum++) ways[sum] += ways[sum - coin];
    for (int n; scanf("%d", &n) == 1;) printf("%I64d\n", ways[n]);
}
