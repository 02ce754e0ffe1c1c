//! The first class, chapters 1 to 8. A page's text must fit four rows of an
//! 80-column screen.

use super::notation::{plural, s};
use crate::puzzle::DiskCount;
use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::Signature;

sentences! {
    chapter_puzzle() { en("The puzzle") ko("퍼즐과 규칙") }
    chapter_small() { en("Small towers") ko("작은 탑부터") }
    chapter_idea() { en("The idea") ko("핵심 아이디어") }
    chapter_code() { en("The code") ko("코드") }
    chapter_counting() { en("Counting") ko("횟수 세기") }
    chapter_proof() { en("The proof") ko("증명") }
    chapter_legend() { en("The legend") ko("전설") }
    chapter_homework() { en("Homework") ko("과제") }
    chapter_break() { en("Break it") ko("망가뜨려 보기") }
    chapter_induction() { en("Why it is right") ko("왜 맞을까") }
    chapter_loops() { en("Without recursion") ko("재귀 없이") }

    puzzle_lucas() {
        en("This is the Tower of Hanoi.\nThe French mathematician Édouard Lucas sold it as a toy in the 19th century. Today it will teach us how to think recursively.")
        ko("오늘은 '하노이의 탑'으로 재귀를 배워 봅니다.\n19세기 프랑스의 수학자 에두아르 뤼카가 장난감으로 내놓은 퍼즐입니다.")
    }
    puzzle_goal() {
        en("There are three pegs, and a tower of disks on A. Disk 1 is the smallest.\nThe goal is to move the whole tower to C. Disks rest only on the pegs, never on the table or in a hand. There are two rules.")
        ko("기둥은 셋이고, 원판은 모두 A에 쌓여 있습니다. 가장 작은 원판이 1번입니다.\n목표는 이 탑을 그대로 C에 옮기는 것입니다.\n원판은 기둥에만 놓을 수 있고, 바닥에 내려놓으면 안 됩니다. 규칙은 둘입니다.")
    }
    rule_top_legal() {
        en("Rule 1: move one disk at a time, and only the top disk of a peg.\nDisk 1 is on top, so it may go from A to C.")
        ko("첫째 규칙: 한 번에 하나씩, 맨 위에 있는 원판만 옮깁니다.\n1번 원판은 맨 위에 있으니 A에서 C로 옮겨도 됩니다.")
    }
    rule_top_asked() { en("May disk 3 go to B?") ko("그럼 3번 원판을 B로 옮겨도 될까요?") }
    rule_top_refused() {
        en("No. Disk 2 is lying on it, and a disk cannot be pulled out from underneath.")
        ko("안 됩니다. 2번 원판에 깔려 있고, 밑에서 빼낼 수는 없습니다.")
    }
    rule_size_legal() {
        en("Rule 2: a disk may land only on a larger disk, or on an empty peg.\nDisk 1 is smaller than disk 2, so this move is fine.")
        ko("둘째 규칙: 원판은 빈 기둥이나 자기보다 큰 원판 위에만 놓습니다.\n1번은 2번보다 작으니 이렇게 올려도 됩니다.")
    }
    rule_size_asked() {
        en("Now disk 3 is on top. May it go to B?")
        ko("이번에는 3번 원판이 맨 위에 있습니다. B로 옮겨도 될까요?")
    }
    rule_size_refused() {
        en("No. It would land on disk 1, which is smaller.")
        ko("안 됩니다. 더 작은 1번 원판 위에 놓이게 됩니다.")
    }

    small_one() {
        en("When a problem looks hard, try its smallest case.\nOne disk goes straight from A to C. That is 1 move.")
        ko("어려운 문제는 가장 작은 경우부터 풀어 봅니다.\n원판이 하나면 A에서 C로 바로 옮기면 끝입니다. 1회면 되지요.")
    }
    small_two() {
        en("Now two disks. Disk 2 must end up at the bottom of C, but disk 1 is in the way.\nWhere should disk 1 go?")
        ko("이제 두 개입니다. 2번 원판이 C의 바닥에 놓여야 하는데 1번이 가로막고 있네요.\n1번 원판을 어디로 보내야 할까요?")
    }
    small_two_aside() {
        en("To B. That uncovers disk 2, and it leaves C free.") ko("B로 보냅니다. 그래야 2번 원판도 드러나고 C도 비어 있습니다.")
    }
    small_two_largest() { en("Now disk 2 can go to C.") ko("길이 열렸으니 2번 원판을 C로 옮깁니다.") }
    small_two_back() {
        en("And disk 1 goes back on top. Two disks take 3 moves.\nRemember the rhythm: out of the way, across, back on top.")
        ko("마지막으로 1번 원판을 다시 올립니다. 두 개는 3회면 됩니다.\n'치우고, 옮기고, 다시 올리고.' 이 순서를 기억해 두세요.")
    }
    small_your_turn() {
        en("Your turn: three disks. Can you do it in 7 moves?") ko("이번에는 여러분 차례입니다. 세 개를 7회 만에 옮겨 볼까요?")
    }
    small_three() {
        en("Here are the 7 moves.\nWatch disk 3. It moves only once. Where are the others at that moment?")
        ko("세 개는 7회면 됩니다.\n3번 원판은 딱 1회 움직입니다. 그 순간 나머지 원판은 어디에 있나요?")
    }
    small_three_answer() {
        en("They are all on B, out of the way.\nIt is the same rhythm as with two disks.")
        ko("모두 B에 비켜서 있습니다.\n원판이 두 개일 때와 순서가 똑같지요.")
    }

    idea_two_things() {
        en("Four disks. Do not think about four things. Think about two:\nthe largest disk, and all the others.")
        ko("이제 네 개입니다. 넷을 따로따로 생각하면 복잡하니 둘로만 나눠 봅시다.\n'가장 큰 원판'과 '나머지 전부'입니다.")
    }
    idea_step_one() {
        en("Step 1: move all the others out of the way, to B.\nThat is a tower of three, and we already know how to move one: 7 moves.")
        ko("1단계: 나머지 전부를 B로 치웁니다.\n세 개짜리 탑은 방금 옮겨 봤지요? 7회면 되니 한 덩어리로 생각합니다.")
    }
    idea_step_two() {
        en("Step 2: move the largest disk to C. That is 1 move.") ko("2단계: 가장 큰 원판을 C로 옮깁니다. 1회면 됩니다.")
    }
    idea_step_three() {
        en("Step 3: move all the others back on top. That is 7 moves again.\nOut of the way, across, back on top: 7 + 1 + 7 = 15 moves.")
        ko("3단계: 나머지 전부를 그 위에 다시 올립니다. 또 7회입니다.\n치우고, 옮기고, 다시 올리고. 모두 7 + 1 + 7 = 15회입니다.")
    }
    idea_open_up(names: &Signature) {
        en("But three disks may not fly together. Let us open up step 1.\nIts job is to move disks 1-3 from A to B.\nEvery job labels the pegs for itself: in this one, B is {} and C is {}.", names.peg(Dest), names.peg(Aux))
        ko("그런데 세 개를 한꺼번에 들면 반칙이지요. 1단계를 열어 봅시다.\n할 일은 1~3번 원판을 A에서 B로 옮기는 것입니다.\n기둥 이름표는 일마다 새로 붙입니다. 이번에는 B가 도착, C가 보조입니다.")
    }
    idea_inner_one() {
        en("Now the largest disk is disk 3, and the others are disks 1-2.\nStep 1: move the others out of the way, to C.")
        ko("이번에는 3번이 '가장 큰 원판'이고 1~2번이 '나머지'입니다.\n1단계: 나머지를 C로 치웁니다.")
    }
    idea_inner_two() { en("Step 2: move the largest, disk 3, to B.") ko("2단계: 가장 큰 3번 원판을 B로 옮깁니다.") }
    idea_inner_three() {
        en("Step 3: move the others back on top.\nInside one step we have found the same three steps, with one disk fewer.")
        ko("3단계: 나머지를 다시 올립니다.\n한 단계 안에 똑같은 세 단계가 들어 있었습니다. 원판만 하나 줄었을 뿐입니다.")
    }
    idea_open_third() {
        en("Disk 4 has moved. Now let us open up step 3 as well.\nIts job is to move disks 1-3 from B to C, and the labels have changed again.")
        ko("4번 원판을 옮겼습니다. 이번에는 3단계도 열어 봅시다.\n할 일은 1~3번 원판을 B에서 C로 옮기는 것입니다. 이름표가 또 바뀌었지요.")
    }
    idea_third_one() {
        en("Out of the way: disks 1-2 go to A.")
        ko("치우고: 1~2번 원판을 A로 보냅니다.")
    }
    idea_third_two() {
        en("Across: disk 3 goes to C.")
        ko("옮기고: 3번 원판을 C로 보냅니다.")
    }
    idea_third_three() {
        en("Back on top: disks 1-2 follow.\nSteps 1 and 3 are the same job. Only the pegs have changed their parts.")
        ko("다시 올리고: 1~2번 원판이 뒤따릅니다.\n1단계와 3단계는 같은 일입니다. 기둥의 역할만 다릅니다.")
    }
    idea_divide() {
        en("Here is every job, under the job that it is a part of.\nTo split a problem and solve its parts is called divide and conquer.")
        ko("큰 일 아래에 작은 일을 매달아 모두 그려 보았습니다.\n문제를 나누고, 하나씩 풀고, 다시 합치는 방법을 '분할 정복'이라고 합니다.")
    }
    idea_recursion() {
        en("Every job splits into two smaller jobs and one move, until one disk is left.\nSolving a problem with smaller copies of itself is called recursion.")
        ko("원판이 하나 남을 때까지, 모든 일은 작은 일 둘과 이동 1회로 나뉩니다.\n이렇게 같은 모양의 더 작은 문제로 나누어 푸는 방법을 '재귀'라고 합니다.")
    }
    idea_recursion_zero() {
        en("Every job splits into two smaller jobs and one move, until no disk is left.\nSolving a problem with smaller copies of itself is called recursion.")
        ko("옮길 원판이 없어질 때까지, 모든 일은 작은 일 둘과 이동 1회로 나뉩니다.\n이렇게 같은 모양의 더 작은 문제로 나누어 푸는 방법을 '재귀'라고 합니다.")
    }

    code_procedure(names: &Signature) {
        en("Here are the three steps as a procedure.\n{} moves {} disks from {} to {}, and may use {} on the way. We have called it with 3 disks.",
            names.heading(), names.count(), names.peg(Source), names.peg(Dest), names.peg(Aux))
        ko("세 단계를 그대로 코드로 적었습니다.\n{} 함수는 원판 {}개를 {} 기둥에서 {} 기둥으로 옮깁니다. {} 기둥은 잠시 빌려 씁니다. 원판 3개로 호출해 봅시다.",
            names.heading(), names.count(), names.peg(Source), names.peg(Dest), names.peg(Aux))
    }
    code_first_call(names: &Signature) {
        en("{} is 3, so we reach step 1, where the procedure calls itself.\nLook at the arguments: {} and {} have changed places.",
            names.count(), names.peg(Aux), names.peg(Dest))
        ko("{} 값이 3이니 1단계로 갑니다. 여기서 함수가 자기 자신을 호출합니다.\n인자를 잘 보세요. {}, {}의 자리가 서로 바뀌었습니다.",
            names.count(), names.peg(Aux), names.peg(Dest))
    }
    code_own_copy(names: &Signature) {
        en("The call starts a new copy, with its own {}, {}, {} and {}.\nThe first copy has not gone. It waits on the call stack, and remembers that it is on step 1.",
            names.count(), names.peg(Source), names.peg(Dest), names.peg(Aux))
        ko("호출마다 {}, {}, {}, {} 값이 따로 생깁니다.\n앞의 호출은 사라지지 않습니다.\n1단계를 하다 말았다는 것을 기억한 채 호출 스택에서 기다립니다.",
            names.count(), names.peg(Source), names.peg(Dest), names.peg(Aux))
    }
    code_base_case(names: &Signature) {
        en("One call later, {} is 1. This is the base case: move the disk, and call nobody.\nWithout a base case, the calls would never stop.", names.count())
        ko("한 단계 더 들어가니 {} 값이 1입니다. 더 호출하지 않고 원판을 바로 옮깁니다.\n이것이 '종료 조건'입니다. 종료 조건이 없으면 호출이 끝없이 이어집니다.", names.count())
    }
    code_base_case_zero(names: &Signature) {
        en("Two calls later, {} is 0. This is the base case: move nothing, and call nobody.\nWithout a base case, the calls would never stop.", names.count())
        ko("두 단계 더 들어가니 {} 값이 0입니다. 옮길 원판이 없으니 그대로 돌아갑니다.\n이것이 '종료 조건'입니다. 종료 조건이 없으면 호출이 끝없이 이어집니다.", names.count())
    }
    code_return() {
        en("That call is finished, so it returns and leaves the stack.\nControl goes back to the copy that called it, at the very line where it was waiting.")
        ko("할 일을 마친 호출은 스택에서 빠집니다.\n그러면 기다리던 호출이 멈췄던 바로 그 줄에서 다시 시작합니다.")
    }
    code_carries_on() {
        en("That copy still has its own arguments, and carries on with step 2:\ndisk 2 moves from A to B.")
        ko("기다리던 호출의 인자는 그대로 남아 있습니다.\n이어서 2단계를 실행해 2번 원판을 A에서 B로 옮깁니다.")
    }
    code_carries_on_zero() {
        en("That copy still has its own arguments, and carries on with step 2:\ndisk 1 moves from A to C.")
        ko("기다리던 호출의 인자는 그대로 남아 있습니다.\n이어서 2단계를 실행해 1번 원판을 A에서 C로 옮깁니다.")
    }
    code_stack_zero() {
        en("Now let it run. The stack grows with each call and shrinks with each return.\nWith 3 disks, it is never more than 4 calls deep.")
        ko("이제 끝까지 실행해 봅시다. 스택은 호출하면 쌓이고 호출이 끝나면 줄어듭니다.\n원판이 3개면 스택은 4칸을 넘지 않습니다.")
    }
    code_stack() {
        en("Now let it run. The stack grows with each call and shrinks with each return.\nWith 3 disks, it is never more than 3 calls deep.")
        ko("이제 끝까지 실행해 봅시다. 스택은 호출하면 쌓이고 호출이 끝나면 줄어듭니다.\n원판이 3개면 스택도 3칸을 넘지 않습니다.")
    }

    count_first() {
        en("How many moves does it take? Write S(n) for the number of moves with n disks.\nWe have seen four of these already: 1, 3, 7 and 15.")
        ko("이제 횟수를 세어 봅시다. 원판 n개를 옮기는 횟수를 S(n)이라고 하겠습니다.\n네 개까지는 이미 보았습니다. 1, 3, 7, 15였지요.")
    }
    count_more() {
        en("Five disks take 31 moves, six take 63, and seven take 127.\nHow does each bar compare with the one before it?")
        ko("다섯 개는 31회, 여섯 개는 63회, 일곱 개는 127회입니다.\n막대를 바로 앞의 것과 비교해 보세요. 규칙이 보이나요?")
    }
    count_guess() { en("Guess the next one. How many moves for eight disks?") ko("다음 수를 맞혀 봅시다. 여덟 개는 몇 회일까요?") }
    count_answer() {
        en("It is 255. Each count is twice the one before, plus one.\nWhy should that be?")
        ko("정답은 255회입니다. 앞의 수의 두 배에 1을 더하면 다음 수가 됩니다.\n왜 그럴까요?")
    }
    count_recurrence() {
        en("Because of the three steps: the smaller tower, one move, the smaller tower.\nS(n) = 2S(n-1) + 1, starting from S(1) = 1.")
        ko("세 단계 때문입니다. 작은 탑, 큰 원판 하나, 다시 작은 탑 순으로 옮기지요.\n식으로 쓰면 S(n) = 2S(n-1) + 1이고, 시작은 S(1) = 1입니다.")
    }
    guess_how() { en("Type a number and press Enter.") ko("숫자를 입력하고 Enter 키를 누르세요.") }
    guess_right() { en("That is right.") ko("맞았습니다.") }
    guess_low() { en("It is more than that. Try again.") ko("그보다 많습니다. 다시 생각해 보세요.") }
    guess_high() { en("It is less than that. Try again.") ko("그보다 적습니다. 다시 생각해 보세요.") }

    proof_recurrence() {
        en("To find S(64) this way, we would need all 63 counts before it.\nLet us find a formula instead. We start from what we know.")
        ko("이 식으로 S(64)의 값을 구하려면 앞의 63개를 모두 계산해야 합니다.\n한 번에 구하는 공식을 찾아봅시다. 출발점은 방금 얻은 점화식입니다.")
    }
    proof_add_one() {
        en("Without the + 1, this would be plain doubling.\nHere is the trick: add 1 to both sides.")
        ko("끝에 붙은 1만 없으면 그냥 두 배씩 커지는 수열일 텐데요.\n요령이 있습니다. 양변에 1을 더해 봅시다.")
    }
    proof_factor() {
        en("Take the 2 outside. Now both sides have the same shape:\nthe count plus one doubles with every disk.")
        ko("우변을 2로 묶으면 양변이 같은 꼴이 됩니다.\n'횟수에 1을 더한 값'은 원판이 하나 늘 때마다 정확히 두 배가 됩니다.")
    }
    proof_one_fewer() {
        en("That is true for every n from 2 up, so write it again for n-1.")
        ko("이 식은 n이 2 이상이면 언제나 성립합니다. n 대신 n-1을 넣어 한 줄 더 씁니다.")
    }
    proof_down_to_two() {
        en("Keep going, all the way down to 2.\nFrom n down to 2, that makes n-1 equations.")
        ko("같은 방법으로 2까지 내려갑니다.\nn부터 2까지이니 식은 모두 n-1개입니다.")
    }
    proof_multiply() {
        en("Multiply all the left sides together, and all the right sides together.\nLook: each factor on the right is there again on the left of the next line.")
        ko("좌변은 좌변끼리, 우변은 우변끼리 모두 곱합니다.\n우변의 괄호 안과 똑같은 것이 바로 아랫줄 좌변에 있습니다.")
    }
    proof_strike() {
        en("None of those factors is zero, so each pair cancels.") ko("어느 것도 0이 아니니 짝을 지어 약분할 수 있습니다.")
    }
    proof_cancel() {
        en("What is left? The first left side, the last right side,\nand a 2 from each of the n-1 equations.")
        ko("남은 것을 봅시다. 맨 위의 좌변과 맨 아래의 우변,\n그리고 식마다 하나씩 있던 2가 n-1개입니다.")
    }
    proof_base_case() {
        en("The base case finishes it. S(1) = 1, so S(1) + 1 is one more 2.")
        ko("이제 종료 조건을 쓸 차례입니다. S(1) = 1이므로 2를 하나 더 곱하는 셈입니다.")
    }
    proof_one_disk() {
        en("One disk finishes it. S(1) = 1, so S(1) + 1 is one more 2.")
        ko("원판 하나는 1회면 됩니다. S(1) = 1이므로 2를 하나 더 곱하는 셈입니다.")
    }
    proof_result() {
        en("Take the 1 away again, and there is our formula.\nCheck it: 2^3 - 1 = 7, and 2^8 - 1 = 255.")
        ko("처음에 더했던 1을 다시 빼면 공식이 나옵니다.\n확인해 볼까요? 2^3 - 1 = 7, 2^8 - 1 = 255. 꼭 맞습니다.")
    }
    proof_count() { en("n-1 equations") ko("식 n-1개") }
    shortest_asked() {
        en("Could a cleverer method do it in fewer moves?")
        ko("더 영리하게 옮기면 횟수를 줄일 수 있을까요?")
    }
    shortest_before() {
        en("The largest disk has to move at some time. Disks rest only on pegs,\nso all the others must first be stacked on the one remaining peg.\nThat takes at least the best count for n-1 disks.")
        ko("어떻게 풀든 가장 큰 원판은 언젠가 옮겨야 합니다.\n원판은 기둥에만 놓을 수 있으니, 나머지를 먼저 남은 기둥에 모두 쌓아야 합니다.\n여기까지가 원판 n-1개짜리 문제입니다. 그 최소 횟수보다 줄일 수는 없습니다.")
    }
    shortest_largest() {
        en("Then the largest disk moves, at least once.") ko("그다음 가장 큰 원판을 옮깁니다. 적어도 1회입니다.")
    }
    shortest_after() {
        en("After its last move, all the others must come back from one peg.\nThat costs at least the same again.")
        ko("큰 원판이 자리를 잡으면 나머지를 그 위로 가져와야 합니다.\n이것도 원판 n-1개짜리 문제입니다.")
    }
    shortest_result() {
        en("So each disk at least doubles the count and adds one, just as our method does.\nNo solution is shorter than 2^n - 1 moves.")
        ko("어떻게 풀어도 원판이 하나 늘면 적어도 '두 배 더하기 1'이 됩니다.\n우리 방법이 꼭 그만큼이지요. 그러니 2^n - 1회보다 줄일 수는 없습니다.")
    }

    legend_temple() {
        en("The toy came with a legend. In a temple at Benares, it says, priests are moving 64 golden disks on three diamond pegs.\nWhen they finish, the world will end. Should we be worried?")
        ko("이 퍼즐에는 전설이 있습니다. 인도 베나레스의 한 사원에서는\n승려들이 다이아몬드 기둥 셋에 꽂힌 황금 원판 64개를 옮기고 있답니다.\n다 옮기는 날 세상이 끝난다는데, 걱정해야 할까요?")
    }
    legend_count() {
        en("Our formula can tell us. Suppose that they make one move every second, day and night, and never a wrong one.\nThere is no hurry.")
        ko("공식에 넣어 봅시다. 밤낮없이 1초에 하나씩, 실수 없이 옮긴다고 합시다.\n당분간은 안심해도 되겠습니다.")
    }
    legend_dials() {
        en("Change the disks with [ and ], and the rate with + and -.\nHow many disks could you finish in a lifetime? What if a computer made a billion moves a second?")
        ko("[ ] 키로 원판 개수를, + - 키로 속도를 바꿔 보세요.\n평생 옮기면 몇 개까지 할 수 있을까요? 컴퓨터가 1초에 10억 회 옮긴다면요?")
    }
    legend_dial(disks: DiskCount, rate: &str) {
        en("{disks} disk{}, {rate} move{} a second", s(disks.get()), plural(rate))
        ko("원판 {disks}개, 1초에 {rate}회")
    }
    legend_moves(disks: DiskCount, count: &str) {
        en("2^{disks} - 1 = {count} move{}", s(disks.get())) ko("2^{disks} - 1 = {count}회")
    }
    legend_task() { en("This tower") ko("이 탑") }
    legend_lifetime() { en("A lifetime") ko("사람의 일생") }
    legend_universe() { en("Age of the universe") ko("우주의 나이") }
    legend_times_universe(times: &str) { en("{times} times the age of the universe") ko("우주 나이의 {times} 배") }
    legend_times_lifetime(times: &str) { en("{times} lifetimes") ko("일생의 {times} 배") }
    about(time: &str) { en("about {time}") ko("약 {time}") }
    time_instant() { en("under a second") ko("1초 미만") }
    time_seconds(amount: &str) { en("{amount} second{}", plural(amount)) ko("{amount}초") }
    time_minutes(amount: &str) { en("{amount} minute{}", plural(amount)) ko("{amount}분") }
    time_hours(amount: &str) { en("{amount} hour{}", plural(amount)) ko("{amount}시간") }
    time_days(amount: &str) { en("{amount} day{}", plural(amount)) ko("{amount}일") }
    time_years(amount: &str) {
        en("{amount} year{}", plural(amount))
        ko("{amount}{}년", if amount.ends_with(char::is_alphabetic) { " " } else { "" })
    }

    homework_write() {
        en("Your homework: a program that reads the number of disks,\nand prints the moves from A to C, one on each line.\nStart with the base case, then the three steps.")
        ko("과제입니다. 원판 개수를 입력받아, A에서 C로 옮기는 순서를 출력하세요.\n한 줄에 이동 하나씩입니다. 종료 조건을 먼저 쓰고 세 단계를 적으면 됩니다.")
    }
    homework_judge() {
        en("Online judges ask for the count first, and then only the pegs, as 1, 2 and 3.\nThat format is right too.")
        ko("백준 같은 온라인 저지는 횟수를 먼저 쓰고, 기둥을 1, 2, 3으로 적게 합니다.\n이 형식으로 출력해도 됩니다.")
    }
    homework_grade() {
        en("The right number of lines proves nothing: a wrong program can print 7 too.\ngrade runs yours with several sizes, and plays every move by the rules.")
        ko("줄 수가 맞는다고 정답은 아닙니다. 틀린 프로그램도 일곱 줄은 출력하니까요.\ngrade 명령은 원판 개수를 바꿔 가며 실행해 보고, 모든 이동을 검사합니다.")
    }
    homework_debug() {
        en("If it fails, debug steps through your own code beside this board,\nand shows the line where it goes wrong.")
        ko("틀렸다면 debug 명령을 써 보세요.\n여러분의 코드를 이 화면에서 한 줄씩 따라가며 어디가 틀렸는지 보여 줍니다.")
    }
    homework_farewell() {
        en("To solve a big problem, solve the smallest case,\nand trust a smaller copy with the rest. That is recursion.\nThis is the end of the first class.")
        ko("가장 작은 경우는 직접 풀고, 나머지는 더 작은 호출에 믿고 맡깁니다.\n이것이 재귀입니다. 첫 시간은 여기까지입니다.")
    }
    homework_input(disks: DiskCount) { en("Input: {disks}") ko("입력: {disks}") }
    homework_blame() { en("The bug is on line 5: ...") ko("버그는 5행에 있습니다. ...") }
    homework_stage_write() { en("1. Write it") ko("1. 프로그램 짜기") }
    homework_stage_judge() { en("or, as the judges want it") ko("또는 온라인 저지 형식으로") }
    homework_stage_grade() { en("2. Test it") ko("2. 채점하기") }
    homework_stage_debug() { en("3. Find the bug") ko("3. 버그 찾기") }
}
