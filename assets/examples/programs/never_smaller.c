#include <stdio.h>

void hanoi(int n, char from, char to, char spare) {
    if (n == 0) return;
    hanoi(n, from, spare, to);
    printf("%c -> %c\n", from, to);
    hanoi(n - 1, spare, to, from);
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    hanoi(n, 'A', 'C', 'B');
    return 0;
}
