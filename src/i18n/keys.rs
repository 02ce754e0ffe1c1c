//! What keys do: `key_` in the help, and the shorter `hint_` in the footer.

sentences! {
    key_number() { en("type a number") ko("숫자 입력") }
    key_confirm() { en("confirm") ko("확인") }
    key_erase() { en("erase what was typed") ko("입력 지우기") }
    key_cancel() { en("close or cancel") ko("닫기, 취소") }
    key_help_page() { en("previous / next page of the help") ko("도움말의 이전 쪽 / 다음 쪽") }
    key_page() { en("previous / next page") ko("이전 쪽 / 다음 쪽") }
    key_next_page() { en("next page") ko("다음 쪽") }
    key_first_last_page() { en("first / last page") ko("첫 쪽 / 마지막 쪽") }
    key_peg() { en("pick up or put down at that peg") ko("그 기둥에서 집기, 그 기둥에 놓기") }
    key_cursor() { en("move the cursor") ko("커서 옮기기") }
    key_use_cursor() { en("pick up or put down at the cursor") ko("커서가 있는 기둥에서 집기, 놓기") }
    key_undo() { en("undo / redo") ko("무르기 / 다시 하기") }
    key_hint() { en("hint: the subgoal, and then the move") ko("힌트: 작은 목표, 다음은 옮길 원판") }
    key_solve() { en("let the solver finish, or take over") ko("자동으로 풀기, 다시 직접 풀기") }
    key_scramble() { en("scramble") ko("섞기") }
    key_answer_peg() { en("answer with a peg") ko("기둥으로 답하기") }
    key_check() { en("check or reveal the answer; go on") ko("채점하기, 정답 보기, 다음 문제") }
    key_previous_question() { en("previous question") ko("이전 문제") }
    key_play() { en("play or pause") ko("재생, 일시 정지") }
    key_move() { en("previous / next move") ko("이전 이동 / 다음 이동") }
    key_next_step() { en("move a smaller tower as one block") ko("작은 탑을 한 덩어리로 옮기기") }
    key_watch_panel() { en("panel: code, tree, moves, binary, graph") ko("패널: 코드, 트리, 이동, 이진수, 그래프") }
    key_select_call() { en("variables of the caller / of the call it made") ko("부른 쪽의 변수 / 불린 쪽의 변수") }
    hint_select_call() { en("caller") ko("부른 쪽") }
    key_speed() { en("faster / slower") ko("빠르게 / 느리게") }
    key_offered_number() { en("run it again with that number as its input (0 is 10)") ko("그 수를 입력으로 주고 다시 실행 (0은 10)") }
    key_step_over() { en("next line, past any call that it makes") ko("호출 안으로 들어가지 않고 다음 줄로") }
    hint_offered_number() { en("input") ko("입력") }
    hint_step_over() { en("over") ko("건너뛰기") }
    hint_finish_call() { en("out") ko("호출 끝까지") }
    key_disks() { en("that many disks (0 is 10)") ko("원판 개수 (0은 10개)") }
    key_fewer_more() { en("one disk fewer / more") ko("원판 하나 빼기 / 더하기") }
    key_first_last() { en("first / last position") ko("처음으로 / 끝으로") }
    key_go_to() { en("go to a move") ko("번호로 찾아가기") }
    key_restart() { en("restart") ko("처음부터 다시") }
    key_panel() { en("next / previous panel") ko("다음 패널 / 이전 패널") }
    key_line() { en("previous / next line of code") ko("코드의 이전 줄 / 다음 줄") }
    key_finish_call() { en("finish the current call") ko("지금 호출을 끝까지 실행") }
    key_next_bug() { en("what if: run the next classic bug") ko("만약에: 다음 버그 실행") }
    key_hide_bug() { en("hide a bug for the class to find") ko("찾아볼 버그 숨기기") }
    key_edit() { en("edit the code") ko("코드 고치기") }
    key_correct() { en("back to the correct code") ko("올바른 코드로 돌아가기") }
    key_earlier_program() { en("back to the code before this") ko("바로 앞의 코드로 돌아가기") }
    key_algorithm() { en("recursion, loop or binary counter") ko("재귀, 반복문, 이진수 세기") }
    key_syntax() { en("next code language") ko("다음 프로그래밍 언어") }
    key_place() { en("previous / next place") ko("이전 자리 / 다음 자리") }
    key_value() { en("change it") ko("값 바꾸기") }
    key_edit_line() { en("next / previous line") ko("다음 줄 / 이전 줄") }
    key_run_edit() { en("run it") ko("실행") }
    key_trouble() { en("go to where it first goes wrong") ko("처음 어긋나는 곳으로") }
    key_run_again() { en("read the file and run it again") ko("파일을 다시 읽어 실행") }
    key_zoom() { en("board only, panel only, both") ko("탑만, 패널만, 둘 다 보기") }
    key_mode() { en("watch, predict, practice or lesson") ko("모드: 관찰, 예측, 연습, 수업") }
    key_language() { en("English or Korean") ko("한국어, 영어") }
    key_theme() { en("next theme") ko("다음 테마") }
    key_help() { en("help") ko("도움말") }
    key_quit() { en("quit") ko("끝내기") }
    key_suspend() { en("suspend") ko("잠시 나가기") }
    key_repaint() { en("repaint") ko("다시 그리기") }

    hint_type() { en("type") ko("입력") }
    hint_confirm() { en("confirm") ko("확인") }
    hint_close() { en("close") ko("닫기") }
    hint_place() { en("place") ko("자리") }
    hint_value() { en("change") ko("바꾸기") }
    hint_edit_line() { en("line") ko("줄") }
    hint_run() { en("run") ko("실행") }
    hint_cancel() { en("cancel") ko("취소") }
    hint_page() { en("back/next") ko("이전/다음") }
    hint_peg() { en("move") ko("옮기기") }
    hint_undo() { en("undo/redo") ko("무르기/다시") }
    hint_hint() { en("hint") ko("힌트") }
    hint_solve() { en("solve") ko("자동 풀이") }
    hint_take_over() { en("take over") ko("직접 풀기") }
    hint_scramble() { en("scramble") ko("섞기") }
    hint_answer_peg() { en("peg") ko("기둥") }
    hint_answer_number() { en("number") ko("숫자") }
    hint_check() { en("check/reveal/next") ko("채점/정답/다음") }
    hint_back() { en("back") ko("이전") }
    hint_play() { en("play") ko("재생") }
    hint_pause() { en("pause") ko("정지") }
    hint_again() { en("again") ko("다시") }
    hint_one_move() { en("step") ko("이동") }
    hint_next_step() { en("tower as a block") ko("탑을 한 덩어리로") }
    hint_speed() { en("speed") ko("속도") }
    hint_disks() { en("disks") ko("원판") }
    hint_restart() { en("restart") ko("처음부터") }
    hint_run_again() { en("run again") ko("다시 실행") }
    hint_panel() { en("panel") ko("패널") }
    hint_line() { en("line") ko("한 줄씩") }
    hint_mode() { en("mode") ko("모드") }
    hint_help() { en("help") ko("도움말") }
    hint_quit() { en("quit") ko("끝내기") }
}
