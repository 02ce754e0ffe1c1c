//! What `check` says about a move list.

use super::Lang;
use super::notation::{grouped, nth, s};
use crate::puzzle::{DiskCount, Move, Peg};

sentences! {
    verdict_optimal(disks: DiskCount, moves: u64) {
        en("{disks} disk{} in {moves} move{}, the fewest possible.", s(disks.get()), s(moves))
        ko("원판 {disks}개를 최소 횟수인 {moves}회 만에 옮겼습니다.")
    }
    verdict_longer(moves: u64, fewest: u128, first: u64) {
        en("Solved in {moves} moves, but {fewest} would do. Move {first} is the first that wastes one.")
        ko("{fewest}회면 되는데 {moves}회 옮겼습니다. {} 이동에서 처음으로 최단 경로를 벗어납니다.", nth(first))
    }
    verdict_illegal(number: u64, rule: &str) {
        en("Move {number} breaks a rule. {rule}") ko("{} 이동이 규칙에 어긋납니다. {rule}", nth(number))
    }
    verdict_unfinished(moves: u64, to_go: u128) {
        en("The list ends after {moves} move{}, with {to_go} move{} to go.", s(moves), s(to_go))
        ko("{moves}회 옮기고 목록이 끝납니다. 아직 {to_go}회 더 옮겨야 합니다.")
    }
    verdict_wrong_peg(reached: Peg, goal: Peg) {
        en("The tower is whole on {reached}, not on {goal}. If that was the task, use --to {reached}.")
        ko("탑이 {goal}가 아니라 {reached}에 완성되었습니다. 그것이 과제였다면 --to {reached} 옵션을 쓰세요.")
    }
    verdict_wrong_count(stated: u64, moves: usize) {
        en("The list states {stated} move{}, but has {moves}.", s(stated))
        ko("{stated}회 옮겼다고 적혀 있지만 실제로는 {moves}회입니다.")
    }
    verdict_rounded_count(line: u64, moves: u64) {
        en("Line {line} states the count in exponent form, which a judge rejects. Print it as a whole number: {moves}.")
        ko("{line}행의 이동 횟수가 지수 표기라 채점기가 받아 주지 않습니다. 정수로 출력하세요: {moves}")
    }
    all_runs(runs: usize) { en("It has {runs} runs, and all are right. The last:") ko("실행 결과 {runs}개가 모두 맞습니다. 마지막 결과:") }
    which_run(run: usize, runs: usize) { en("Run {run} of {runs} is the first that is not right.") ko("실행 결과 {runs}개 가운데 {}가 처음으로 틀렸습니다.", nth(run)) }
    afterwards(cause: &str) { en("The output also breaks off later. {cause}") ko("게다가 출력이 도중에 끊깁니다. {cause}") }
    move_due(disk_move: Move) {
        en("The move due was disk {} from {} to {}.", disk_move.disk, disk_move.from, disk_move.to)
        ko("{}번 원판을 {}에서 {}로 옮길 차례였습니다.", disk_move.disk, disk_move.from, disk_move.to)
    }
    none_due() { en("No move was due: the puzzle was already solved.") ko("이미 다 옮긴 뒤라 더 옮길 것이 없었습니다.") }
    board_before(number: u64) { en("The board before move {number}:") ko("{} 이동 직전의 모습:", nth(number)) }
    board_at_end() { en("The board at the end:") ko("마지막 모습:") }
    see_replay(command: &str) { en("See it on the board: {command}") ko("화면에서 보기: {command}") }

    bug_first_call() {
        en("This matches a classic bug: the first recursive call has its pegs in the wrong order. It must take the smaller disks from the source to the spare peg, using the destination on the way.")
        ko("흔히 하는 실수입니다. 첫 번째 재귀 호출에 기둥을 넘기는 순서가 틀렸습니다. 작은 원판들을 출발 기둥에서 보조 기둥으로 옮기고, 도착 기둥은 빌려 써야 합니다.")
    }
    bug_second_call() {
        en("This matches a classic bug: the second recursive call has its pegs in the wrong order. It must take the smaller disks from the spare peg to the destination, using the source on the way.")
        ko("흔히 하는 실수입니다. 두 번째 재귀 호출에 기둥을 넘기는 순서가 틀렸습니다. 작은 원판들을 보조 기둥에서 도착 기둥으로 옮기고, 출발 기둥은 빌려 써야 합니다.")
    }
    bug_both_calls() {
        en("This matches a classic bug: both recursive calls have their pegs in the wrong order. The first must take the smaller disks from the source to the spare peg, and the second from there to the destination.")
        ko("흔히 하는 실수입니다. 두 재귀 호출 모두 기둥을 넘기는 순서가 틀렸습니다. 작은 원판들을 먼저 출발 기둥에서 보조 기둥으로, 다음에 보조 기둥에서 도착 기둥으로 옮겨야 합니다.")
    }
    bug_calls_exchanged() {
        en("This matches a classic bug: the two recursive calls are exchanged. The one that takes the smaller disks from the source to the spare peg must come first.")
        ko("흔히 하는 실수입니다. 두 재귀 호출의 순서가 뒤바뀌었습니다. 작은 원판들을 출발 기둥에서 보조 기둥으로 옮기는 호출이 먼저 와야 합니다.")
    }
    bug_no_second_call() {
        en("This matches a classic bug: the second recursive call is missing. After the largest disk moves, the smaller ones must follow from the spare peg to the destination.")
        ko("흔히 하는 실수입니다. 두 번째 재귀 호출이 빠졌습니다. 가장 큰 원판을 옮긴 뒤에 작은 원판들도 보조 기둥에서 도착 기둥으로 옮겨야 합니다.")
    }
    bug_move_at_zero() {
        en("This matches a classic bug: a move printed at n = 0. With no disks there is nothing to move, so that base case only returns.")
        ko("흔히 하는 실수입니다. n = 0일 때도 이동을 출력했습니다. 원판이 없으면 아무것도 옮기지 말고 돌아가야 합니다.")
    }
    bug_prints_before() {
        en("This matches a classic bug: printing before recursing. The move belongs between the two calls.")
        ko("흔히 하는 실수입니다. 재귀 호출보다 먼저 출력했습니다. 출력은 두 호출 사이에 와야 합니다.")
    }
    bug_prints_after() {
        en("This matches a classic bug: printing after both calls. The move belongs between them.")
        ko("흔히 하는 실수입니다. 두 재귀 호출을 마친 뒤에 출력했습니다. 출력은 두 호출 사이에 와야 합니다.")
    }
    bug_missing_base_move() {
        en("This matches a classic bug: a missing base-case move. When n is 1, move disk 1 before returning.")
        ko("흔히 하는 실수입니다. 종료 조건에서 이동을 빠뜨렸습니다. n이 1일 때도 1번 원판을 옮겨야 합니다.")
    }
    bug_other_size(solved: DiskCount, asked: DiskCount) {
        en("It is the whole solution for {solved} disk{}, not for {asked}. Does the program use the number that it is given?", s(solved.get()))
        ko("원판 {asked}개가 아니라 {solved}개짜리 풀이 전체입니다. 프로그램이 입력받은 개수를 쓰는지 확인하세요.")
    }
    bug_numbers_from_largest() {
        en("The pegs are right, but the disks are numbered from the largest. Disk 1 is the smallest.")
        ko("기둥은 맞지만 원판 번호를 큰 것부터 매겼습니다. 가장 작은 원판이 1번입니다.")
    }

    read_as(encoding: &str, pegs: &str, line: u64, text: &str, meaning: &str) {
        en("Read as {encoding} with pegs {pegs}; line {line}, \"{text}\", means {meaning}.")
        ko("{encoding}, 기둥 이름은 {pegs}. {line}행 \"{text}\"의 뜻: {meaning}.")
    }
    meaning(disk: &str, from: Peg, to: Peg) { en("{disk} from {from} to {to}") ko("{disk}을 {from}에서 {to}로") }
    top_disk() { en("the top disk") ko("맨 위 원판") }
    read_patterns(patterns: &str) { en("A move looks like {patterns} (--pattern overrides).") ko("이동의 형식: {patterns} (--pattern 옵션으로 바꿀 수 있습니다).") }
    read_boards() { en("The moves are the differences between its boards.") ko("출력된 탑의 모습을 차례로 비교해 이동을 알아냈습니다.") }
    read_from_zero() { en("Its disks are numbered from 0.") ko("원판 번호는 0부터 매긴 것으로 읽었습니다.") }
    read_title(line: u64, text: &str) {
        en("Line {line}, \"{text}\", was taken for a title, not a move.") ko("{line}행 \"{text}\"의 내용은 이동이 아니라 제목으로 보았습니다.")
    }
    disks_given(disks: DiskCount) {
        en("{disks} disk{}, as --disks says.", s(disks.get())) ko("--disks 옵션에 따라 원판을 {disks}개로 보았습니다.")
    }
    disks_assumed(disks: DiskCount, basis: &str) {
        en("Assumed {disks} disk{}, {basis} (--disks overrides).", s(disks.get()))
        ko("{basis} 원판을 {disks}개로 보았습니다 (--disks 옵션으로 바꿀 수 있습니다).")
    }
    basis_stated(line: u64) { en("as line {line} states") ko("{line}행에 적힌 대로") }
    basis_board(line: u64) { en("as the board on line {line} has") ko("{line}행의 탑 모습에 따라") }
    basis_largest() { en("from the largest disk named") ko("가장 큰 원판 번호에 따라") }
    basis_stated_count() { en("from the stated count") ko("적혀 있는 이동 횟수에 따라") }
    basis_count() { en("from the number of moves") ko("이동 횟수에 따라") }
    basis_taken() { en("from how many leave the first peg") ko("출발 기둥에서 꺼낸 개수에 따라") }

    cause_io(error: &str) { en("It cannot be read: {error}.") ko("파일을 읽을 수 없습니다: {error}.") }
    cause_binary() { en("This is binary data, not text.") ko("텍스트가 아니라 바이너리 데이터입니다.") }
    cause_line_too_long(mebibytes: usize) {
        en("A line is longer than the limit of {mebibytes} MiB.") ko("한 줄의 길이가 한도인 {mebibytes} MiB를 넘습니다.")
    }
    cause_too_many_moves(limit: u64) {
        en("It has more moves than the limit of {}. Does the program ever stop?", grouped(limit.into()))
        ko("이동이 한도인 {}회를 넘습니다. 프로그램이 끝나지 않는 것은 아닌지 확인하세요.", grouped(limit.into()))
    }
    cause_no_move_for(limit: u64) {
        en("It has more than {} lines in a row with no move.", grouped(limit.into()))
        ko("이동이 없는 줄이 연달아 {}줄을 넘습니다.", grouped(limit.into()))
    }
    cause_no_moves() {
        en("No moves were found.")
        ko("이동을 하나도 찾지 못했습니다.")
    }
    cause_crashed(message: &str) { en("The program crashed: {message}") ko("프로그램이 오류로 멈췄습니다: {message}") }
    cause_source_code() {
        en("This is a program's source code, not its output. `hanoi-tui grade` runs it and judges what it prints.")
        ko("프로그램의 출력이 아니라 소스 코드입니다. 실행해서 채점하려면 `hanoi-tui grade` 명령을 쓰세요.")
    }
    cause_boards_apart() {
        en("This board differs from the one before by more than one move, or has its pegs in another order.")
        ko("바로 앞의 탑과 원판 둘 이상의 자리가 다르거나, 기둥의 순서가 다릅니다.")
    }
    cause_two_lists(line: u64, other: u64, text: &str) {
        en("It has two possible readings: the moves may be the lines like line {line}, or those like line {other}, \"{text}\".")
        ko("두 가지로 읽을 수 있습니다. {line}행과 같은 줄이 이동인지, {other}행(\"{text}\")과 같은 줄이 이동인지 알 수 없습니다.")
    }
    cause_no_source() {
        en("This looks like a move, but names no source peg.")
        ko("이동처럼 보이지만 출발 기둥이 없습니다.")
    }
    cause_no_target() {
        en("This looks like a move, but names no target peg.")
        ko("이동처럼 보이지만 도착 기둥이 없습니다.")
    }
    cause_unlike() {
        en("This looks like a move, but is not written like the other moves.") ko("이동처럼 보이지만 다른 줄과 형식이 다릅니다.")
    }
    cause_not_the_pattern() {
        en("This looks like a move, but does not match --pattern.") ko("이동처럼 보이지만 --pattern 형식과 맞지 않습니다.")
    }
    cause_unknown_peg(name: &str) {
        en("\"{name}\" is not one of this list's three pegs.")
        ko("세 기둥에 없는 이름입니다: \"{name}\".")
    }
    cause_bad_disk(most: DiskCount) {
        en("A disk's number must be from 1 to {most}.") ko("원판 번호는 1부터 {most}까지여야 합니다.")
    }
    cause_disk_or_peg() {
        en("It has two possible readings: the disk may be the first number or a later one.")
        ko("두 가지로 읽을 수 있습니다. 원판이 첫 숫자인지 그 뒤의 숫자인지 알 수 없습니다.")
    }
    cause_which_number() {
        en("It has more than one possible reading: several numbers could be the disk.")
        ko("여러 가지로 읽을 수 있습니다. 어느 숫자가 원판인지 알 수 없습니다.")
    }
    cause_title_or_move() {
        en("It has two possible readings: this may be a title, or the first move.")
        ko("두 가지로 읽을 수 있습니다. 이 줄이 제목인지 첫 이동인지 알 수 없습니다.")
    }
    cause_ambiguous_letters() {
        en("It has two possible readings: these letters could stand for different pegs.")
        ko("두 가지로 읽을 수 있습니다. 글자가 어느 기둥을 뜻하는지 알 수 없습니다.")
    }
    cause_ungrouped() {
        en("The values on this line do not fall into whole moves.")
        ko("이 줄의 값들을 이동 단위로 나눌 수 없습니다.")
    }

    remedy_no_moves() {
        en("If there are some, describe them with --pattern or name their pegs with --pegs.")
        ko("--pattern 옵션으로 형식을, --pegs 옵션으로 기둥 이름을 알려 주세요.")
    }
    remedy_which() { en("Say which with --pattern.") ko("--pattern 옵션으로 알려 주세요.") }
    remedy_unusual() {
        en("For unusual names or wording, use --pegs or --pattern.")
        ko("기둥 이름이나 형식이 특이하다면 --pegs 또는 --pattern 옵션을 쓰세요.")
    }
    remedy_unknown_peg() {
        en("If it should be, name them with --pegs, as in --pegs X,Y,Z.") ko("기둥 이름이 맞다면 --pegs X,Y,Z처럼 알려 주세요.")
    }
    remedy_disk_or_peg() {
        en("Say which, as in --pattern '{{disk}} {{from}} {{to}}'.") ko("--pattern '{{disk}} {{from}} {{to}}'처럼 알려 주세요.")
    }
    remedy_title() { en("Remove the title, or use --pattern.") ko("제목을 지우거나 --pattern 옵션을 쓰세요.") }
    remedy_letters() { en("Name all three with --pegs.") ko("--pegs 옵션으로 셋 다 알려 주세요.") }
    remedy_describe() { en("Describe a move with --pattern.") ko("--pattern 옵션으로 형식을 알려 주세요.") }

    hint_question_marks() {
        en("Its letters seem to have been turned into question marks, as Windows PowerShell does in a pipe. Have the program write a file itself (for hanoi-tui, with --output), and give that file's name.")
        ko("글자가 물음표로 바뀐 것 같습니다. Windows PowerShell의 파이프를 거치면 이렇게 됩니다. 프로그램이 직접 파일에 쓰게 하고(hanoi-tui는 --output 옵션) 그 파일의 이름을 넘겨 주세요.")
    }

    column_file() { en("File") ko("파일") }
    column_verdict() { en("Verdict") ko("판정") }
    column_disks() { en("Disks") ko("원판") }
    column_moves() { en("Moves") ko("이동") }
    column_line() { en("Line") ko("행") }
    column_read_as() { en("Read as") ko("읽은 방식") }
    total(files: usize, counts: &str) {
        en("Total: {files} file{}; {counts}", s(files)) ko("합계: 파일 {files}개; {counts}")
    }
    verdict_count(label: &str, count: usize) { en("{count} {label}") ko("{label} {count}개") }
    label_optimal(name: &str) { en("{name}") ko("정답({name})") }
    label_longer(name: &str) { en("{name}") ko("이동 낭비({name})") }
    label_illegal(name: &str) { en("{name}") ko("규칙 위반({name})") }
    label_unfinished(name: &str) { en("{name}") ko("미완성({name})") }
    label_wrong_peg(name: &str) { en("{name}") ko("다른 기둥({name})") }
    label_wrong_count(name: &str) { en("{name}") ko("횟수 틀림({name})") }
    label_no_build(name: &str) { en("{name}") ko("컴파일 오류({name})") }
    label_crashed(name: &str) { en("{name}") ko("실행 오류({name})") }
    label_timeout(name: &str) { en("{name}") ko("시간 초과({name})") }
    label_fixed_size(name: &str) { en("{name}") ko("입력 무시({name})") }
    label_wrong_format(name: &str) { en("{name}") ko("형식 틀림({name})") }
    label_not_recursive(name: &str) { en("{name}") ko("재귀 아님({name})") }
    label_not_run(name: &str) { en("{name}") ko("실행 못 함({name})") }
    label_unreadable(name: &str) { en("{name}") ko("읽지 못함({name})") }
    waiting_for_input() {
        en("Paste the moves, then end the input with Ctrl-D (on Windows, Ctrl-Z and Enter).")
        ko("이동 목록을 붙여 넣고 Ctrl-D 키(Windows에서는 Ctrl-Z, Enter)로 입력을 끝내세요.")
    }
}

impl Lang {
    pub fn due(self, best: Option<Move>) -> String {
        best.map_or_else(|| self.none_due(), |disk_move| self.move_due(disk_move))
    }
}
