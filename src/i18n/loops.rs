//! The solution without recursion.

use super::notation::nth;
use crate::puzzle::{Disk, DiskCount, Move, Peg};

sentences! {
    mode_iterative() { en("Iterative") ko("반복문") }
    mode_binary() { en("Binary") ko("이진수") }
    variables() { en("Variables") ko("변수") }
    no_stack() { en("one call, no stack") ko("스택 없음") }
    no_tree() { en("A loop makes no calls, so there is no tree.") ko("반복문은 다른 호출을 하지 않으므로 트리가 없습니다.") }

    iterative_idea() {
        en("No recursion: disk 1 goes round, and in between only one other move is legal.")
        ko("재귀 없이 풉니다. 1번 원판이 한 칸씩 돌고, 그 사이의 이동은 하나뿐입니다.")
    }
    binary_idea() {
        en("No recursion: the bits of each move's number give its disk and both its pegs.")
        ko("재귀 없이 풉니다. 이동 번호의 비트만 보면 원판과 두 기둥을 알 수 있습니다.")
    }
    loop_ring(disks: DiskCount, ring: [Peg; 3]) {
        en("The number of disks, {disks}, is {}, so places 0, 1 and 2 are {}, {} and {}.",
            if disks.get() % 2 == 1 { "odd" } else { "even" }, ring[0], ring[1], ring[2])
        ko("원판이 {disks}개로 {}이므로 자리 0, 1, 2는 차례로 {}, {}, {}입니다.",
            if disks.get() % 2 == 1 { "홀수" } else { "짝수" }, ring[0], ring[1], ring[2])
    }
    loop_number(k: usize) { en("The loop goes on to move {k}.") ko("반복문이 {} 이동으로 넘어갑니다.", nth(k)) }
    iterative_odd(k: usize, due: Move) {
        en("Move {k} is odd, so disk 1 goes one peg further round: from {} to {}.", due.from, due.to)
        ko("{}는 홀수 차례입니다. 1번 원판이 다음 기둥으로, {}에서 {}로 갑니다.", nth(k), due.from, due.to)
    }
    iterative_even(k: usize, due: Move) {
        en("Move {k} is even, so disk 1 rests. The only other move is disk {} from {} to {}.", due.disk, due.from, due.to)
        ko("{}는 짝수 차례라 1번은 쉽니다. {}번 원판을 {}에서 {}로 옮길 수밖에 없습니다.", nth(k), due.disk, due.from, due.to)
    }
    binary_disk(k: usize, disk: Disk) {
        en("{k} is {k:b} in binary. Its lowest 1 is bit {disk} from the right, so disk {disk} moves.")
        ko("{} 이동은 이진수로 {k:b}입니다. 오른쪽에서 {} 자리에 처음 1이 나오니 {disk}번 원판 차례입니다.", nth(k), nth(disk.get()))
    }
    binary_from(cleared: usize, from: Peg) {
        en("Without its lowest 1 the number is {cleared}, and {cleared} mod 3 is {}: it leaves {from}.", cleared % 3)
        ko("가장 오른쪽 1을 지우면 {cleared}, 3으로 나눈 나머지는 {}입니다. {from}에서 출발합니다.", cleared % 3)
    }
    binary_to(raised: usize, to: Peg) {
        en("With its lowest 1 added again it is {raised}, and {raised} mod 3 is {}: it lands on {to}.", raised % 3)
        ko("가장 오른쪽 1을 한 번 더 더하면 {raised}, 3으로 나눈 나머지는 {}입니다. {to}에 도착합니다.", raised % 3)
    }
    binary_moved(k: usize, due: Move) {
        en("{k} is {k:b} in binary, which gives disk {} from {} to {}.", due.disk, due.from, due.to)
        ko("{} 이동은 이진수로 {k:b}입니다. {}번 원판을 {}에서 {}로 옮깁니다.", nth(k), due.disk, due.from, due.to)
    }
    loop_finished() { en("The loop has ended.") ko("반복문이 끝났습니다.") }
}
