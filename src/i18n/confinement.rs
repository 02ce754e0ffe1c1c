//! What is said about confining students' programs.

sentences! {
    no_confinement_on_system() { en("Programs cannot be confined on this system.") ko("이 운영체제에서는 프로그램을 격리할 수 없습니다.") }
    confinement_did_not_start(said: &str) {
        en("Programs cannot be confined on this machine ({said}).") ko("이 컴퓨터에서는 프로그램을 격리할 수 없습니다({said}).")
    }
    confinement_did_not_hold() {
        en("Programs cannot be confined on this machine: a trial got through.")
        ko("이 컴퓨터에서는 프로그램을 격리할 수 없습니다. 시험 실행이 격리를 빠져나왔습니다.")
    }
    unconfined_risk() {
        en("They would run with your rights, and could read, change or send any of your files. \
            Edited copies of them run too, in the search for a fix.")
        ko("프로그램이 사용자의 권한으로 실행되어 어떤 파일이든 읽거나 바꾸거나 밖으로 보낼 수 있습니다. \
            고치는 방법을 찾는 동안에는 수정한 사본도 실행됩니다.")
    }
    unconfined_question() { en("Run them all the same? [y/N] ") ko("그래도 실행할까요? [y/N] ") }
    unconfined_flag() {
        en("Nothing was run. To run programs that you trust, add --unconfined.")
        ko("아무것도 실행하지 않았습니다. 믿을 수 있는 프로그램이라면 --unconfined 옵션을 붙여 실행하세요.")
    }

    failure_refused(place: &str, said: &str) {
        en("It was refused something{place}, since programs here may use only their own files, and no network or other process: {said}")
        ko("여기서는 프로그램이 자기 파일만 쓸 수 있고 네트워크나 다른 프로세스는 쓸 수 없어서 요청이 거부되었습니다{place}: {said}")
    }
    failure_tool_refused(tool: &str) {
        en("The {tool} on PATH does not work while it is confined.") ko("PATH에 있는 도구가 격리된 상태에서는 동작하지 않습니다: {tool}.")
    }
    failure_borrowed(file: &str) {
        en("It needs {file}, which is a passing submission of its own.") ko("따로 제출되어 통과한 다른 프로그램이 있어야 실행됩니다: {file}")
    }
    grade_unconfined_flag() {
        en("If you have read the program and trust it, grade it with --unconfined.")
        ko("프로그램을 읽어 보고 믿을 수 있다면 --unconfined 옵션으로 채점하세요.")
    }
    debugger_left_out(tool: &str) {
        en("{tool} does not work here, so there are no lines or calls to step through.")
        ko("디버거가 동작하지 않아 줄과 호출은 따라갈 수 없습니다: {tool}")
    }
}
