def towers(n, start, via, end):
    if n == 0:
        return
    towers(n - 1, start, end, via)
    print(f"disk {n}: {start} -> {end}")
    towers(n - 1, start, via, end)


towers(int(input()), "A", "B", "C")
