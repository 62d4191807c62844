/* The usual way to answer coin queries past the table. N may reach 3 * 10^9. */
#include <stdio.h>

int main(void)
{
    long long n;

    while (scanf("%lld", &n) == 1) {
        printf("%lld\n", ((n + 3) * (n + 3) + 6) / 12);
    }
    return 0;
}
