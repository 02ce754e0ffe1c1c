//! Running a student's program, and what can go wrong with that.

use super::Lang;
use super::notation::{grouped, nth, plural, s};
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
    trace_opening(name: &str) { en("{name} is about to start.") ko("{name} 프로그램을 시작합니다.") }
    trace_keys() { en("The arrow keys go through it line by line, and Space plays it.") ko("화살표 키로 한 줄씩 실행하고, Space 키로 재생합니다.") }
    trace_stops_early() {
        en("The arrow keys go through it line by line, and d goes to where it is stopped short.")
        ko("화살표 키로 한 줄씩 따라갑니다. d 키를 누르면 도중에 멈추게 되는 곳으로 갑니다.")
    }
    trace_runs_to_end() { en("It runs to its end, with no error.") ko("오류 없이 끝까지 실행됩니다.") }
    no_variables() { en("None here.") ko("여기에는 없습니다.") }
    status_step(step: usize, steps: usize) { en("Step {step}/{steps}") ko("단계 {step}/{steps}") }
    status_steps_a_second(speed: &str) { en("{speed} step{}/s", plural(speed)) ko("초당 {speed}단계") }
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
    debug_nothing_wrong(disks: DiskCount) { en("Nothing goes wrong with {disks} disk{}.", s(disks.get())) ko("원판 {disks}개일 때는 어긋나는 곳이 없습니다.") }
    debug_wrong_with(disks: DiskCount) { en("It does with {disks}; press that number.") ko("{disks}개일 때 어긋납니다. 그 숫자 키를 눌러 보세요.") }
    debug_no_problem_yet() { en("Nothing has gone wrong so far. It is still being recorded.") ko("아직은 어긋난 곳이 없습니다. 기록하는 중입니다.") }
    debug_seeking_fix() { en("Looking for a fix...") ko("고칠 곳을 찾는 중...") }
    debug_ended() { en("The program has ended.") ko("프로그램이 끝났습니다.") }
    tried_on(line: u32, number: usize, from: Peg, to: Peg) {
        en("Move {number}, from {from} to {to}, is made on line {line}.") ko("{line}행에서 {} 이동({from}에서 {to}로)을 합니다.", nth(number))
    }
    tried_somewhere(number: usize, from: Peg, to: Peg) {
        en("Move {number} is from {from} to {to}.") ko("{} 이동은 {from}에서 {to}로 갑니다.", nth(number))
    }
    reopens_output() {
        en("It opens its output anew as it runs, so its moves cannot be tied to its lines.")
        ko("실행 중에 출력을 다시 열기 때문에 어느 줄이 옮겼는지 알 수 없습니다.")
    }
    no_debugger(tool: &str) {
        en("Install {tool} to step through the lines and calls too.") ko("줄과 호출까지 따라가려면 디버거를 설치하세요: {tool}")
    }

    failure_unknown_language() {
        en("The language is not known: it takes .py, .js, .java, .c and .cpp files.")
        ko("어떤 언어인지 알 수 없습니다. .py, .js, .java, .c, .cpp 파일만 실행합니다.")
    }
    failure_no_program() { en("There is no program in what was handed in.") ko("제출물에 프로그램이 없습니다.") }
    failure_missing(tool: &str) {
        en("It needs {tool}, which is not installed or not on PATH.") ko("필요한 도구가 없거나 PATH에 없습니다: {tool}")
    }
    failure_system(error: &str) { en("It could not be run: {error}.") ko("실행할 수 없었습니다: {error}.") }
    failure_folder_too_large(mebibytes: u64, files: usize) {
        en("The folder has more than {mebibytes} MiB or {} files. Take out what the program does not need.", grouped(files as u128))
        ko("폴더가 한도인 {mebibytes} MiB 또는 파일 {}개를 넘습니다. 프로그램에 필요 없는 파일을 빼 주세요.", grouped(files as u128))
    }
    failure_tool_broken(tool: &str) {
        en("The {tool} on PATH does not work. Install it, or put a working one first on PATH.")
        ko("PATH에 있는 도구가 동작하지 않습니다: {tool}. 설치하거나, 동작하는 것을 PATH 맨 앞에 두세요.")
    }
    failure_tool_said(said: &str) { en("It said: {said}") ko("도구가 출력한 내용: {said}") }
    failure_tool_too_old(tool: &str, found: &str, oldest: &str) {
        en("The {tool} on PATH is version {found}, which is too old. Install version {oldest} or later.")
        ko("PATH에 있는 도구가 너무 오래되었습니다: {tool} {found}. {oldest} 버전 이상을 설치하세요.")
    }
    failure_python_2(place: &str, message: &str) {
        en("It is written for Python 2{place}. Change it to Python 3. Python 3 said: {message}")
        ko("Python 2 문법입니다{place}. Python 3에 맞게 고치세요. Python 3의 오류: {message}")
    }
    failure_disk_full(variable: &str) {
        en("The disk that holds temporary files is full. Make room on it, or set {variable} to a folder on another disk.")
        ko("임시 파일을 두는 디스크가 가득 찼습니다. 공간을 비우거나 {variable} 변수에 다른 디스크의 폴더를 지정하세요.")
    }
    failure_files(place: &str, mebibytes: u64) {
        en("The files that it wrote passed the limit of {mebibytes} MiB, and it was stopped{place}.")
        ko("프로그램이 만든 파일이 한도인 {mebibytes} MiB를 넘어 멈췄습니다{place}.")
    }
    failure_cancelled() { en("It was interrupted.") ko("실행을 중단했습니다.") }
    failure_no_build(place: &str, message: &str) { en("It does not compile{place}: {message}") ko("컴파일되지 않습니다{place}: {message}") }
    failure_crash(place: &str, message: &str) { en("It crashed{place}: {message}") ko("오류로 멈췄습니다{place}: {message}") }
    failure_overflow(place: &str) {
        en("Too many calls were open at once: a stack overflow{place}.") ko("끝나지 않은 호출이 너무 많이 쌓여 스택이 넘쳤습니다(stack overflow){place}.")
    }
    failure_wants_input(place: &str) {
        en("It asked for more input than it was given{place}, and stopped there.") ko("주어진 것보다 입력을 더 요구하다가 멈췄습니다{place}.")
    }
    failure_moves(most: u64) {
        en("It was stopped, after more than {} lines that look like moves.", grouped(most.into())) ko("이동처럼 보이는 줄을 {}개 넘게 출력해서 멈췄습니다.", grouped(most.into()))
    }
    failure_time(place: &str, seconds: f64) {
        en("It had not ended at the time limit of {seconds} s, and was stopped{place}. Is there an endless loop, or a pause?")
        ko("제한 시간 {seconds}초가 지나도 끝나지 않아 멈췄습니다{place}. 무한 루프가 있는지 확인하세요.")
    }
    failure_output(place: &str, mebibytes: u64) {
        en("Its output passed the limit of {mebibytes} MiB, and it was stopped{place}. Is there an endless loop?")
        ko("출력이 한도인 {mebibytes} MiB를 넘어 멈췄습니다{place}. 무한 루프가 있는지 확인하세요.")
    }
    failure_memory(place: &str, mebibytes: u64) {
        en("Its memory passed the limit of {} MiB, and it was stopped{place}.", grouped(mebibytes.into()))
        ko("메모리가 한도인 {} MiB를 넘어 멈췄습니다{place}.", grouped(mebibytes.into()))
    }
    failure_steps(place: &str, steps: usize) {
        en("The recording reached its limit of {} steps{place}.", grouped(steps as u128))
        ko("기록 한도인 {}단계에 이르렀습니다{place}.", grouped(steps as u128))
    }
    on_line(line: u32) { en(" on line {line}") ko(" ({line}행)") }

    cannot_read_file(name: &str, error: &str) { en("cannot read {name}: {error}") ko("{name} 파일을 읽을 수 없습니다: {error}") }

}

impl Lang {
    pub fn debug_tried(self, line: Option<u32>, number: usize, from: Peg, to: Peg) -> String {
        line.map_or_else(
            || self.tried_somewhere(number, from, to),
            |line| self.tried_on(line, number, from, to),
        )
    }
}
