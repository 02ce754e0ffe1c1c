//! Bugs put in on purpose, and editing the procedure.

use super::Lang;
use super::notation::s;
use crate::puzzle::DiskCount;
use crate::solver::{Bug, EditPart, PegRole, Role};

sentences! {
    mode_what_if() { en("What if") ko("만약에") }
    mode_edited() { en("Edited") ko("고친 코드") }
    mode_editing() { en("Editing") ko("코드 고치기") }
    mode_hunt() { en("Find the bug") ko("버그 찾기") }
    mark_changed() { en("changed") ko("바뀜") }

    missing_base_case() { en("no base case") ko("종료 조건 없음") }
    missing_return() { en("no return") ko("return 없음") }
    missing_else() { en("no else, and no return") ko("else도 return도 없음") }
    missing_move() { en("no move") ko("이동 없음") }
    missing_call() { en("no call") ko("호출 없음") }

    if_no_base_case() { en("What if there is no base case?") ko("종료 조건이 없다면 어떻게 될까요?") }
    if_no_return() { en("What if the base case does not end the call?") ko("종료 조건에서 호출을 끝내지 않으면 어떻게 될까요?") }
    if_base_without_move() { en("What if it stops at one disk, and does not move it?") ko("원판이 하나일 때 옮기지 않고 끝내면 어떻게 될까요?") }
    if_move_at_zero() { en("What if it stops at no disks, and still makes a move?") ko("원판이 0개일 때도 옮기고 끝내면 어떻게 될까요?") }
    if_same_n() { en("What if the first call gets as many disks as its caller?") ko("첫 번째 호출에 원판 개수를 줄이지 않고 넘기면 어떻게 될까요?") }
    if_first_call() { en("What if the first call passes the pegs on unchanged?") ko("첫 번째 호출에 기둥을 바꾸지 않고 넘기면 어떻게 될까요?") }
    if_second_call() { en("What if the second call passes the pegs on unchanged?") ko("두 번째 호출에 기둥을 바꾸지 않고 넘기면 어떻게 될까요?") }
    if_calls_exchanged() { en("What if the two calls change places?") ko("두 호출의 순서가 뒤바뀌면 어떻게 될까요?") }
    if_no_second_call() { en("What if the second call is missing?") ko("두 번째 호출이 빠지면 어떻게 될까요?") }
    if_move_first() { en("What if the move comes before both calls?") ko("두 호출보다 먼저 원판을 옮기면 어떻게 될까요?") }
    if_move_last() { en("What if the move comes after both calls?") ko("두 호출을 마친 뒤에 원판을 옮기면 어떻게 될까요?") }
    what_if_keys() {
        en("Space runs it. w: the next bug, e: edit, c: the correct code.") ko("Space 실행, w 다음 버그, e 고치기, c 올바른 코드")
    }
    edited_opening() { en("This is the procedure as you have edited it.") ko("직접 고친 코드입니다.") }
    edited_keys() {
        en("e: edit, u: the code before, c: the correct code.") ko("e 고치기, u 이전 코드, c 올바른 코드")
    }
    hunt_opening() { en("There is a bug in this procedure. Can you find it?") ko("이 코드에는 버그가 숨어 있습니다. 찾아볼까요?") }
    hunt_keys() {
        en("Press e to repair it, or d to be told where it is.") ko("e 키로 고쳐 보세요. d 키를 누르면 원인을 알려 줍니다.")
    }
    hunt_repaired() { en("Repaired: it now solves 1 to 5 disks.") ko("고쳤습니다. 이제 원판 1개부터 5개까지 모두 풉니다.") }
    still_fails(disks: DiskCount) {
        en("It is not right yet: it fails with {disks} disk{}.", s(disks.get())) ko("아직 올바르지 않습니다. 원판이 {disks}개일 때 실패합니다.")
    }

    edit_stops_at() { en("Where does the recursion stop, if at all?") ko("재귀를 어디에서 멈출까요? 종료 조건을 없앨 수도 있습니다.") }
    edit_presence() { en("Is this line there, or left out?") ko("이 줄을 넣을까요, 뺄까요?") }
    edit_count() { en("How many disks does this call get?") ko("이 호출에 원판을 몇 개 맡길까요?") }
    edit_source() { en("Which peg do the disks leave?") ko("원판이 어느 기둥에서 출발할까요?") }
    edit_dest() { en("Which peg do the disks go to?") ko("원판이 어느 기둥에 도착할까요?") }
    edit_aux() { en("Which peg may this call use on the way?") ko("이 호출은 어느 기둥을 빌려 쓸까요?") }
    edit_order() { en("Does this line come earlier, or later?") ko("이 줄을 앞으로 옮길까요, 뒤로 옮길까요?") }
    edit_keys() {
        en("Up and Down change it, Left and Right choose another place, and Enter runs it.")
        ko("위아래 키로 바꾸고, 좌우 키로 자리를 옮기고, Enter 키로 실행합니다.")
    }
}

impl Lang {
    pub fn what_if(self, bug: Bug) -> String {
        match bug {
            Bug::NoBaseCase => self.if_no_base_case(),
            Bug::NoReturn => self.if_no_return(),
            Bug::BaseWithoutMove => self.if_base_without_move(),
            Bug::MoveAtZero => self.if_move_at_zero(),
            Bug::SameN => self.if_same_n(),
            Bug::FirstCall => self.if_first_call(),
            Bug::SecondCall => self.if_second_call(),
            Bug::CallsExchanged => self.if_calls_exchanged(),
            Bug::NoSecondCall => self.if_no_second_call(),
            Bug::MoveFirst => self.if_move_first(),
            Bug::MoveLast => self.if_move_last(),
        }
    }

    pub fn edit_question(self, part: EditPart) -> String {
        match part {
            EditPart::StopsAt => self.edit_stops_at(),
            EditPart::Presence => self.edit_presence(),
            EditPart::Argument(Role::Count) => self.edit_count(),
            EditPart::Argument(Role::Peg(PegRole::Source)) => self.edit_source(),
            EditPart::Argument(Role::Peg(PegRole::Dest)) => self.edit_dest(),
            EditPart::Argument(Role::Peg(PegRole::Aux)) => self.edit_aux(),
            EditPart::Order => self.edit_order(),
        }
    }
}
