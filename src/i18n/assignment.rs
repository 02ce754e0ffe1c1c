//! The assignment and what falls short of it, and students' zips.

use super::grouped;
use super::notation::s;

sentences! {
    assignment_line(file: &str, line: usize, problem: &str) { en("{file}, line {line}: {problem}") ko("{file} {line}행: {problem}") }
    assignment_not_toml(cause: &str) { en("this is not TOML: {cause}") ko("TOML 형식이 아닙니다: {cause}") }
    assignment_unknown_key(key: &str, keys: &str) { en("there is no key `{key}`. The keys are {keys}") ko("없는 키입니다: `{key}`. 쓸 수 있는 키: {keys}") }
    assignment_wrong_value(key: &str, allowed: &str) { en("wrong value for `{key}`: {allowed}") ko("`{key}` 값이 틀렸습니다: {allowed}") }
    expected_one_of(choices: &str) { en("expected one of {choices}") ko("다음 가운데 하나여야 합니다: {choices}") }
    call_is_empty() { en("expected a call, as in \"hanoi({{n}}, 'A', 'C', 'B')\"") ko("\"hanoi({{n}}, 'A', 'C', 'B')\" 같은 호출이어야 합니다") }
    call_cannot_be_parsed(letter: &str, code: u32, place: usize) {
        en("the call cannot be parsed at character {place}, which is {letter} (U+{code:04X})")
        ko("호출의 {place}번째 글자에서 문법이 틀렸습니다: {letter} (U+{code:04X})")
    }
    call_needs_straight_quotes() { en("Use straight quotes: ' or \"") ko("곧은 따옴표를 쓰세요: ' 또는 \"") }
    expected_text() { en("expected a text in quotes") ko("따옴표로 묶은 문자열이어야 합니다") }
    points_from(most: f64) { en("expected a number above 0, up to {most}") ko("0보다 크고 {most} 이하인 수여야 합니다") }
    returned_needs_call() {
        en("--answer returned needs --call, as in --call \"hanoi({{n}}, 'A', 'C', 'B')\"")
        ko("--answer returned 옵션에는 --call 옵션이 필요합니다. 예: --call \"hanoi({{n}}, 'A', 'C', 'B')\"")
    }
    exact_needs_printing() {
        en("--exact judge is about printed moves, so it cannot go with --answer returned or count")
        ko("--exact judge 옵션은 출력한 이동을 검사하므로 --answer returned, count 옵션과 함께 쓸 수 없습니다")
    }

    short_not_printed() { en("It returns its moves, and the assignment asks for them to be printed.") ko("이동을 반환하지만 과제는 출력하라고 합니다.") }
    short_nothing_returned() { en("The call returns nothing, and the assignment asks for a list of the moves.") ko("과제는 이동 리스트를 반환하라고 하는데 호출이 아무것도 반환하지 않습니다.") }
    short_not_a_list() { en("What the call returns is not a list, and the assignment asks for a list of the moves.") ko("과제는 이동 리스트를 반환하라고 하는데 반환값이 리스트가 아닙니다.") }
    short_not_flat() {
        en("The assignment asks for one flat list, and not every item of the returned list is one move.")
        ko("과제는 항목 하나가 이동 하나인 리스트를 요구하는데 반환한 리스트는 그렇지 않습니다.")
    }
    short_second_call(second: usize, first: usize) {
        en("A second call returns another list than the first: {second} item{} against {first}. Is a list kept between calls, as a default argument or a global one is?", s(second))
        ko("두 번째 호출이 첫 호출과 다른 리스트를 반환합니다(항목 {first}개, {second}개). 기본 인자나 전역 변수처럼 호출 사이에 남는 리스트가 있는지 확인하세요.")
    }
    short_count(answer: &str, moves: u128) { en("Its answer is \"{answer}\", and the number of moves is {moves}.") ko("이동 횟수는 {moves}회인데 답은 \"{answer}\"입니다.") }
    short_no_count(moves: u128) { en("It gives no number, and the number of moves is {moves}.") ko("이동 횟수는 {moves}회인데 아무 수도 내놓지 않습니다.") }
    short_line(line: usize, expected: &str, found: &str) {
        en("The judge would refuse line {line} of the output: it should be \"{expected}\", and is \"{found}\".")
        ko("출력의 {line}행이 채점기의 정답과 다릅니다. 정답: \"{expected}\", 출력: \"{found}\".")
    }
    short_missing_line(line: usize, expected: &str) {
        en("The judge would refuse the output: it ends before line {line}, which should be \"{expected}\".")
        ko("출력이 {line}행 앞에서 끝납니다. 채점기의 정답: \"{expected}\".")
    }
    short_extra_line(line: usize, found: &str) {
        en("The judge would refuse line {line} of the output: it should have ended, and has \"{found}\".")
        ko("출력이 끝나야 하는데 {line}행이 더 있습니다: \"{found}\".")
    }
    short_not_recursive() { en("The assignment asks for a recursion, and the answer does not come from one.") ko("과제는 재귀를 요구하는데 답이 재귀에서 나오지 않습니다.") }
    grade_excused() { en("A right recursion is all that the assignment asks.") ko("이 과제는 재귀만 맞으면 통과입니다.") }
    grade_all_counted() { en("The number of moves is right at every size.") ko("모든 경우에 이동 횟수가 맞습니다.") }
    mistake_wrong_format() { en("The answer is not in the form that was asked for") ko("답의 형식이 과제와 다름") }
    mistake_not_recursive() { en("It is not recursive") ko("재귀가 아님") }

    zip_unreadable() { en("The zip cannot be read: it is damaged, has a password, or is packed in an unusual way.") ko("압축 파일을 읽을 수 없습니다. 손상되었거나, 암호가 있거나, 지원하지 않는 방식입니다.") }
    zip_too_many_entries(most: usize) { en("The zip has more than {} entries.", grouped(most as u128)) ko("압축 파일의 항목이 {}개를 넘습니다.", grouped(most as u128)) }
    zip_refused_entry() {
        en("It has no program, and an entry of its zip was refused: a link, or a name that leads outside the folder.")
        ko("프로그램이 없습니다. 압축 파일의 항목 가운데 링크이거나 폴더 밖을 가리키는 것은 거부했습니다.")
    }
    zip_refused(archive: &str, names: &str) {
        en("Refused in {archive}, as links or names that lead outside the folder: {names}")
        ko("{archive}: 링크이거나 폴더 밖을 가리켜서 거부한 항목: {names}")
    }
    zip_two_of_one_name() {
        en("Its zip has two entries of one name, so it is not known which was meant.")
        ko("압축 파일에 이름이 같은 항목이 둘 있어서 어느 것을 채점할지 알 수 없습니다.")
    }
    zip_repeated(archive: &str, names: &str) {
        en("Left out of {archive}, which has two entries of each of these names: {names}")
        ko("{archive}: 이름이 같은 항목이 둘 있어서 제외한 항목: {names}")
    }
}
