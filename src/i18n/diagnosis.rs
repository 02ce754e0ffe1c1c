//! How a run ended badly, and what its line should have done.

use super::notation::{grouped, s};
use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::Signature;

sentences! {
    ended_overflow(calls: usize) {
        en("{} calls are open and none can return: a stack overflow.", grouped(calls as u128))
        ko("끝나지 못한 호출이 {}개나 쌓였습니다. 스택 오버플로(stack overflow)입니다.", grouped(calls as u128))
    }
    ended_short(to_go: usize) {
        en("The program has ended, with {to_go} move{} to go.", s(to_go)) ko("프로그램이 끝났지만 아직 {to_go}회 더 옮겨야 합니다.")
    }

    bug_is_on(line: usize, fix: &str) { en("The bug is on line {line}: {fix}") ko("버그는 {line}행에 있습니다. {fix}") }
    first_bug_is_on(bugs: usize, line: usize, fix: &str) {
        en("The first of {bugs} bugs is on line {line}: {fix}") ko("버그 {bugs}개 가운데 첫 번째는 {line}행에 있습니다. {fix}")
    }
    fix_add_base(n: &str, count: i32) {
        en("there is no base case. The calls must stop when {n} is {count}.")
        ko("종료 조건이 없습니다. {n} 값이 {count}일 때 호출을 멈춰야 합니다.")
    }
    fix_stop_at(n: &str, count: i32) {
        en("this base case is for {}, so it should test whether {n} is {count}.", if count == 1 { "one disk" } else { "no disks" })
        ko("원판이 {count}개일 때를 위한 종료 조건이므로 {n} 값이 {count}인지 검사해야 합니다.")
    }
    fix_base_moves(names: &Signature) {
        en("when {} is 1, it should move disk 1 from {} to {}.", names.count(), names.peg(Source), names.peg(Dest))
        ko("{} 값이 1이면 1번 원판을 {} 기둥에서 {} 기둥으로 옮겨야 합니다.", names.count(), names.peg(Source), names.peg(Dest))
    }
    fix_base_moves_nothing(n: &str) {
        en("when {n} is 0 there is no disk, so it should move nothing.") ko("{n} 값이 0이면 원판이 없으니 아무것도 옮기지 말아야 합니다.")
    }
    fix_base_returns() {
        en("the base case should end the call, but the three steps run after it.")
        ko("종료 조건에서 호출을 끝내야 하는데, 이어서 세 단계까지 실행합니다.")
    }
    fix_call(call: &str, from: &str, to: &str) {
        en("it should be {call}, to move the smaller disks from {from} to {to}.")
        ko("작은 원판들을 {from} 기둥에서 {to} 기둥으로 옮겨야 합니다: {call}")
    }
    fix_move(names: &Signature) {
        en("it should move disk {} from {} to {}.", names.count(), names.peg(Source), names.peg(Dest))
        ko("{}번 원판을 {} 기둥에서 {} 기둥으로 옮겨야 합니다.", names.count(), names.peg(Source), names.peg(Dest))
    }
    fix_move_between(names: &Signature) {
        en("disk {} should move between the two calls, while the smaller disks are on {}.", names.count(), names.peg(Aux))
        ko("{}번 원판은 두 호출 사이에, 작은 원판들이 {} 기둥에 있을 때 옮겨야 합니다.", names.count(), names.peg(Aux))
    }
    fix_exchange(other: usize, first: &str) {
        en("it should change places with line {other}, so that {first} clears the way first.")
        ko("{other}행과 자리를 바꿔, 길을 여는 호출이 먼저 와야 합니다: {first}")
    }
    first_went_wrong(call: &str) {
        en("It first goes wrong in {call}; d goes there.") ko("{call}에서 처음 어긋납니다. d 키로 가 보세요.")
    }
    goes_wrong_here() { en("This is where it first goes wrong.") ko("바로 여기서 처음 어긋납니다.") }
}
