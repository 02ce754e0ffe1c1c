//! Moving disks by hand, and replaying a student's list.

use super::Lang;
use super::notation::{nth, s};
use crate::puzzle::{Disk, DiskCount, Move, Peg};

sentences! {
    practice_goal(goal: Peg) { en("Bring every disk to {goal}.") ko("모든 원판을 {goal}로 옮겨 보세요.") }
    practice_how() {
        en("Type a peg's letter to pick a disk up and another to put it down, or drag it.")
        ko("기둥의 글자를 눌러 원판을 집고, 놓을 기둥의 글자를 누르세요. 끌어도 됩니다.")
    }
    practice_earlier_game() {
        en("Type a peg's letter to move a disk, or press u for the game before this one.")
        ko("기둥의 글자를 눌러 원판을 옮기세요. u 키를 누르면 이전 판으로 돌아갑니다.")
    }
    practice_holding(disk: Disk, from: Peg) {
        en("Holding disk {disk} from {from}. Where does it go?") ko("{from}에서 {disk}번 원판을 집었습니다. 어디에 놓을까요?")
    }
    practice_moved(disk_move: Move) {
        en("Disk {} moved from {} to {}.", disk_move.disk, disk_move.from, disk_move.to)
        ko("{}번 원판을 {}에서 {}로 옮겼습니다.", disk_move.disk, disk_move.from, disk_move.to)
    }
    practice_wasted() {
        en("That came no nearer to the goal. Press u to undo, or h for a hint.")
        ko("목표에 가까워지지 않았습니다. u 키로 무르거나 h 키로 힌트를 보세요.")
    }
    practice_not_counted() { en("The move is not counted.") ko("이 이동은 횟수에 넣지 않습니다.") }
    practice_solver() {
        en("The solver is finishing by the shortest way. Press s to take over.")
        ko("최단 경로로 푸는 중입니다. s 키를 누르면 이어서 직접 풀 수 있습니다.")
    }
    solved_perfectly(moves: usize) {
        en("Solved in {moves} move{}: that is the minimum.", s(moves)) ko("{moves}회 만에 풀었습니다. 최소 횟수입니다.")
    }
    solved_with_detours(moves: usize, minimum: usize) {
        en("Solved in {moves} moves; the minimum is {minimum}.") ko("{moves}회 만에 풀었습니다. 최소 횟수는 {minimum}회입니다.")
    }
    hint_subgoal(disk_move: Move, smaller: DiskCount, aside: Peg) {
        en("Hint: disk {} must reach {}, so {} must first go to {aside}.", disk_move.disk, disk_move.to, Lang::En.smallest(smaller))
        ko("힌트: {}번 원판이 {}로 가려면 {}이 먼저 {aside}로 가야 합니다.", disk_move.disk, disk_move.to, Lang::Ko.smallest(smaller))
    }
    hint_clear(disk_move: Move) {
        en("Hint: disk {} must reach {}, and nothing is in its way.", disk_move.disk, disk_move.to)
        ko("힌트: {}번 원판이 {}로 가야 하는데, 마침 가로막는 것이 없습니다.", disk_move.disk, disk_move.to)
    }
    hint_link(blocked: Move, next: Move) {
        en("For disk {} to reach {}, disk {} must first go to {}.", blocked.disk, blocked.to, next.disk, next.to)
        ko("{}번이 {}로 가려면 먼저 {}번이 {}로 가야 합니다.", blocked.disk, blocked.to, next.disk, next.to)
    }
    hint_press_again() { en("Press h again for the move.") ko("h 키를 한 번 더 누르면 옮길 원판을 알려 줍니다.") }
    hint_move(disk_move: Move) {
        en("Move disk {} from {} to {}.", disk_move.disk, disk_move.from, disk_move.to)
        ko("{}번을 {}에서 {}로 옮기세요.", disk_move.disk, disk_move.from, disk_move.to)
    }

    replay_opening(moves: usize, name: &str) { en("{moves} move{} from {name}", s(moves)) ko("이동 {moves}회: {name}") }
    replay_press_end(number: usize) {
        en("Move {number} is illegal. Press Space to play, or End to go straight to it.")
        ko("{} 이동이 규칙에 어긋납니다. Space 키로 재생하거나 End 키로 바로 가세요.", nth(number))
    }
    quoted_line(number: u64, text: &str) { en("Line {number}: {text}") ko("{number}행: {text}") }
    replay_wasted(best: Move) {
        en("Wasted: the shortest way moves disk {} from {} to {}.", best.disk, best.from, best.to)
        ko("낭비입니다. 최단 경로라면 {}번 원판을 {}에서 {}로 옮겨야 합니다.", best.disk, best.from, best.to)
    }
    replay_after_solved() {
        en("Wasted: the puzzle was already solved.") ko("낭비입니다. 이미 다 옮긴 뒤입니다.")
    }
    replay_ends_short(to_go: usize) {
        en("The list ends here, with {to_go} move{} to go.", s(to_go)) ko("목록이 여기서 끝납니다. 아직 {to_go}회 더 옮겨야 합니다.")
    }
}
