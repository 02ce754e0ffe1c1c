//! Figures, and the worksheet.

use super::notation::{nth, s};
use crate::puzzle::{Disk, DiskCount, Move};
use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::Signature;

sentences! {
    figure_repeats(calls: usize) { en("shaded: {calls} with the arguments of an earlier call") ko("회색: 앞선 호출과 인수가 같은 호출 {calls}회") }
    tree_too_large(calls: usize, levels: usize) {
        en("its tree has {calls} calls on {levels} levels, which is too large for a figure. Run it on a smaller input, with --disks, --stdin or --call")
        ko("호출 {calls}회, {levels}단계인 트리는 그림으로 그리기에 너무 큽니다. --disks, --stdin, --call 옵션으로 더 작은 입력을 주세요")
    }
    tree_has_no_end(calls: usize) {
        en("it had not ended after {calls} calls, so its tree is too large for a figure. Run it on a smaller input, with --disks, --stdin or --call")
        ko("호출 {calls}회 뒤에도 끝나지 않아 트리가 그림으로 그리기에 너무 큽니다. --disks, --stdin, --call 옵션으로 더 작은 입력을 주세요")
    }
    tree_has_no_calls() { en("it calls none of its own functions. Name a call with --call") ko("자신의 함수를 하나도 호출하지 않습니다. --call 옵션으로 호출을 지정하세요") }
    export_takes_no_file(what: &str) { en("export {what} takes no program; only export tree does") ko("export {what} 명령은 프로그램을 받지 않습니다. export tree 명령만 받습니다") }
    export_extension(figure: &str, extensions: &str) {
        en("the name after --output must end in {extensions} for `{figure}`") ko("`{figure}`의 --output 파일 이름은 다음으로 끝나야 합니다: {extensions}")
    }
    or() { en(" or ") ko(" 또는 ") }
    export_too_large(figure: &str, disks: DiskCount, most: u8) {
        en("`{figure}` with {disks} disks would be too large to read; the limit is {most} disks")
        ko("원판이 {disks}개이면 `{figure}` 결과가 너무 커서 알아볼 수 없습니다. 한도는 {most}개입니다")
    }
    export_too_small() { en("a worksheet needs at least 2 disks") ko("학습지에는 원판이 2개 이상 필요합니다") }
    export_unused(option: &str, figure: &str) { en("--{option} does not go with `{figure}`") ko("--{option} 옵션은 `{figure}`에 쓸 수 없습니다") }

    figure_moves(disks: DiskCount) { en("The moves for {disks} disk{}", s(disks.get())) ko("원판 {disks}개의 이동 순서") }
    figure_start() { en("Start") ko("시작") }
    figure_move(number: usize, own: Move) {
        en("{number}. Disk {}: {} → {}", own.disk, own.from, own.to) ko("{number}회. {}번 원판: {} → {}", own.disk, own.from, own.to)
    }

    sheet_title() { en("Recursion: the Tower of Hanoi") ko("재귀: 하노이의 탑") }
    sheet_key() { en("Answer key") ko("정답") }
    sheet_number(seed: u64) { en("Sheet {seed}") ko("학습지 {seed}") }
    sheet_name() { en("Name") ko("이름") }
    sheet_date() { en("Date") ko("날짜") }
    sheet_pegs() { en("Three empty pegs") ko("빈 기둥 세 개") }
    sheet_introduction() {
        en("Questions 1 to 5 are about this procedure. Disk 1 is the smallest.") ko("1~5번 문제는 다음 코드에 관한 것입니다. 가장 작은 원판이 1번입니다.")
    }
    sheet_trace(call: &str) {
        en("Trace {call}. List every call with its arguments, in the order that they start. Begin with this one; you may not need every line.")
        ko("{call} 호출을 따라가며, 모든 호출을 시작되는 순서대로 인자와 함께 쓰세요. 이 호출부터 쓰고, 남는 줄은 비워 두세요.")
    }
    sheet_tree(call: &str) {
        en("Fill in the tree of {call}: each call's arguments and, if it makes a move, that move's number and pegs.")
        ko("{call} 호출의 트리를 채우세요. 칸마다 인자를 쓰고, 원판을 옮기는 호출에는 몇 번째 이동인지와 두 기둥도 쓰세요.")
    }
    sheet_board(call: &str, made: usize) {
        en("{call} is running. Draw the disks as they are after move {made}.")
        ko("{call} 호출을 실행합니다. {} 이동을 마친 뒤의 원판을 그리세요.", nth(made))
    }
    sheet_stack(call: &str, number: usize) {
        en("{call} is running. Which calls are on the stack as move {number} is made? Begin with the outermost; you may not need every line.")
        ko("{call} 호출을 실행합니다. {} 이동을 하는 순간 스택에 있는 호출을 바깥쪽부터 쓰세요. 남는 줄은 비워 두세요.", nth(number))
    }
    sheet_count(call: &str, disk: Disk) {
        en("How many moves does {call} make? How many of them move disk {disk}?")
        ko("{call} 호출은 원판을 모두 몇 회 옮기나요? 그중 {disk}번 원판은 몇 회 움직이나요?")
    }
    sheet_counts(all: usize, disk: Disk, own: usize) {
        en("{all} moves, and disk {disk} makes {own} of them.") ko("모두 {all}회이고, {disk}번 원판은 {own}회 움직입니다.")
    }
    sheet_move_printer(name: &str) {
        en("{name}(disk, from, to) prints one move.") ko("{name}(disk, from, to) 함수는 이동 하나를 출력합니다.")
    }
    sheet_bug(names: &Signature) {
        en("This function should move {} disks from peg {} to peg {}, using peg {}, but it has a bug. Which line is wrong, and what should it be?",
            names.count(), names.peg(Source), names.peg(Dest), names.peg(Aux))
        ko("다음 함수는 원판 {}개를 {} 기둥에서 {} 기둥으로, {} 기둥을 거쳐 옮겨야 하는데 버그가 있습니다. 틀린 줄을 찾아 바르게 고치세요.",
            names.count(), names.peg(Source), names.peg(Dest), names.peg(Aux))
    }
}
