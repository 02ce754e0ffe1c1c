import math


def three(n, k, source, dest, aux):
    if n > k:
        three(n - 1, k, source, aux, dest)
        print(f"Move disk {n} from {source} to {dest}")
        three(n - 1, k, aux, dest, source)


def four(n, source, dest, park, aux):
    if n > 0:
        k = n + 1 - round(math.sqrt(2 * n + 1))
        four(k, source, park, dest, aux)
        three(n, k, source, dest, aux)
        four(k, park, dest, source, aux)


four(int(input()), "A", "D", "B", "C")
