double* statisticsProbability(int num, int* returnSize) {
    int forgotten;
    double* chance = calloc(*returnSize = 5 * num + 1, sizeof *chance);
    chance[0] = 1;
    while (num--) {
        for (int total = *returnSize - 1; total >= 0; total--) {
            for (int face = 1; face < 6 && face <= total; face++) chance[total] += chance[total - face];
            chance[total] /= 6;
        }
    }
    return chance;
}
