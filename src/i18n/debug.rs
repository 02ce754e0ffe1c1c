//! Running a student's program, and what can go wrong with that.

use super::Lang;
use super::notation::{grouped, nth, s};
use crate::puzzle::{DiskCount, Peg, Tower};

sentences! {
    mode_debug() { en("Debug") ko("디버그") }
    mode_recording() { en("Recording") ko("기록 중") }
    status_ended() { en("Ended") ko("실행 끝") }
    mark_bug() { en("bug") ko("버그") }
    panel_output() { en("Output") ko("출력") }
    nothing_printed() { en("Nothing printed yet.") ko("아직 출력이 없습니다.") }
    printed(line: &str) { en("Output: {line}") ko("출력: {line}") }

    debug_task(name: &str, tower: Tower) {
        en("{name} is to move {} disk{} from {} to {}.", tower.disks(), s(tower.disks().get()), tower.source(), tower.dest())
        ko("{name}: 원판 {}개를 {}에서 {}로 옮기는 프로그램입니다.", tower.disks(), tower.source(), tower.dest())
    }
    debug_no_moves(name: &str) { en("{name} prints no moves, so there is no board.") ko("{name}: 이동을 출력하지 않아 탑은 그리지 않습니다.") }
    debug_too_many_disks(disks: DiskCount) {
        en("The program moves {disks} disks, which are too many for the board.") ko("원판이 {disks}개라 탑을 그리기에는 너무 많습니다.")
    }
    debug_peg_names(names: &str) { en("Its pegs {names} are A, B, C on the board.") ko("프로그램의 기둥 {names} = 화면의 A, B, C") }
    debug_recording() { en("It is being recorded; you can start already.") ko("기록하는 중입니다. 지금 바로 따라가도 됩니다.") }
    debug_keys() { en("Space plays it, and . runs one line.") ko("Space 키로 재생하고, . 키로 한 줄씩 실행합니다.") }
    debug_goes_wrong() {
        en("It ends badly. Space plays it, and d goes to where it goes wrong.")
        ko("제대로 끝나지 않습니다. Space 키로 재생하고, d 키로 어긋나는 곳을 봅니다.")
    }
    debug_ended() { en("The program has ended.") ko("프로그램이 끝났습니다.") }
    tried_on(line: u32, number: usize, from: Peg, to: Peg) {
        en("Move {number}, from {from} to {to}, is made on line {line}.") ko("{line}행에서 {} 이동({from}에서 {to}로)을 합니다.", nth(number))
    }
    tried_somewhere(number: usize, from: Peg, to: Peg) {
        en("Move {number} is from {from} to {to}.") ko("{} 이동은 {from}에서 {to}로 갑니다.", nth(number))
    }
    no_debugger(tool: &str) {
        en("Install {tool} to step through the lines and calls too.") ko("줄과 호출까지 따라가려면 디버거를 설치하세요: {tool}")
    }

    mishap_unknown_language() {
        en("The language is not known: it takes .py, .js, .java, .c and .cpp files.")
        ko("어떤 언어인지 알 수 없습니다. .py, .js, .java, .c, .cpp 파일만 실행합니다.")
    }
    mishap_no_program() { en("The folder has no program in it.") ko("폴더에 프로그램이 없습니다.") }
    mishap_missing(tool: &str) {
        en("It needs {tool}, which is not installed or not on PATH.") ko("필요한 도구가 없거나 PATH에 없습니다: {tool}")
    }
    mishap_system(error: &str) { en("It could not be run: {error}.") ko("실행할 수 없었습니다: {error}.") }
    mishap_cancelled() { en("It was interrupted.") ko("실행을 중단했습니다.") }
    mishap_no_build(place: &str, message: &str) { en("It does not compile{place}: {message}") ko("컴파일되지 않습니다{place}: {message}") }
    mishap_crash(place: &str, message: &str) { en("It crashed{place}: {message}") ko("오류로 멈췄습니다{place}: {message}") }
    mishap_overflow(place: &str) {
        en("The recursion never ends: a stack overflow{place}.") ko("재귀가 끝나지 않아 스택이 넘쳤습니다(stack overflow){place}.")
    }
    mishap_time(place: &str, seconds: f64) {
        en("It had not ended at the time limit of {seconds} s, and was stopped{place}. Is there an endless loop, or a pause?")
        ko("제한 시간 {seconds}초가 지나도 끝나지 않아 멈췄습니다{place}. 무한 루프가 있는지 확인하세요.")
    }
    mishap_output(place: &str, mebibytes: u64) {
        en("Its output passed the limit of {mebibytes} MiB, and it was stopped{place}. Is there an endless loop?")
        ko("출력이 한도인 {mebibytes} MiB를 넘어 멈췄습니다{place}. 무한 루프가 있는지 확인하세요.")
    }
    mishap_memory(place: &str, mebibytes: u64) {
        en("Its memory passed the limit of {} MiB, and it was stopped{place}.", grouped(mebibytes.into()))
        ko("메모리가 한도인 {} MiB를 넘어 멈췄습니다{place}.", grouped(mebibytes.into()))
    }
    mishap_steps(place: &str, steps: usize) {
        en("The recording reached its limit of {} steps{place}.", grouped(steps as u128))
        ko("기록 한도인 {}단계에 이르렀습니다{place}.", grouped(steps as u128))
    }
    on_line(line: u32) { en(" on line {line}") ko(" ({line}행)") }

    cannot_read_file(name: &str, error: &str) { en("cannot read {name}: {error}") ko("{name} 파일을 읽을 수 없습니다: {error}") }
    call_needs_script() { en("--call is for Python and JavaScript files") ko("--call 옵션은 Python과 JavaScript 파일에만 쓸 수 있습니다") }
}

impl Lang {
    pub fn debug_tried(self, line: Option<u32>, number: usize, from: Peg, to: Peg) -> String {
        line.map_or_else(
            || self.tried_somewhere(number, from, to),
            |line| self.tried_on(line, number, from, to),
        )
    }
}
