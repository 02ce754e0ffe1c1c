//! The gradebook, and the files that `grade` and `code` would replace.

use super::notation::s;

sentences! {
    gradebook_no_column(name: &str, columns: &str) { en("there is no column \"{name}\". The columns are {columns}") ko("\"{name}\" 열이 없습니다. 있는 열: {columns}") }
    gradebook_two_columns(name: &str, columns: &str) { en("more than one column is called \"{name}\": {columns}") ko("\"{name}\" 열이 여러 개입니다: {columns}") }
    gradebook_not_csv() { en("it is not a CSV file. Export or save the gradebook as CSV") ko("CSV 파일이 아닙니다. 성적부를 CSV 형식으로 내보내거나 저장하세요") }
    gradebook_filled(filled: usize, most: f64) { en("{filled} grade{} filled in, out of {most} points.", s(filled)) ko("{most}점 만점으로 {filled}명의 점수를 넣었습니다.") }
    gradebook_no_match(students: &str) { en("Not found in the gradebook: {students}") ko("성적부에서 찾지 못함: {students}") }
    gradebook_ambiguous(students: &str) { en("Not filled in, since they could be taken for somebody else: {students}") ko("다른 학생과 구별할 수 없어 넣지 않음: {students}") }
    gradebook_to_look_at(students: &str) { en("Left as they were, for you to look at: {students}") ko("직접 확인해야 해서 그대로 둠: {students}") }
    gradebook_may_earn_more(students: &str) {
        en("Their recursions are right, and their moves could not be read, so they may deserve more: {students}")
        ko("재귀는 맞지만 이동을 읽지 못해 점수를 더 받아야 할 수도 있음: {students}")
    }
    gradebook_no_students() {
        en("no column has the students' names or ids. Head one \"Name\" or \"ID\"")
        ko("학생의 이름이나 학번이 든 열이 없습니다. 열 제목을 \"이름\"이나 \"학번\"으로 적어 주세요")
    }
    gradebook_not_for_marks(column: &str) {
        en("the column \"{column}\" has ids, names or the like, and is no place for marks")
        ko("\"{column}\" 열에는 학번이나 이름 같은 정보가 있어 점수를 넣을 수 없습니다")
    }
    gradebook_two_maximums(column: &str, own: f64, given: f64) {
        en("the column \"{column}\" is worth {own}, but --points or the assignment says {given}. Give --points {own}, or change the column")
        ko("\"{column}\" 열은 {own}점 만점인데 --points 옵션이나 과제 파일은 {given}점입니다. --points {own} 옵션을 쓰거나 열의 만점을 바꾸세요")
    }
    gradebook_no_maximum(column: &str) {
        en("it does not say what the column \"{column}\" is worth. Give that with --points")
        ko("\"{column}\" 열의 만점이 적혀 있지 않습니다. --points 옵션으로 알려 주세요")
    }
    gradebook_old_and_new(student: &str, old: &str, new: &str) { en("{student} (had {old}, graded {new})") ko("{student} (기존 {old}, 채점 {new})") }
    gradebook_replaced(students: &str) { en("Replaced: {students}") ko("점수를 바꿈: {students}") }
    gradebook_other_marks(students: &str) {
        en("Kept the marks that were there, which --replace would replace: {students}")
        ko("이미 있는 점수를 그대로 둠(바꾸려면 --replace): {students}")
    }
    gradebook_remarks(students: &str) { en("Kept the excuses and remarks that were there: {students}") ko("면제 표시나 메모를 그대로 둠: {students}") }
    gradebook_several(students: &str) {
        en("Left as they were, since more than one submission may be theirs: {students}") ko("제출물이 둘 이상일 수 있어 그대로 둠: {students}")
    }
    gradebook_sent_nothing(students: &str) { en("No submission was found for: {students}") ko("제출물을 찾지 못한 학생: {students}") }
    gradebook_late(students: &str) { en("Late, with nothing taken off: {students}") ko("늦게 제출함(감점하지 않음): {students}") }
    gradebook_two_programs(students: &str) {
        en("Sent more than one program, of which one was graded: {students}") ko("프로그램을 여러 개 제출해서 하나만 채점함: {students}")
    }
    gradescope_not_graded() {
        en("This is a fault of the autograder, and not of your program. It has not been given a score. Please tell your teacher.")
        ko("프로그램이 아니라 자동 채점기의 문제이고, 점수는 매기지 않았습니다. 선생님께 알려 주세요.")
    }

    output_is_submission(path: &str) {
        en("{path} is a student's work, so nothing is written there") ko("학생의 제출물이어서 쓸 수 없습니다: {path}")
    }
    file_kept(file: &str, kept: &str) { en("What was in {file} is kept as {kept}") ko("{file} 파일에 있던 내용을 보관했습니다: {kept}") }
    letters_kept(letters: usize, folder: &str) {
        en("Moved {letters} earlier letter{} to {folder}", s(letters)) ko("이전 피드백 파일 {letters}개를 옮겨 두었습니다: {folder}")
    }
}
