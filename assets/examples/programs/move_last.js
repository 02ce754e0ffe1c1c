function solve(disks, from, to, spare) {
  if (disks === 0) return;
  solve(disks - 1, from, spare, to);
  solve(disks - 1, spare, to, from);
  console.log(`Move disk ${disks} from ${from} to ${to}`);
}

solve(Number(process.argv[2]), "A", "C", "B");
