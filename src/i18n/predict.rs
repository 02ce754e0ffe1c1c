//! The questions, and the reasons for their answers.

use super::Lang;
use crate::puzzle::{Move, Tower};
use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::{Signature, Step};

sentences! {
    ask_move(call: &str) {
        en("{call} is running. Which move comes next?") ko("{call} 호출을 실행 중입니다. 어느 기둥에서 어느 기둥으로 옮길까요?")
    }
    blank_move(from: &str, to: &str) { en("from {from} to {to}") ko("{from}에서 {to}로") }
    ask_call(step: u8, caller: &str) {
        en("{} now calls itself for step {step}. With which arguments?", caller)
        ko("{} 호출이 {step}단계에서 자신을 다시 부릅니다. 인자는 무엇일까요?", caller)
    }
    ask_return(inner: &str) {
        en("{} is about to return. Where does control go?", inner)
        ko("{} 호출이 끝났습니다. 실행은 어디로 이어질까요?", inner)
    }
    sequel_starts_over(caller: &str) {
        en("to the first line of {}", caller) ko("{} 호출의 첫 줄", caller)
    }
    sequel_moves(caller: &str) {
        en("to step 2 of {}, to move its disk", caller) ko("{} 호출의 2단계: 원판을 옮긴다", caller)
    }
    sequel_returns(caller: &str) {
        en("to the end of {}, which returns too", caller) ko("{} 호출의 끝: 이 호출도 끝난다", caller)
    }
    ask_count(call: &str) {
        en("How many moves will {} make before it returns?", call)
        ko("{} 호출은 끝날 때까지 원판을 몇 회 옮길까요?", call)
    }
    blank_count(number: &str) { en("{number} moves") ko("{number}회") }
    how_to_answer() {
        en("Type the answer and press Enter, or press Enter alone to reveal it.")
        ko("답을 입력하고 Enter 키를 누르세요. 입력 없이 누르면 정답을 보여 줍니다.")
    }
    fill_every_blank() {
        en("Fill every blank, or press Enter again to reveal the answer.")
        ko("빈칸을 모두 채우세요. Enter 키를 다시 누르면 정답을 보여 줍니다.")
    }

    answer_right(answer: &str) { en("Right: {answer}.") ko("맞았습니다: {answer}") }
    answer_wrong(typed: &str, answer: &str) {
        en("Not {typed}, but {answer}.") ko("틀렸습니다 ({typed}). 정답: {answer}")
    }
    answer_wrong_choice(answer: &str) { en("Not so. It goes {answer}.") ko("틀렸습니다. 정답: {answer}") }
    answer_revealed(answer: &str) { en("The answer: {answer}.") ko("정답: {answer}") }
    because_first_call(inner: Tower, names: &Signature) {
        en("Step 1 clears {} onto {1}, so {2} and {1} change places: {3}.",
            Lang::En.smallest(inner.disks()), names.peg(Aux), names.peg(Dest), names.call_of(Step::First.kind()))
        ko("1단계는 {}을 {1} 기둥으로 치우는 일이라 {2}, {1}의 자리가 바뀝니다: {3}",
            Lang::Ko.smallest(inner.disks()), names.peg(Aux), names.peg(Dest), names.call_of(Step::First.kind()))
    }
    because_third_call(inner: Tower, names: &Signature) {
        en("Step 3 fetches {} from {1}, so {2} and {1} change places: {3}.",
            Lang::En.smallest(inner.disks()), names.peg(Aux), names.peg(Source), names.call_of(Step::Third.kind()))
        ko("3단계는 {}을 {1} 기둥에서 가져오는 일이라 {2}, {1}의 자리가 바뀝니다: {3}",
            Lang::Ko.smallest(inner.disks()), names.peg(Aux), names.peg(Source), names.call_of(Step::Third.kind()))
    }
    because_step_two(own: Move) {
        en("A caller carries on from where it made the call. That was step 1, so next it moves disk {} from {} to {}.",
            own.disk, own.from, own.to)
        ko("실행은 호출했던 자리 바로 다음부터 이어집니다. 1단계에서 호출했으니 이제 {}번 원판을 {}에서 {}로 옮깁니다.",
            own.disk, own.from, own.to)
    }
    because_last_line() {
        en("A caller carries on from where it made the call. That was step 3, its last line, so it has nothing left to do.")
        ko("실행은 호출했던 자리 바로 다음부터 이어집니다. 마지막 줄인 3단계에서 호출했으니 더 할 일이 없습니다.")
    }
    because_count(half: u128, all: u128) {
        en("Steps 1 and 3 each move the smaller tower, and step 2 is one move: {half} + 1 + {half} = {all}.")
        ko("1단계와 3단계는 작은 탑을 옮기고, 2단계는 1회입니다: {half} + 1 + {half} = {all}")
    }

    summary(right: usize, answered: usize, revealed: usize) {
        en("{right} of {answered} answers were right, and {revealed} more were revealed.")
        ko("답한 {answered}문제 가운데 {right}문제를 맞혔습니다. 정답만 본 문제는 {revealed}개입니다.")
    }
    kind_move() { en("Next move") ko("다음 이동") }
    kind_call() { en("Arguments") ko("호출 인자") }
    kind_return() { en("Returns") ko("돌아갈 곳") }
    kind_count() { en("Move counts") ko("이동 횟수") }
}
