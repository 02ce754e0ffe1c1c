//! Why each call, move and return happens, and why a move is refused.

use super::Lang;
use super::notation::s;
use crate::puzzle::{Disk, DiskCount, Illegal, Move, Peg, Tower};
use crate::recording::MoveError;

fn is(disks: DiskCount) -> &'static str {
    if disks == DiskCount::ONE { "is" } else { "are" }
}

sentences! {
    task(disks: DiskCount, from: Peg, to: Peg) {
        en("Move {disks} disk{} from {from} to {to}: one at a time, and never onto a smaller one.", s(disks.get()))
        ko("원판 {disks}개를 {from}에서 {to}로 옮깁니다. 한 번에 하나씩, 작은 원판 위에는 못 올립니다.")
    }
    press_to_play_or_step() { en("Space plays it, and n moves the smaller tower as one block.") ko("Space 키는 재생하고, n 키는 작은 탑을 한 덩어리로 옮깁니다.") }
    press_to_play() { en("Press Space to play.") ko("Space 키를 누르면 재생합니다.") }
    entered(call: &str, tower: Tower) {
        en("{} starts: a new copy with its own arguments. Its job is to move {} from {} to {}.",
            call, Lang::En.smallest(tower.disks()), tower.source(), tower.dest())
        ko("{} 호출이 새 인자로 시작됩니다. 할 일은 {}을 {}에서 {}로 옮기는 것입니다.",
            call, Lang::Ko.smallest(tower.disks()), tower.source(), tower.dest())
    }
    entered_empty(call: &str) {
        en("{call} starts: a new copy with its own arguments. Its job is to move no disks at all.")
        ko("{call} 호출이 새 인자로 시작됩니다. 옮길 원판은 하나도 없습니다.")
    }
    tested_one(n: &str) {
        en("{n} is 1, so this is the base case: one disk can move without another call.")
        ko("{n} 값이 1이므로 종료 조건입니다. 원판 하나는 더 호출하지 않고 바로 옮깁니다.")
    }
    tested_zero(n: &str) {
        en("{n} is 0, so this is the base case: with nothing to move, the call returns.")
        ko("{n} 값이 0이므로 종료 조건입니다. 옮길 것이 없으니 그대로 돌아갑니다.")
    }
    tested_more(n: &str, disks: DiskCount, base: i32) {
        en("{n} is {disks}, not {base}, so this is not the base case: the job takes three steps.")
        ko("{n} 값이 {base}이 아니라 {disks}이므로 종료 조건이 아닙니다. 일을 세 단계로 나눕니다.")
    }
    calling_empty(step: u8, call: &str) {
        en("Step {step}: no disk is smaller than disk 1, so {call} is called with nothing to move.")
        ko("{step}단계: 1번보다 작은 원판은 없습니다. {call} 호출은 옮길 것이 없습니다.")
    }
    returned_empty(step: u8, call: &str) {
        en("Step {step} is done: {call} had nothing to move.") ko("{step}단계 끝: {call} 호출은 옮길 것이 없었습니다.")
    }
    moved_smallest(from: Peg, to: Peg) {
        en("Step 2: nothing is in its way, so disk 1 moves from {from} to {to}.")
        ko("2단계: 1번 원판은 가로막는 것이 없으니 {from}에서 {to}로 바로 옮깁니다.")
    }
    calling_first(disk: Disk, inner: Tower, call: &str) {
        en("Step 1: disk {disk} cannot move until {} {} out of the way on {}, so call {}.",
            Lang::En.smallest(inner.disks()), is(inner.disks()), inner.dest(), call)
        ko("1단계: {disk}번 원판을 꺼내려면 {}을 먼저 {}로 치워야 합니다. 이 일을 {} 호출에 맡깁니다.",
            Lang::Ko.smallest(inner.disks()), inner.dest(), call)
    }
    calling_third(disk: Disk, inner: Tower, call: &str) {
        en("Step 3: disk {disk} has reached {}, and {} must go back on top of it, so call {}.",
            inner.dest(), Lang::En.smallest(inner.disks()), call)
        ko("3단계: {disk}번 원판이 {}에 도착했으니 {}을 그 위에 다시 올립니다. 이 일을 {} 호출에 맡깁니다.",
            inner.dest(), Lang::Ko.smallest(inner.disks()), call)
    }
    moved_base(from: Peg, to: Peg) {
        en("Base case: nothing is in its way, so disk 1 moves from {from} to {to}.")
        ko("종료 조건: 1번 원판은 가로막는 것이 없으니 {from}에서 {to}로 바로 옮깁니다.")
    }
    base_clears(disk: Disk, to: Peg) {
        en("That clears the way for disk {disk} to go to {to}.") ko("이제 {disk}번 원판이 {to}로 갈 길이 열렸습니다.")
    }
    base_rebuilds(disks: DiskCount, on: Peg) {
        en("That puts {} back together on {on}.", Lang::En.smallest(disks))
        ko("{}이 {on}에 다시 모였습니다.", Lang::Ko.smallest(disks))
    }
    moved_largest(own: Move, smaller: DiskCount, aux: Peg) {
        en("Step 2: {} {} out of the way on {aux}, so disk {} moves from {} to {}.",
            Lang::En.smallest(smaller), is(smaller), own.disk, own.from, own.to)
        ko("2단계: {}을 {aux}로 치웠으니 {}번 원판을 {}에서 {}로 옮깁니다.",
            Lang::Ko.smallest(smaller), own.disk, own.from, own.to)
    }
    returned(step: u8, inner: Tower, call: &str) {
        en("Step {step} is done: {} moved {} to {} in {}.",
            call, Lang::En.smallest(inner.disks()), inner.dest(), Lang::En.moves(inner.disks().fewest_moves()))
        ko("{step}단계 끝: {} 호출이 {}회 만에 {}을 {}로 옮겼습니다.",
            call, inner.disks().fewest_moves(), Lang::Ko.smallest(inner.disks()), inner.dest())
    }
    resumes_with_move(call: &str, tower: Tower) {
        en("Control returns to {}, which can now move disk {}.", call, tower.disks())
        ko("{} 호출로 돌아왔습니다. 이제 {}번 원판을 옮길 차례입니다.", call, tower.disks())
    }
    resumes_to_return(call: &str) {
        en("Control returns to {}, which has nothing left to do.", call)
        ko("{} 호출로 돌아왔습니다. 이 호출도 할 일을 다 마쳤습니다.", call)
    }
    finished(call: &str) {
        en("{} has returned, and the stack is empty.", call)
        ko("{} 호출이 끝나 스택이 비었습니다.", call)
    }
    solved(disks: DiskCount, moves: u128) {
        en("Solved in 2^{disks} - 1 = {moves} move{}, the fewest possible.", s(moves))
        ko("2^{disks} - 1 = {moves}회 만에 다 옮겼습니다. 이보다 적게는 옮길 수 없습니다.")
    }

    // For a run that goes wrong, these say what happens and claim no reason.
    plain_entered(call: &str) { en("{call} starts.") ko("{call} 호출이 시작됩니다.") }
    plain_base(line: usize, call: &str) {
        en("Line {line}: {call} is the base case.") ko("{line}행: {call} 호출은 종료 조건에 해당합니다.")
    }
    plain_not_base(line: usize, call: &str) {
        en("Line {line}: {call} is not the base case.") ko("{line}행: {call} 호출은 종료 조건이 아닙니다.")
    }
    plain_ran(line: usize, call: &str) { en("Line {line} has run in {call}.") ko("{call} 호출에서 {line}행을 실행했습니다.") }
    plain_calling(line: usize, call: &str) { en("Line {line} calls {call}.") ko("{line}행에서 호출합니다: {call}") }
    plain_moved(line: usize, made: Move) {
        en("Line {line} moves disk {} from {} to {}.", made.disk, made.from, made.to)
        ko("{line}행에서 {}번 원판을 {}에서 {}로 옮깁니다.", made.disk, made.from, made.to)
    }
    plain_resumed(call: &str, line: usize) {
        en("{call} has returned to line {line}.") ko("{call} 호출이 끝나 {line}행으로 돌아왔습니다.")
    }

    plain_returned(call: &str, value: &str, line: usize) { en("{call} returned {value} to line {line}.") ko("{call} 호출이 {line}행에 돌려준 값: {value}") }
    returned_value(call: &str, value: &str) { en("{call} returned {value}.") ko("{call} 호출이 돌려준 값: {value}") }
    rule_no_disk_numbered(number: i32) { en("There is no disk {number} to move.") ko("{number}번 원판은 없습니다.") }
    rule_same_peg(peg: Peg) {
        en("A disk must go to another peg, but this move starts and ends on {peg}.")
        ko("원판은 다른 기둥으로 옮겨야 하는데, 출발과 도착이 모두 {peg}입니다.")
    }
    rule_empty_peg(peg: Peg) {
        en("Peg {peg} is empty: there is no disk to take.") ko("{peg} 기둥이 비어 있어서 옮길 원판이 없습니다.")
    }
    rule_no_such_disk(disk: Disk) { en("This tower has no disk {disk}.") ko("이 탑에는 {disk}번 원판이 없습니다.") }
    rule_elsewhere(disk: Disk, actual: Peg) {
        en("A disk can only leave the peg that it is on, and disk {disk} is on {actual}.")
        ko("원판은 놓여 있는 기둥에서만 꺼낼 수 있습니다. {disk}번 원판은 {actual}에 있습니다.")
    }
    rule_covered(disk: Disk, top: Disk) {
        en("Only the top disk may move, and disk {disk} is not on top: disk {top} is.")
        ko("맨 위 원판만 옮길 수 있습니다. {disk}번 원판은 {top}번 원판 아래에 있습니다.")
    }
    rule_larger_on_smaller(disk: Disk, onto: Disk) {
        en("A larger disk may not go on a smaller one: disk {disk} cannot go on disk {onto}.")
        ko("큰 원판은 작은 원판 위에 올릴 수 없습니다. {disk}번은 {onto}번보다 큽니다.")
    }
}

impl Lang {
    pub fn move_error(self, error: MoveError) -> String {
        match error {
            MoveError::Rule(rule) => self.rule(rule),
            MoveError::NoDisk(number) => self.rule_no_disk_numbered(number),
        }
    }

    pub fn rule(self, broken: Illegal) -> String {
        match broken {
            Illegal::SamePeg(peg) => self.rule_same_peg(peg),
            Illegal::EmptyPeg(peg) => self.rule_empty_peg(peg),
            Illegal::NoSuchDisk(disk) => self.rule_no_such_disk(disk),
            Illegal::Elsewhere { disk, actual } => self.rule_elsewhere(disk, actual),
            Illegal::Covered { disk, top } => self.rule_covered(disk, top),
            Illegal::LargerOnSmaller { disk, onto } => self.rule_larger_on_smaller(disk, onto),
        }
    }
}
