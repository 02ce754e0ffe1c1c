//! The status line, the board's labels, the panels and the overlays.

use super::notation::{grouped, nth, plural, s};
use crate::puzzle::{Disk, DiskCount, Move, Peg};

sentences! {
    title() { en("Tower of Hanoi") ko("하노이의 탑") }
    mode_watch() { en("Watch") ko("관찰") }
    mode_predict() { en("Predict") ko("예측") }
    mode_practice() { en("Practice") ko("연습") }
    mode_lesson() { en("Lesson") ko("수업") }
    mode_replay() { en("Replay") ko("다시 보기") }

    status_disks(disks: DiskCount) { en("Disks {disks}") ko("원판 {disks}개") }
    status_move_of(made: usize, total: usize) { en("Move {made}/{total}") ko("이동 {made}/{total}") }
    status_move(made: usize) { en("Move {made}") ko("이동 {made}") }
    status_to_go(moves: usize) { en("{moves} to go") ko("{moves}회 남음") }
    status_minimum(moves: usize) { en("Minimum {moves}") ko("최소 {moves}") }
    status_speed(speed: &str) { en("{speed} move{}/s", plural(speed)) ko("초당 {speed}회") }
    status_score(right: usize, answered: usize) { en("Score {right}/{answered}") ko("점수 {right}/{answered}") }
    status_paused() { en("Paused") ko("일시 정지") }
    status_playing() { en("Playing") ko("재생 중") }
    status_solved() { en("Solved") ko("완료") }
    status_illegal() { en("Illegal") ko("규칙 위반") }
    status_overflow() { en("Overflow") ko("스택 넘침") }
    status_stopped() { en("Stopped") ko("미완성") }
    status_page(page: usize, pages: usize) { en("Page {page}/{pages}") ko("{page}/{pages}쪽") }
    status_chapter(number: usize, chapters: usize, title: &str) {
        en("Lesson {number}/{chapters} · {title}") ko("수업 {number}/{chapters} · {title}")
    }

    role_source(name: &str) { en("{name}") ko("출발 {name}") }
    role_dest(name: &str) { en("{name}") ko("도착 {name}") }
    role_aux(name: &str) { en("{name}") ko("보조 {name}") }
    role_of_call(role: &str) { en("this call's {role}") ko("이 호출의 {role}") }
    role_goal() { en("goal") ko("목표") }
    moves(count: u128) { en("{count} move{}", s(count)) ko("{count}회 이동") }
    counter_unit(moves: usize) { en("move{}", s(moves)) ko("회") }
    use_a_larger_font() {
        en("Text cannot grow with the window: a larger terminal font reads better.")
        ko("글자는 창을 키워도 커지지 않습니다. 터미널 글꼴을 키우면 더 잘 보입니다.")
    }
    too_small(columns: u16, rows: u16) {
        en("Window too small: needs {columns}x{rows}.") ko("창이 너무 작습니다. {columns}x{rows} 이상으로 키워 주세요.")
    }

    panel_code() { en("Code") ko("코드") }
    panel_tree() { en("Tree") ko("트리") }
    panel_moves() { en("Moves") ko("이동") }
    panel_binary() { en("Binary") ko("이진수") }
    panel_graph() { en("Graph") ko("그래프") }

    pseudocode() { en("pseudocode") ko("의사 코드") }
    call_stack() { en("Call stack") ko("호출 스택") }
    stack_step(number: u8) { en("step {number}") ko("{number}단계") }
    stack_base_case() { en("base case") ko("종료 조건") }
    mark_hypothesis() { en("hypothesis") ko("가정") }
    stack_base() { en("base") ko("종료") }
    stack_called() { en("called") ko("시작") }
    stack_more(calls: usize) { en("{calls} more above") ko("위에 {calls}개 더") }
    stack_depth(calls: usize) { en("{} deep", grouped(calls as u128)) ko("깊이 {}", grouped(calls as u128)) }
    stack_moves(sum: &str) { en("{sum} move{}", plural(sum)) ko("이동 {sum}회") }
    stack_so_far(sum: &str) { en("{sum} move{} so far", plural(sum)) ko("지금까지 {sum}회") }
    stack_moves_so_far(disks: DiskCount, sum: &str) {
        en("{disks} disks: {sum} move{} so far", plural(sum)) ko("원판 {disks}개: 지금까지 {sum}회")
    }
    stack_moves_of(disks: DiskCount, sum: &str) { en("{disks} disks take {sum} moves") ko("원판 {disks}개에 이동 {sum}회") }
    stack_empty() { en("Every call has returned.") ko("모든 호출이 끝났습니다.") }

    tree_finished() { en("finished") ko("끝난 호출") }
    tree_open() { en("open") ko("실행 중") }
    tree_future() { en("to come") ko("남은 호출") }
    tree_calls(calls: usize) { en("{} call{}", grouped(calls as u128), s(calls)) ko("호출 {}회", grouped(calls as u128)) }
    tree_repeats(calls: usize) { en("{} repeated", grouped(calls as u128)) ko("중복 {}회", grouped(calls as u128)) }
    variables_of(call: &str) { en("of {call}, waiting") ko("대기 중인 {call}") }
    tree_folded() { en("folded") ko("접힘") }
    tree_deep(calls: usize) { en("inside {calls} calls") ko("호출 {calls}개 안쪽") }
    tree_inside(calls: &str) { en("inside {calls}") ko("{calls} 안쪽") }

    disk(disk: Disk) { en("disk {disk}") ko("{disk}번 원판") }
    moves_none_yet() { en("No moves yet.") ko("아직 옮긴 원판이 없습니다.") }
    moves_wasted() { en("wasted") ko("낭비") }
    moves_illegal() { en("illegal") ko("위반") }
    moves_per_disk() { en("Moves per disk") ko("원판별 이동 횟수") }

    binary_disks() { en("disk") ko("원판") }
    binary_move(number: usize) { en("move {number}") ko("이동 {number}") }
    binary_start() {
        en("Count the moves in binary: the bit that turns to 1 names the disk.")
        ko("이동 번호를 이진수로 세면, 1로 바뀌는 자리가 움직일 원판입니다.")
    }
    binary_bit(due: Move) {
        en("Bit {0} from the right turned to 1, so disk {0} moves, from {1} to {2}.", due.disk, due.from, due.to)
        ko("오른쪽에서 {3} 자리가 1이 되었으니 {0}번 원판이 {1}에서 {2}로 갑니다.", due.disk, due.from, due.to, nth(due.disk.get()))
    }
    binary_round(disk: Disk, one: Peg, two: Peg, three: Peg) {
        en("Disk {disk} always goes round {one}, {two}, {three}.") ko("{disk}번 원판은 언제나 {one}, {two}, {three} 순서로 돕니다.")
    }
    binary_left() {
        en("This run has left the solution that the bits describe.") ko("이 실행은 이진수가 알려 주는 풀이에서 벗어났습니다.")
    }

    graph_all(disks: DiskCount, positions: &str) {
        en("Each of the 3^{disks} = {positions} positions is a point, and each move a line.")
        ko("배치 3^{disks} = {positions}가지가 저마다 점 하나이고, 이동은 선 하나입니다.")
    }
    graph_coarse(disks: DiskCount, positions: &str, each: &str) {
        en("Coarse view of 3^{disks} = {positions} positions: each point holds {each}.")
        ko("배치 3^{disks} = {positions}가지를 줄여 그렸습니다. 점 하나가 {each}가지입니다.")
    }
    graph_close_up() { en("close-up") ko("확대") }
    graph_here() { en("here") ko("현재") }
    graph_path() { en("path so far") ko("지나온 길") }

    help_main_keys() { en("Main keys") ko("주요 키") }
    help_all_keys() { en("All keys") ko("모든 키") }
    help_play() { en("Play") ko("진행") }
    help_code() { en("Code") ko("코드") }
    help_bugs() { en("Bugs") ko("버그") }
    help_view() { en("View") ko("화면") }
    help_other() { en("Other") ko("기타") }
    help_to_all_keys() { en("↓ all keys") ko("↓ 모든 키") }
    help_page(page: usize, pages: usize) { en("↑/↓ page {page} of {pages}") ko("↑/↓ {page}/{pages}쪽") }
    go_to_title() { en("Go to move") ko("몇 번째 이동으로 갈까요?") }
    go_to_range(last: usize) { en("0 to {last}") ko("0부터 {last}까지") }
    go_to_refused(last: usize) { en("No such move: choose 0 to {last}") ko("0부터 {last}까지만 갈 수 있습니다") }
}
