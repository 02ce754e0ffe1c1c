def hanoi(n, source, dest, aux):
    if n == 0:
        return []
    return hanoi(n - 1, source, aux, dest) + [[source, dest]] + hanoi(n - 1, aux, dest, source)
