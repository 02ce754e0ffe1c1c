//! What the commands print, and what they say about bad arguments.

use super::notation::grouped;
use crate::puzzle::{Disk, DiskCount, Peg};

sentences! {
    program_needs_command(name: &str, word: &str) {
        en("{name} is a program. To step through it or to grade it:
  hanoi-tui debug {word}
  hanoi-tui grade {word}")
        ko("{name} 파일은 프로그램입니다. 한 줄씩 따라가거나 채점하려면 이렇게 실행하세요.
  hanoi-tui debug {word}
  hanoi-tui grade {word}")
    }
    solve_line(disk: Disk, from: Peg, to: Peg) {
        en("Move disk {disk} from {from} to {to}") ko("{disk}번 원판을 {from}에서 {to}로 이동")
    }
    solve_prompt(most: DiskCount) { en("Number of disks (1 to {most}): ") ko("원판 개수 (1~{most}): ") }
    solve_needs_disks(found: &str, most: DiskCount) {
        en("expected the number of disks, from 1 to {most}, with --disks or on standard input, but found \"{found}\"")
        ko("원판 개수(1부터 {most}까지)를 --disks 옵션이나 표준 입력으로 알려 주세요. 받은 값: \"{found}\"")
    }
    solve_too_many(moves: u128, most: u128) {
        en("that would be {moves} moves, and the most in one go is 2^{} = {}; print a part with --limit (and --skip), or just the number with --count", most.ilog2(), grouped(most))
        ko("이동이 {moves}회나 됩니다. 한꺼번에 2^{} = {}회까지만 출력합니다. --limit(과 --skip) 옵션으로 일부만 보거나 --count 옵션으로 횟수만 보세요", most.ilog2(), grouped(most))
    }

    error(message: &str) { en("error: {message}") ko("오류: {message}") }
    cannot_write(error: &str) { en("cannot write the output: {error}") ko("출력할 수 없습니다: {error}") }
    cannot_write_file(name: &str, error: &str) { en("cannot write {name}: {error}") ko("{name} 파일에 쓸 수 없습니다: {error}") }
    output_is_input(name: &str) {
        en("--output would overwrite {name}, which is an input; choose another name")
        ko("--output 옵션의 {name} 파일은 입력 파일이라 덮어쓰지 않습니다. 다른 이름을 고르세요")
    }
    needs_one_file(name: &str, matches: usize) {
        en("{name} matches {matches} files, and this command shows one") ko("{name}에 맞는 파일이 {matches}개입니다. 이 명령은 하나만 보여 줍니다")
    }
    dumb_terminal() {
        en("TERM=dumb means that this terminal cannot move its cursor; use another, or print the moves with `hanoi-tui solve`")
        ko("커서를 옮길 수 없는 터미널입니다(TERM=dumb). 다른 터미널을 쓰거나 `hanoi-tui solve` 명령으로 이동 순서만 출력하세요")
    }
    terminal_failed(error: &str) { en("cannot use the terminal: {error}") ko("터미널을 쓸 수 없습니다: {error}") }
    needs_terminal() {
        en("this needs a terminal; to print the moves instead, use `hanoi-tui solve`")
        ko("터미널에서 실행해야 합니다. 이동 순서만 출력하려면 `hanoi-tui solve` 명령을 쓰세요")
    }
    whole_number_from(least: u128, most: u128) {
        en("expected a whole number from {least} to {most}") ko("{least}부터 {most}까지의 정수여야 합니다")
    }
    speed_from(least: &str, most: &str) {
        en("expected a number from {least} to {most} (moves a second)") ko("{least}부터 {most}까지의 수(초당 이동 횟수)여야 합니다")
    }
    peg_is_a_letter() { en("expected A, B or C") ko("A, B, C 가운데 하나여야 합니다") }
    goal_is_a_letter() { en("expected A, B or C, or any") ko("A, B, C, any 가운데 하나여야 합니다") }
    same_peg(peg: Peg) {
        en("--from and --to are both {peg}; choose two different pegs from A, B and C (the defaults are A and C)")
        ko("--from 값과 --to 값이 모두 {peg}입니다. A, B, C 가운데 서로 다른 기둥을 고르세요 (기본값은 A와 C)")
    }
    past_the_end(at: &str, disks: DiskCount, last: u128) {
        en("--at {at} is not a move of this run: with --disks {disks}, choose from 0 to {last}")
        ko("--at {at}: 그런 이동은 없습니다. 원판이 {disks}개일 때는 0부터 {last}까지입니다")
    }
    option_before_command(option: &str, command: &str) {
        en("--{option} cannot come before `{command}`; a command's options follow its name")
        ko("--{option} 옵션은 `{command}` 앞에 올 수 없습니다. 옵션은 명령 이름 뒤에 쓰세요")
    }
    position_letter(letter: &str) {
        en("'{letter}' is not a peg; give A, B or C for each disk, smallest first")
        ko("기둥이 아닌 글자가 있습니다: '{letter}'. 작은 원판부터 차례로 A, B, C 가운데 하나씩 적으세요")
    }
    position_length(letters: usize, most: DiskCount) {
        en("it has {letters} letters; give one for each of 1 to {most} disks")
        ko("글자가 {letters}개입니다. 원판마다 하나씩, 1개부터 {most}개까지 적으세요")
    }
    position_disagrees(placed: DiskCount, disks: DiskCount) {
        en("--position places {placed} disks, but --disks says {disks}")
        ko("--position 옵션의 원판은 {placed}개인데 --disks 옵션은 {disks}개입니다")
    }
    signature_example(cause: &str) {
        en("{cause}. Write it like 'towers(n, from, via, to)', or say each role: 'f(k=n, x=source, y=aux, z=dest)'")
        ko("{cause}. 'towers(n, from, via, to)'처럼 쓰거나 역할을 직접 적으세요: 'f(k=n, x=source, y=aux, z=dest)'")
    }
    signature_not_a_call() { en("expected a name, and its parameters in brackets") ko("함수 이름과 괄호 안의 매개변수가 있어야 합니다") }
    signature_count(count: usize) {
        en("expected four parameters, for the disks and three pegs, but found {count}")
        ko("매개변수는 원판 개수와 세 기둥, 모두 4개여야 하는데 {count}개입니다")
    }
    signature_name(name: &str, longest: usize) {
        en("\"{name}\" is not a name of up to {longest} letters, digits and underscores")
        ko("이름은 글자, 숫자, 밑줄로 {longest}자까지 쓸 수 있습니다: \"{name}\"")
    }
    signature_role(name: &str) { en("the role of \"{name}\" is not clear") ko("역할을 알 수 없는 이름입니다: \"{name}\"") }
    signature_clash(one: &str, other: &str) {
        en("\"{one}\" and \"{other}\" have the same name or role") ko("이름이나 역할이 겹칩니다: \"{one}\", \"{other}\"")
    }
    bug_needs_recursion() {
        en("the bugs of --bug are in the recursion, so leave out --algorithm") ko("--bug 옵션은 재귀에만 쓸 수 있습니다. --algorithm 옵션을 빼세요")
    }
    pegs_are_three() {
        en("expected three different names with commas between them, as in X,Y,Z") ko("X,Y,Z처럼 서로 다른 이름 셋을 쉼표로 이어 적으세요")
    }
    pattern_placeholders() {
        en("--pattern needs {{from}} and {{to}} once each, and may have {{disk}} once")
        ko("--pattern 옵션에는 {{from}}, {{to}} 자리가 한 번씩 있어야 하고, {{disk}} 자리는 한 번까지 쓸 수 있습니다")
    }
    pattern_unknown(name: &str) {
        en("--pattern has no {{{name}}}; it knows {{disk}}, {{from}}, {{to}}, {{move}} and {{any}}")
        ko("--pattern 옵션에 {{{name}}} 자리는 없습니다. 쓸 수 있는 것: {{disk}}, {{from}}, {{to}}, {{move}}, {{any}}")
    }
    replay_too_many_disks(disks: DiskCount, most: DiskCount) {
        en("this list has {disks} disks, and replay shows 1 to {most}; `hanoi-tui check` can judge it")
        ko("원판이 {disks}개인 목록입니다. replay 명령은 {most}개까지만 보여 줍니다. `hanoi-tui check` 명령을 쓰세요")
    }
}
