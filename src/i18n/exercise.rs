//! The teacher's own cases: what is wrong with them, and with a program that fails one.

use super::grouped;
use super::notation::{nth, s};

sentences! {
    given_the_number(size: u8) { en("Given the number {size}") ko("수 {size} 입력") }
    given_no_input() { en("Given no input") ko("입력 없이 실행") }
    the_program() { en("It") ko("프로그램") }
    no_value() { en("nothing") ko("없음") }
    printed_otherwise(who: &str, line: usize, came: &str, due: &str) {
        en("{who} printed \"{came}\" as line {line}, and should print \"{due}\".")
        ko("{who}의 출력 {line}행이 \"{came}\"입니다. 맞는 출력은 \"{due}\"입니다.")
    }
    printed_nothing(who: &str, due: &str) {
        en("{who} printed nothing, and should begin with \"{due}\".")
        ko("{who}의 출력이 없습니다. 맞는 출력의 첫 줄은 \"{due}\"입니다.")
    }
    printed_too_little(who: &str, line: usize, due: &str) {
        en("{who} stopped printing before line {line}, which should be \"{due}\".")
        ko("{who}의 출력이 {line}행 앞에서 끝납니다. 그 줄의 맞는 출력은 \"{due}\"입니다.")
    }
    printed_something(who: &str, came: &str) {
        en("{who} printed \"{came}\", and should print nothing.")
        ko("{who}의 출력은 \"{came}\"입니다. 아무것도 출력하지 않아야 합니다.")
    }
    printed_too_much(who: &str, line: usize, came: &str) {
        en("{who} printed \"{came}\" as line {line}, and should have stopped before that.")
        ko("{who}의 출력 {line}행이 \"{came}\"입니다. 그 앞에서 끝나야 합니다.")
    }
    returned_otherwise(who: &str, came: &str, due: &str) {
        en("{who} returned {came}, and should return {due}.")
        ko("{who}의 반환값은 {came}입니다. 맞는 값은 {due}입니다.")
    }
    returned_unwritable(who: &str, due: &str) {
        en("{who} gave something that cannot be compared, such as a function, a pointer or a list that holds itself, and should give {due}.")
        ko("{who}의 결과는 함수, 포인터, 자신을 담은 리스트처럼 비교할 수 없는 값입니다. 맞는 값은 {due}입니다.")
    }
    left_otherwise(who: &str, argument: usize, came: &str, due: &str) {
        en("{who} left argument {argument} as {came}, and should leave it as {due}.")
        ko("{who} 실행 뒤 {} 인수가 {came}입니다. 맞는 값은 {due}입니다.", nth(argument))
    }
    ended_inside_call() { en("The program ended before the call had returned.") ko("호출이 반환되기 전에 프로그램이 끝났습니다.") }

    first_wrong_call(fault: &str) { en("The first call to go wrong: {fault}") ko("처음으로 잘못되는 호출: {fault}") }
    first_known_wrong_call(fault: &str) { en("The first call that is known to go wrong: {fault}") ko("잘못이 확인된 첫 호출: {fault}") }
    call_itself(call: &str) { en("{call} itself.") ko("{call} 호출 자체입니다.") }
    own_calls_right(calls: &str, count: usize) {
        en("Its call{} {calls} {} right.", s(count), if count == 1 { "was" } else { "were" })
        ko("그 안의 호출 {count}개({calls})는 맞았습니다.")
    }
    same_arguments(call: &str, line: &str) {
        en("The call {call} on line {line} has the same arguments as a call that it is inside, so it gets no nearer to an end.")
        ko("{line}행의 {call} 호출은 바깥 호출과 인수가 같아서 끝에 가까워지지 않습니다.")
    }
    past_base_case(call: &str, test: &str, line: &str) {
        en("The call {call} is past the base case `{test}` on line {line}, and each later call is further from it.")
        ko("{call} 호출은 {line}행의 기저 조건 `{test}`에서 이미 벗어났고, 이후의 호출은 점점 더 멀어집니다.")
    }
    recursion_passes_cases() { en("A function calls itself, and every case passes.") ko("함수가 자신을 호출하고, 모든 테스트를 통과합니다.") }
    no_self_call_in_cases() { en("No function called itself while the cases ran.") ko("테스트를 실행하는 동안 자신을 호출한 함수가 없었습니다.") }
    fix_passes_cases() { en("A copy with this change was run, and passes every case.") ko("이렇게 고친 복사본을 실행해 보니 모든 테스트를 통과합니다.") }

    label_correct(name: &str) { en("{name}") ko("정답({name})") }
    label_wrong_answer(name: &str) { en("{name}") ko("오답({name})") }
    headline_wrong_answer() { en("It gives a wrong answer") ko("답이 틀립니다") }
    mistake_wording() { en("Its output is worded or spaced otherwise") ko("출력의 문구나 띄어쓰기가 다릅니다") }
    headline_hidden() { en("It does not pass") ko("통과하지 못했습니다") }
    all_cases_passed() { en("Every case passed.") ko("모든 테스트를 통과했습니다.") }
    feedback_cases(passed: usize, total: usize) { en("{passed} of {total} case{} passed.", s(total)) ko("테스트 {total}개 중 {passed}개를 통과했습니다.") }
    cases_fail_too(cases: &str) { en("It fails these too: {cases}") ko("다음 테스트도 통과하지 못했습니다: {cases}") }
    hidden_cases_failed(count: usize) {
        en("{} failed.", if count == 1 { "A hidden case".to_owned() } else { format!("{count} hidden cases") })
        ko("비공개 테스트 {count}개를 통과하지 못했습니다.")
    }
    earns_recursion_points(points: f64) {
        en("A right recursion earns {points} point{}.", if points == 1.0 { "" } else { "s" })
        ko("재귀가 맞으면 {points}점을 받습니다.")
    }
    debug_case_passes() { en("This case passes.") ko("이 테스트는 통과합니다.") }
    debug_case_fails() { en("This case fails. Press d to go to where it goes wrong.") ko("이 테스트는 통과하지 못합니다. d 키를 누르면 잘못되는 곳으로 갑니다.") }

    needs_solution() {
        en("more than one --call or --stdin needs --solution, to say what is right")
        ko("--call 또는 --stdin 옵션을 여러 번 쓰려면 정답을 알려 줄 --solution 옵션이 필요합니다")
    }
    sizes_need_solution(most: u8) {
        en("--sizes goes from 1 to {most}, or from 0 to 100 with --solution")
        ko("--sizes 값은 1부터 {most}까지이고, --solution 옵션이 있으면 0부터 100까지입니다")
    }
    not_with_cases(option: &str) {
        en("--{option} is about the puzzle's own rules, so it cannot go with --solution or [[case]]")
        ko("--{option} 옵션은 퍼즐의 규칙에 관한 것이라 --solution 또는 [[case]] 항목과 함께 쓸 수 없습니다")
    }
    case_has_no_result(case: &str) {
        en("nothing says what the case {case} must give. Add --solution, or give it `prints` or `returns` in the assignment")
        ko("{case} 테스트의 정답이 없습니다. --solution 옵션을 쓰거나 과제 파일에 `prints` 또는 `returns` 값을 적으세요")
    }
    no_case_of_size(size: u8) { en("no case is for the size {size}") ko("크기가 {size}인 테스트가 없습니다") }
    input_beside_cases() { en("each case has its own input, so --input cannot go with [[case]]") ko("테스트마다 입력이 있으므로 --input 옵션은 [[case]] 항목과 함께 쓸 수 없습니다") }
    calls_need_no_run() { en("--run cannot make the call of a case") ko("--run 옵션으로는 테스트의 호출을 실행할 수 없습니다") }
    recursion_points_above(points: f64, most: f64) {
        en("--recursion-points is {points}, and the whole assignment is worth {most}")
        ko("--recursion-points 값은 {points}점인데 과제 전체는 {most}점입니다")
    }
    solution_fails(file: &str, fault: &str) {
        en("the solution {file} does not work, so nobody was graded. {fault}")
        ko("정답 프로그램({file})이 제대로 동작하지 않아 채점하지 않았습니다. {fault}")
    }
    solution_unwritable() {
        en("What it returns cannot be compared: it is a function, a pointer, a structure in C or C++, or something that holds itself or is nested too deeply.")
        ko("반환값을 비교할 수 없습니다. 함수, 포인터, C 또는 C++ 구조체이거나, 자신을 담았거나 너무 깊이 중첩된 값입니다.")
    }
    solution_gives_nothing() {
        en("It prints and returns nothing in any case, so an empty file would pass. If it is a function, give --call.")
        ko("어느 테스트에서도 출력이나 반환값이 없어 빈 파일도 통과하게 됩니다. 함수라면 --call 옵션을 쓰세요.")
    }
    result_too_large(case: &str, most: usize) {
        en("the result of the case {case} is too large to write down: the limit is {} bytes for a case. Leave it out, or grade with --solution", grouped(most as u128))
        ko("{case} 테스트의 결과가 너무 커서 적을 수 없습니다. 테스트 하나의 한도는 {}바이트입니다. 이 테스트를 빼거나 --solution 옵션으로 채점하세요", grouped(most as u128))
    }
    assignment_too_large(most: usize) {
        en("the results are too large to write down: the limit is {} bytes in all. Leave some cases out, or grade with --solution", grouped(most as u128))
        ko("결과가 너무 커서 적을 수 없습니다. 전체 한도는 {}바이트입니다. 테스트를 줄이거나 --solution 옵션으로 채점하세요", grouped(most as u128))
    }
    export_needs_solution() { en("export assignment needs --solution") ko("export assignment 명령에는 --solution 옵션이 필요합니다") }
    case_tables() { en("expected tables, each headed [[case]]") ko("[[case]] 제목이 붙은 표가 와야 합니다") }
    case_needs_start() { en("a case needs `call`, `stdin` or `size`") ko("테스트에는 `call`, `stdin`, `size` 중 하나가 필요합니다") }
    case_needs_size() { en("a case with {{n}} needs `size`") ko("{{n}} 표시가 있는 테스트에는 `size` 값이 필요합니다") }
    case_needs_call(key: &str) { en("`{key}` needs a `call`") ko("`{key}` 키에는 `call` 값이 필요합니다") }
    case_repeated(case: &str) { en("the case {case} is there twice") ko("{case} 테스트가 두 번 있습니다") }
    key_beside_cases(key: &str) {
        en("with [[case]] tables, each case has its own start, so `{key}` cannot be here")
        ko("[[case]] 표가 있으면 테스트마다 시작 방법을 적으므로 `{key}` 키를 여기에 둘 수 없습니다")
    }
    key_below_cases(key: &str) {
        en("`{key}` is for the whole assignment, so it must come before the first [[case]]")
        ko("`{key}` 키는 과제 전체에 관한 것이므로 첫 [[case]] 앞에 와야 합니다")
    }
    expected_leaves() { en("expected each list by its argument's number, as in {{ 1 = [], 3 = [2, 1] }}") ko("{{ 1 = [], 3 = [2, 1] }} 형식으로 인수 번호마다 리스트를 적어야 합니다") }
    expected_data() { en("expected a number, a text, true, false, a list or a table") ko("수, 문자열, true, false, 리스트, 표 중 하나여야 합니다") }
}
