def hanoi(n, source, dest, aux):
    if n > 0:
        hanoi(n - 1, source, aux, dest)
        print(f"Move disk {n} from {source} to {dest}")
        hanoi(n - 1, aux, dest, source)


n, source, dest, aux = input().split()
hanoi(int(n), source, dest, aux)
