//! What is said of a student's recursion, and of its fix. Every sentence here
//! must be true of any program that it is used for.

use super::notation::s;
use crate::puzzle::{DiskCount, Tower};

sentences! {
    size_span(first: DiskCount, last: DiskCount) { en("{first} to {last}") ko("{first}~{last}") }
    one_and_other(one: &str, other: &str) { en("{one} and {other}") ko("{one}, {other}") }

    recursion_right(sizes: &str) { en("Your recursion is right for {sizes} disk{}.", if sizes == "1" { "" } else { "s" }) ko("원판 {sizes}개에서 재귀는 맞습니다.") }
    recursion_wrong() { en("Your recursion does not give the right moves yet.") ko("재귀에서 아직 올바른 이동이 나오지 않습니다.") }
    recursion_none() { en("No function called itself, so there is no recursion.") ko("자기 자신을 호출한 함수가 없으므로 재귀가 아닙니다.") }
    but_ignores_the_number() { en("But the program solves towers of its own choice, whatever number it is given.") ko("하지만 프로그램은 입력과 상관없이 정해 둔 탑들만 풉니다.") }
    but_always_solves(own: u32) { en("But the program always solves {own}.") ko("하지만 프로그램은 언제나 {own}개만 풉니다.") }
    but_always_solves_on(own: u32, line: u32) {
        en("But the program always solves {own}: line {line} should read the number.")
        ko("하지만 프로그램은 언제나 {own}개만 풉니다. {line}행에서 개수를 입력받아야 합니다.")
    }
    never_called(name: &str) { en("The function {name} is never called.") ko("{name} 함수를 한 번도 호출하지 않습니다.") }
    tried_by_call(call: &str) { en("It was tried with the call {call}.") ko("다음 호출로 확인했습니다: {call}") }
    tried_with_input(lines: &str) {
        en("It asks for more than the number of disks, so it was tried with these lines of input: {lines}.")
        ko("원판 개수 말고도 입력이 더 필요해서 다음 입력으로 확인했습니다: {lines}")
    }
    seen_on_lists() { en("Its moves were read from its three lists, and not from its output.") ko("이동은 출력이 아니라 리스트 세 개의 변화에서 읽었습니다.") }
    move_is_not_due(number: usize) { en("Move {number} is not one of the shortest solution.") ko("{number}번째 이동이 최단 풀이와 다릅니다.") }
    stops_after(made: usize, needed: u128) { en("It makes {made} move{}, and it takes {needed}.", s(made)) ko("{needed}회 옮겨야 하는데 {made}회만 옮깁니다.") }

    look_at_line(line: usize) { en("Look at line {line}: a small change that begins there mends it.") ko("{line}행을 보세요. 거기서부터 조금만 고치면 됩니다.") }
    fix_passes(sizes: &str) {
        en("A copy with this change was run, and solves {sizes} disks in the fewest moves.")
        ko("이렇게 고친 복사본을 실행해 보니 원판 {sizes}개를 최소 횟수로 풉니다.")
    }

    why_assignment() { en("`=` gives a variable a value, and a test needs `==`.") ko("`=` 기호는 값을 대입합니다. 비교하려면 `==` 기호를 써야 합니다.") }
    why_semicolon() { en("the semicolon ends the statement, so what follows it always runs.") ko("세미콜론에서 문장이 끝나므로 그 뒤의 코드는 언제나 실행됩니다.") }
    why_decrement(name: &str) {
        en("`--` changes `{name}` itself, and the call only needs `{name} - 1`.")
        ko("`--` 연산자는 `{name}` 값 자체를 바꿉니다. 호출에는 `{name} - 1` 값만 넘기면 됩니다.")
    }
    why_stray_return() { en("`return` ends the call, so the lines after it never run.") ko("`return` 문에서 호출이 끝나므로 그 뒤의 줄은 실행되지 않습니다.") }
    why_braces() { en("without braces, only the first statement depends on the test.") ko("중괄호가 없으면 첫 문장만 조건에 따라 실행됩니다.") }
    why_missing_f() { en("without an `f` before the string, its braces are not filled in.") ko("문자열 앞에 `f` 글자가 없으면 중괄호 자리에 값이 들어가지 않습니다.") }
    why_backticks() { en("`${{...}}` is filled in only between backticks.") ko("`${{...}}` 자리는 백틱 문자열에서만 채워집니다.") }
    why_text_as_number() { en("the number of disks is read as text, and must be made a number.") ko("원판 개수를 문자열로 읽었으니 수로 바꿔야 합니다.") }
    why_number_as_text() { en("a number needs `str()` before `+` can join it to text.") ko("수를 문자열에 `+` 기호로 이으려면 `str()` 함수가 필요합니다.") }
    why_address() { en("`scanf` needs the variable's address, with `&`.") ko("`scanf` 함수에는 `&` 기호를 붙여 변수의 주소를 넘겨야 합니다.") }
    why_copy() { en("without `&`, the function changes a copy of its own.") ko("`&` 기호가 없으면 함수는 복사본만 바꿉니다.") }
    why_global(name: &str) { en("without `global`, `{name}` is a new variable in each call.") ko("`global` 선언이 없으면 `{name}` 변수는 호출마다 새로 만들어집니다.") }
    why_result_dropped() { en("the call has a result, and nothing uses it.") ko("호출의 결과를 아무 데도 쓰지 않습니다.") }
    why_due_call(from: &str, to: &str) {
        en("this call must move the smaller disks from `{from}` to `{to}`.")
        ko("이 호출은 작은 원판들을 `{from}` 기둥에서 `{to}` 기둥으로 옮겨야 합니다.")
    }
    why_same_count() { en("a recursive call must be given one disk fewer.") ko("재귀 호출에는 원판을 하나 적게 넘겨야 합니다.") }
    why_test(old: &str, new: &str) {
        en("`{old}` does not stop the recursion at the right number of disks, and `{new}` does.")
        ko("`{old}` 조건으로는 재귀가 제때 멈추지 않습니다. `{new}` 조건이어야 합니다.")
    }
    why_replaced(old: &str, new: &str) { en("it needs `{new}` where it has `{old}`.") ko("`{old}` 대신 `{new}` 코드가 와야 합니다.") }
    why_exchanged(one: &str, other: &str) { en("`{one}` and `{other}` are in each other's places.") ko("`{one}` 자리와 `{other}` 자리가 뒤바뀌었습니다.") }
    why_order() { en("these lines run in the wrong order.") ko("줄의 실행 순서가 틀렸습니다.") }
    why_move_out_of_place() {
        en("the disk must move between the two calls, while the smaller disks are out of the way.")
        ko("원판은 두 호출 사이에, 작은 원판들이 비켜 있을 때 옮겨야 합니다.")
    }
    why_indentation() { en("its indentation puts it in the wrong block.") ko("들여쓰기 때문에 다른 블록에 들어가 있습니다.") }
    why_removed() { en("the program is right without this statement.") ko("이 문장이 없어야 맞습니다.") }
    why_base_case() { en("the recursion needs a base case here, to stop when there are no disks.") ko("원판이 없을 때 재귀를 멈추는 종료 조건이 여기에 필요합니다.") }
    why_added_return() { en("the base case must end the call, or the lines after it run too.") ko("종료 조건에서 호출을 끝내지 않으면 그 뒤의 줄까지 실행됩니다.") }
    why_added_call() { en("a call is missing, as the smaller disks must move twice.") ko("작은 원판들은 두 번 옮겨야 하는데 호출 하나가 빠졌습니다.") }
    why_added_move() { en("a move is missing here.") ko("여기서 이동이 빠졌습니다.") }

    fact_failed_job(call: &str, tower: Tower) {
        en("The first call that ended without doing its job is {call}: to move {} disk{} from {} to {} in the fewest moves.", tower.disks(), s(tower.disks().get()), tower.source(), tower.dest())
        ko("할 일(원판 {}개를 {}에서 {}로 최소 횟수로 옮기기)을 못 하고 끝난 첫 호출: {call}", tower.disks(), tower.source(), tower.dest())
    }
    fact_never_ran(lines: &str, count: usize) { en("Line{} {lines} never ran.", s(count)) ko("{lines}행은 한 번도 실행되지 않았습니다.") }
    fact_unused_result(line: u32) { en("The call on line {line} returns a result that nothing uses.") ko("{line}행의 호출이 돌려준 값을 아무 데도 쓰지 않습니다.") }
    fact_warning(place: &str, message: &str) { en("The compiler warns{place}: {message}") ko("컴파일러 경고{place}: {message}") }
    fact_first_lines(lines: &str) { en("Its output begins: {lines}") ko("출력의 첫 부분: {lines}") }
}
