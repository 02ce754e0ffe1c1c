//! The sentence of each fact about a student's program. It must be true
//! whenever that fact can be made. An edit's reason is beside the edit.

use super::notation::{nth, s};
use crate::puzzle::DiskCount;

sentences! {
    size_span(first: DiskCount, last: DiskCount) { en("{first} to {last}") ko("{first}~{last}") }
    one_and_other(one: &str, other: &str) { en("{one} and {other}") ko("{one}, {other}") }
    recursion_right(sizes: &str) { en("Your recursion is right for {sizes} disk{}.", if sizes == "1" { "" } else { "s" }) ko("원판 {sizes}개에서 재귀는 맞습니다.") }
    never_called(name: &str) { en("The function {name} is never called.") ko("{name} 함수를 한 번도 호출하지 않습니다.") }
    seen_on_lists() { en("Its moves were read from its three lists, and not from its output.") ko("이동은 출력이 아니라 리스트 세 개의 변화에서 읽었습니다.") }
    move_is_not_due(number: usize) { en("Move {number} is not one of the shortest solution.") ko("{} 이동이 최단 풀이와 다릅니다.", nth(number)) }
    stops_after(made: usize, needed: u128) { en("It makes {made} move{}, and it takes {needed}.", s(made)) ko("{needed}회 옮겨야 하는데 {made}회만 옮깁니다.") }
    look_at_line(line: usize) { en("Look at line {line}: a small change that begins there mends it.") ko("{line}행을 보세요. 거기서부터 조금만 고치면 됩니다.") }
    fix_passes(sizes: &str) {
        en("A copy with this change was run, and solves {sizes} disks in the fewest moves.")
        ko("이렇게 고친 복사본을 실행해 보니 원판 {sizes}개를 최소 횟수로 풉니다.")
    }
    fact_never_ran(lines: &str, count: usize) { en("Line{} {lines} never ran.", s(count)) ko("{lines}행은 한 번도 실행되지 않았습니다.") }
    fact_unused_result(line: u32) { en("The call on line {line} returns a result that nothing uses.") ko("{line}행의 호출이 돌려준 값을 아무 데도 쓰지 않습니다.") }
    fact_warning(place: &str, message: &str) { en("The compiler warns{place}: {message}") ko("컴파일러 경고{place}: {message}") }
    fact_first_lines(lines: &str) { en("Its output begins: {lines}") ko("출력의 첫 부분: {lines}") }

    called_as(call: &str) { en("Called as {call}") ko("{call} 호출로 실행") }
    given_the_input(lines: &str) { en("Given the input {lines}") ko("입력을 {lines} 순서로 주고 실행") }
    each_size() { en("each size") ko("각 원판 개수") }
    with_size_changed(lines: &str, count: usize, size: &str) {
        en("With the number of disks on line{} {lines} changed to {size}", s(count)) ko("{lines}행의 원판 개수를 바꿔서({size}) 실행")
    }
    without_pauses() { en("Without its pauses") ko("기다리는 시간을 빼고 실행") }

    read_pegs() { en("Each move's pegs were checked.") ko("이동마다 기둥을 확인했습니다.") }
    read_pegs_disks() { en("Each move's pegs and disk were checked.") ko("이동마다 기둥과 원판 번호를 확인했습니다.") }
    read_pegs_count() { en("Each move's pegs were checked, and the number of moves.") ko("이동마다 기둥을, 그리고 이동 횟수를 확인했습니다.") }
    read_pegs_disks_count() {
        en("Each move's pegs and disk were checked, and the number of moves.") ko("이동마다 기둥과 원판 번호를, 그리고 이동 횟수를 확인했습니다.")
    }
    move_leaves_solution(number: usize, made: &str, due: &str) {
        en("Move {number} is the first to leave the solution: it is {made}, and should be {due}.")
        ko("{} 이동부터 풀이와 다릅니다. 실제 이동은 {made}, 맞는 이동은 {due}입니다.", nth(number))
    }
    same_moves(sizes: &str) { en("It makes the same moves when it is given {sizes} disks.") ko("원판 개수를 {sizes}개로 주어도 똑같이 옮깁니다.") }
    same_first_moves(sizes: &str) {
        en("It begins with the same moves when it is given {sizes} disks, and had to be stopped.")
        ko("원판 개수를 {sizes}개로 주어도 똑같이 옮기기 시작했고, 끝나지 않아 멈췄습니다.")
    }
    moves_are_for(own: DiskCount) { en("They are for a tower of {own}.") ko("원판 {own}개짜리 탑의 이동입니다.") }
    no_self_call() { en("No function called itself.") ko("자기 자신을 호출한 함수가 없었습니다.") }
    moves_from_elsewhere() {
        en("A function called itself, but those calls did not make the moves.") ko("자기 자신을 호출한 함수는 있지만 그 호출들이 원판을 옮기지는 않았습니다.")
    }
    origin_unseen() {
        en("The assignment asks for a recursion, and it could not be seen whether the answer comes from one.")
        ko("과제는 재귀를 요구하는데 답이 재귀에서 나오는지 확인하지 못했습니다.")
    }
    call_failed_job(call: &str, disks: DiskCount, from: &str, to: &str) {
        en("The first call to go wrong is {call}. It should move {disks} disk{} from {from} to {to}, and does not do that in the fewest moves.", s(disks.get()))
        ko("처음으로 잘못된 호출: {call}. 원판 {disks}개를 {from} 기둥에서 {to} 기둥으로 최소 횟수로 옮겨야 하는데 그러지 못합니다.")
    }
    no_call_stops(chain: &str) { en("No call ever stops: {chain} > ...") ko("어떤 호출도 끝나지 않습니다: {chain} > ...") }
    calls_never_stop(chain: &str) { en("These calls never stop, each inside the last: {chain} > ...") ko("다음 호출들이 끝나지 않고 계속 깊어집니다: {chain} > ...") }
    fact_last_line(line: u32) { en("The last line that ran was line {line}.") ko("마지막으로 실행한 줄은 {line}행입니다.") }
    fix_has_places(places: usize, line: usize, reason: &str) {
        en("The fix changes {places} places. The first is on line {line}: {reason}") ko("{places}곳을 고쳐야 합니다. 첫 번째는 {line}행입니다. {reason}")
    }
    fix_counts(sizes: &str) {
        en("A copy with this change was run, and gives the right number for {sizes} disks.")
        ko("이렇게 고친 복사본을 실행해 보니 원판 {sizes}개에서 횟수가 맞습니다.")
    }
}
