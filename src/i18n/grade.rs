//! What `grade` says to the teacher, and to each student.

use super::Lang;
use super::notation::s;
use crate::puzzle::DiskCount;
use crate::solver::Bug;

sentences! {
    grading() { en("Grading") ko("채점 중") }
    column_passed() { en("Passed") ko("통과") }
    column_points() { en("Points") ko("점수") }
    column_recursion() { en("Recursion") ko("재귀") }
    column_fails_at() { en("Fails at") ko("실패한 원판 수") }
    commonest_mistakes() { en("Commonest mistakes:") ko("많이 나온 실수:") }
    passed_over(files: &str) { en("Passed over, as they are not programs: {files}") ko("프로그램이 아니어서 건너뛴 파일: {files}") }
    grade_interrupted(left: usize) {
        en("Interrupted, with {left} submission{} not graded.", s(left)) ko("중단했습니다. 제출물 {left}개는 채점하지 못했습니다.")
    }
    no_submissions() { en("there are no submissions in it") ko("제출물이 없습니다") }

    seconds_from(least: f64, most: f64) { en("expected seconds, from {least} to {most}") ko("{least}부터 {most}까지의 초 단위 시간이어야 합니다") }
    run_needs_file() {
        en("expected a command with {{file}} in it, as in 'ruby {{file}}'") ko("'ruby {{file}}'처럼 {{file}} 자리가 있는 명령이어야 합니다")
    }

    disk_count(disks: DiskCount) { en("{disks} disk{}", s(disks.get())) ko("원판 {disks}개") }
    with_disks(disks: DiskCount, outcome: &str) { en("With {}: {outcome}", Lang::En.disk_count(disks)) ko("원판 {disks}개일 때: {outcome}") }
    grade_brought_in(files: &str) {
        en("It was run with {files} from beside it, which it needs.") ko("프로그램에 필요해서 옆에 있는 파일을 함께 실행했습니다: {files}")
    }
    grade_chosen(file: &str, others: &str) {
        en("The folder has more than one program. {file} was graded, and not {others}.")
        ko("폴더에 프로그램이 여러 개 있습니다. 채점한 파일: {file}. 채점하지 않은 파일: {others}")
    }
    grade_parts(files: &str) {
        en("No row of their own, as they are parts of other programs: {files}") ko("다른 프로그램의 일부여서 따로 채점하지 않은 파일: {files}")
    }
    grade_output_kept(file: &str) {
        en("{file} was left as it was, since these grades are not all there.") ko("채점이 끝나지 않아 파일을 그대로 두었습니다: {file}")
    }
    grade_all_passed() { en("Every size was solved in the fewest moves.") ko("모든 경우를 최소 횟수로 풀었습니다.") }
    grade_silence() { en("It printed no moves.") ko("이동을 하나도 출력하지 않았습니다.") }
    grade_unread_line(line: &str) {
        en("Its output could not be read as moves, at this line: {line}")
        ko("출력을 이동으로 읽을 수 없습니다. 읽지 못한 줄: {line}")
    }
    grade_no_moves() { en("No moves were found in its output.") ko("출력에서 이동을 찾지 못했습니다.") }
    grade_reading_flags() {
        en("If a program prints moves that were not read, name its pegs with --pegs, or give its wording with --pattern.")
        ko("출력한 이동을 읽지 못했다면 --pegs 옵션으로 기둥 이름을, --pattern 옵션으로 출력 형식을 알려 주세요.")
    }
    grade_python_2_flag() {
        en("To grade a program in Python 2 as it is, use --run 'python2 {{file}}'.")
        ko("Python 2 프로그램을 그대로 채점하려면 --run 'python2 {{file}}' 옵션을 쓰세요.")
    }
    with_sizes(sizes: &str, outcome: &str) { en("With {sizes} disks: {outcome}") ko("원판 {sizes}개일 때: {outcome}") }
    feedback_fails_too(sizes: &str) { en("It does not pass with {sizes} disks either.") ko("원판 {sizes}개일 때도 통과하지 못했습니다.") }
    grade_wrong_peg(reached: &str, goal: &str) { en("The tower ends on {reached}, not on {goal}.") ko("탑이 {goal} 기둥이 아니라 {reached} 기둥에 완성되었습니다.") }

    headline_passed() { en("It passes") ko("통과했습니다") }
    headline_longer() { en("It takes more moves than it needs") ko("필요한 것보다 많이 옮깁니다") }
    headline_illegal() { en("A move breaks a rule") ko("규칙에 어긋나는 이동이 있습니다") }
    headline_unfinished() { en("It does not finish the tower") ko("탑을 끝까지 옮기지 않습니다") }
    headline_not_run() { en("It could not be graded") ko("채점하지 못했습니다") }
    headline_unreadable() { en("Its moves could not be read") ko("이동을 읽지 못했습니다") }
    feedback_sizes(passed: usize, total: usize) { en("{passed} of {total} size{} passed.", s(total)) ko("{total}가지 가운데 {passed}가지를 통과했습니다.") }
    feedback_called(call: &str) {
        en("The program was run with the call {call}.")
        ko("다음 호출로 실행했습니다: {call}")
    }
    feedback_points(points: f64, most: f64) { en("Points: {points} of {most}.") ko("점수: {most}점 만점에 {points}점.") }
    feedback_passed() { en("Passed.") ko("통과했습니다.") }
    feedback_not_judged() {
        en("This does not mean that the program is wrong: it could not be judged automatically.")
        ko("프로그램이 틀렸다는 뜻은 아닙니다. 자동으로 채점하지 못했을 뿐입니다.")
    }
    feedback_see(command: &str) { en("Step through it: {command}") ko("한 줄씩 따라가 보기: {command}") }

    mistake_no_base_case() { en("No base case stops the recursion") ko("재귀를 멈추는 종료 조건이 없음") }
    mistake_no_return() { en("The base case does not end the call") ko("종료 조건에서 호출을 끝내지 않음") }
    mistake_base_without_move() { en("The base case leaves out its move") ko("종료 조건에서 이동을 빠뜨림") }
    mistake_move_at_zero() { en("A move is printed for no disks") ko("원판이 0개일 때도 이동을 출력함") }
    mistake_first_call() { en("The first recursive call has wrong arguments") ko("첫 번째 재귀 호출의 인자가 틀림") }
    mistake_second_call() { en("The second recursive call has wrong arguments") ko("두 번째 재귀 호출의 인자가 틀림") }
    mistake_calls_exchanged() { en("The two recursive calls are exchanged") ko("두 재귀 호출의 순서가 뒤바뀜") }
    mistake_no_first_call() { en("The first recursive call is missing") ko("첫 번째 재귀 호출이 빠짐") }
    mistake_no_second_call() { en("The second recursive call is missing") ko("두 번째 재귀 호출이 빠짐") }
    mistake_same_n() { en("A recursive call is not given fewer disks") ko("재귀 호출에서 원판 개수를 줄이지 않음") }
    mistake_move_first() { en("The move comes before both calls") ko("이동이 두 호출보다 앞에 있음") }
    mistake_move_last() { en("The move comes after both calls") ko("이동이 두 호출보다 뒤에 있음") }
    mistake_call_arguments() { en("A recursive call has wrong arguments") ko("재귀 호출의 인자가 틀림") }
    mistake_slip() { en("A slip in the language, such as = for ==") ko("== 대신 = 쓰기 같은 문법 실수") }
    mistake_base_test() { en("The base case tests for the wrong number") ko("종료 조건에서 비교하는 수가 틀림") }

    mistake_outer_call() { en("The program's own first call asks for another tower") ko("처음 호출할 때 넘기는 인자가 과제와 다름") }
    mistake_no_build() { en("It does not compile") ko("컴파일되지 않음") }
    mistake_crashed() { en("It crashes") ko("실행 도중 오류로 멈춤") }
    mistake_timeout() { en("It does not end in time") ko("제때 끝나지 않음") }
    mistake_fixed_size() { en("Its moves do not follow the number of disks") ko("원판 개수에 맞춰 옮기지 않음") }
    mistake_wrong_count() { en("It states the wrong number of moves") ko("이동 횟수를 틀리게 출력함") }
    mistake_wrong_peg() { en("The tower ends on the wrong peg") ko("탑이 다른 기둥에 완성됨") }
    mistake_other() { en("Another small mistake") ko("그 밖의 작은 실수") }
}

impl Lang {
    pub fn mistake(self, bug: Bug) -> String {
        match bug {
            Bug::NoBaseCase => self.mistake_no_base_case(),
            Bug::NoReturn => self.mistake_no_return(),
            Bug::BaseWithoutMove => self.mistake_base_without_move(),
            Bug::MoveAtZero => self.mistake_move_at_zero(),
            Bug::SameN => self.mistake_same_n(),
            Bug::FirstCall => self.mistake_first_call(),
            Bug::SecondCall => self.mistake_second_call(),
            Bug::CallsExchanged => self.mistake_calls_exchanged(),
            Bug::NoSecondCall => self.mistake_no_second_call(),
            Bug::MoveFirst => self.mistake_move_first(),
            Bug::MoveLast => self.mistake_move_last(),
        }
    }
}
