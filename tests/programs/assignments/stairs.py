def stairs(n):
    if n < 3:
        return 1
    return stairs(n - 1) + stairs(n - 3)
