def hanoi(n, source, dest, aux):
    if n == 1:
        print("Move disk 1 from", source, "to", dest)
        return
    hanoi(n - 1, source, aux, dest)
    print("Move disk", n, "from", source, "to", dest)
    hanoi(n - 1, aux, dest, source)


hanoi(int(input("How many disks? ")), "A", "C", "B")
