//! Chapters 9 to 11. A page's text must fit four rows of an 80-column screen.

use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::Signature;

sentences! {
    break_recall() {
        en("Welcome back. Here is our procedure: a base case, and three steps.\nDoes every line matter? Let us break it and see.")
        ko("지난 시간의 코드입니다. 종료 조건 하나와 세 단계로 되어 있었지요.\n한 줄 한 줄이 꼭 필요한지, 일부러 망가뜨려서 알아봅시다.")
    }
    break_no_base_asked() {
        en("First we take the base case away.\nPredict: what will happen, and how many disks will move?")
        ko("먼저 종료 조건을 지웁니다.\n어떻게 될지 예상해 보세요. 원판은 몇 개나 움직일까요?")
    }
    break_no_base_watch(names: &Signature) {
        en("Watch {} on the stack: 3, 2, 1, 0, -1 and on.\nEvery call waits at step 1 for another call.", names.count())
        ko("스택에서 {} 값을 보세요. 3, 2, 1, 0, -1로 끝없이 내려갑니다.\n호출마다 1단계에서 다음 호출이 끝나기만 기다립니다.", names.count())
    }
    break_no_base_overflow() {
        en("Not one disk has moved, and the stack is full: a stack overflow.\nA recursion needs a case that makes no call, and every call must come nearer to it.")
        ko("원판은 하나도 못 옮겼는데 스택이 가득 찼습니다. '스택 오버플로'입니다.\n재귀에는 더 호출하지 않는 경우가 있어야 하고,\n호출할 때마다 그 경우에 가까워져야 합니다.")
    }
    break_unswapped_asked() {
        en("The base case is back, but step 1 now passes the pegs on unchanged.\nPredict: it will end this time, but how far will it get?")
        ko("종료 조건은 되돌렸습니다. 이번에는 1단계에서 기둥을 바꾸지 않고 넘깁니다.\n끝나기는 할 텐데, 어디까지 제대로 옮길까요?")
    }
    break_unswapped_watch() {
        en("Disk 1 goes to C, and then disk 2 is sent to C as well. That breaks rule 2.")
        ko("1번 원판을 C에 놓고는 2번 원판도 C로 보냅니다. 둘째 규칙에 어긋납니다.")
    }
    break_unswapped_why(names: &Signature) {
        en("It went wrong before any move, at the very first call.\nThe smaller disks were sent to {0}, where the largest must land.\nThey belong on {1}, so those two must change places.", names.peg(Dest), names.peg(Aux))
        ko("사실은 첫 호출에서 이미 어긋났습니다.\n큰 원판이 가야 할 {0} 기둥으로 작은 원판들을 보냈으니까요.\n{1} 기둥으로 치워야 하니, 두 인자의 자리를 바꿔야 합니다.", names.peg(Dest), names.peg(Aux))
    }
    break_moral() {
        en("So ask two things of any recursion.\nDoes it stop? And is each smaller call given the right job?")
        ko("재귀를 볼 때는 두 가지를 확인하세요.\n반드시 멈추는가? 그리고 작은 호출마다 맡긴 일이 맞는가?")
    }

    induction_asked() {
        en("We have watched it work for a few disks. Nobody can watch 64.\nHow can we know that it is right for every number?")
        ko("원판 몇 개로는 잘 되는 것을 보았습니다. 하지만 64개를 지켜볼 수는 없지요.\n몇 개이든 맞는다는 것을 어떻게 알 수 있을까요?")
    }
    induction_claim(names: &Signature) {
        en("The claim: if the {0} smallest disks are stacked on {1},\nthe call moves them to {2} by the rules, and touches no other disk.\nWe prove it by induction.", names.count(), names.peg(Source), names.peg(Dest))
        ko("보일 것은 이렇습니다. 가장 작은 원판 {0}개가 {1} 기둥에 쌓여 있으면,\n다른 원판은 건드리지 않고 규칙대로 {2} 기둥에 옮긴다.\n수학적 귀납법으로 증명해 봅시다.", names.count(), names.peg(Source), names.peg(Dest))
    }
    induction_base() {
        en("The base case: one disk. Nothing lies on it, and nothing is smaller,\nso its one move is always legal. The claim is true for 1.")
        ko("먼저 원판이 하나일 때입니다. 가장 작은 원판은 언제든 어디로든 갈 수 있습니다.\n그러니 1개일 때는 참입니다.")
    }
    induction_base_zero() {
        en("The base case: no disks. The call moves nothing, which breaks no rule.\nThe claim is true for 0.")
        ko("먼저 원판이 없을 때입니다. 아무것도 옮기지 않으니 규칙을 어길 일도 없습니다.\n그러니 0개일 때는 참입니다.")
    }
    induction_hypothesis(names: &Signature) {
        en("The hypothesis: suppose that the claim is true for {0} - 1 disks.\nSteps 1 and 3 are calls with {0} - 1 disks, so we may trust them unopened.", names.count())
        ko("이제 원판이 {0} - 1개일 때는 참이라고 가정합니다.\n1단계와 3단계가 바로 그런 호출이니, 속을 열어 보지 않고 믿어도 됩니다.", names.count())
    }
    induction_first() {
        en("By the hypothesis, step 1 takes the smaller disks out of the way.\nThe largest disk cannot hinder them: any of them may land on it.")
        ko("가정에 따라, 1단계는 작은 원판들을 규칙대로 치웁니다.\n큰 원판은 방해가 되지 않습니다. 그 위에는 어느 것이든 놓을 수 있으니까요.")
    }
    induction_second() {
        en("Now nothing lies on the largest disk, and no smaller disk is where it goes.\nSo step 2 is legal. This is the only move that we check ourselves.")
        ko("이제 큰 원판 위는 비었고, 갈 곳에도 더 작은 원판이 없습니다.\n그러니 2단계는 규칙에 맞습니다. 직접 따져 볼 이동은 이것 하나뿐입니다.")
    }
    induction_third() {
        en("By the hypothesis again, step 3 brings the smaller disks back on top.\nSo if the claim is true for one disk fewer, it is true for these too.")
        ko("다시 가정에 따라, 3단계는 작은 원판들을 그 위에 올립니다.\n하나 적을 때 참이면 지금도 참이라는 뜻입니다.")
    }
    induction_result() {
        en("True for 1, so for 2, so for 3, and on to 64 and beyond.\nA recursion and its proof have the same shape: a base case, and a step.")
        ko("1개일 때 참이니 2개도, 그래서 3개도, 결국 64개도 참입니다.\n재귀와 귀납법은 모양이 같습니다. 출발점 하나와, 한 칸 나아가는 방법입니다.")
    }
    induction_result_zero() {
        en("True for 0, so for 1, so for 2, and on to 64 and beyond.\nA recursion and its proof have the same shape: a base case, and a step.")
        ko("0개일 때 참이니 1개도, 그래서 2개도, 결국 64개도 참입니다.\n재귀와 귀납법은 모양이 같습니다. 출발점 하나와, 한 칸 나아가는 방법입니다.")
    }

    loop_asked() {
        en("Could we do without recursion? Watch only disk 1.\nWhen does it move, and where does it go?")
        ko("재귀 없이도 풀 수 있을까요? 1번 원판만 지켜보세요.\n언제 움직이고, 어디로 가나요?")
    }
    loop_round() {
        en("It makes every other move, and always goes round the same way: A, B, C, A.\nWith an odd number of disks it goes round the other way.")
        ko("하나 걸러 하나씩 움직이고, 언제나 A, B, C, A 순서로 돕니다.\n원판이 홀수 개이면 반대 방향으로 돕니다.")
    }
    loop_other_asked() {
        en("Disk 1 has just moved, so now it rests.\nHow many other moves are legal?")
        ko("1번 원판은 방금 움직였으니 이번에는 쉽니다.\n규칙에 맞는 다른 이동은 몇 가지일까요?")
    }
    loop_other() {
        en("Only one. Nothing may land on disk 1,\nand of the other two pegs, the smaller top disk must be the one to move.")
        ko("하나뿐입니다. 1번 원판 위에는 아무것도 놓을 수 없고,\n남은 두 기둥 사이에서는 더 작은 원판만 옮길 수 있으니까요.")
    }
    loop_code() {
        en("Those two rules make a loop, with a few variables in place of the stack.\nThe moves are the same, but it is harder to see why they are right.")
        ko("이 두 규칙을 되풀이하면 됩니다. 스택 대신 변수 몇 개만 있으면 되지요.\n이동은 똑같습니다. 다만 왜 맞는지는 알아보기 어려워졌습니다.")
    }
    loop_counter() {
        en("Now count the moves in binary.\nEach move turns exactly one bit from 0 to 1. Watch which.")
        ko("이번에는 이동 횟수를 이진수로 세어 봅시다.\n이동할 때마다 딱 한 자리가 0에서 1로 바뀝니다. 어느 자리인지 보세요.")
    }
    loop_binary() {
        en("The bit that turns to 1 names the disk. Move 8 is 1000, so disk 4 moves.\nThe counter is full at 1111, which is 2^4 - 1 = 15: our formula again.")
        ko("1로 바뀌는 자리가 움직일 원판입니다. 8은 1000이니 4번 원판 차례이지요.\n1111까지 세면 끝납니다. 2^4 - 1 = 15, 앞에서 구한 공식 그대로입니다.")
    }
    loop_farewell() {
        en("A recursion, a loop and a counter all make the same moves.\nThe recursion is the one that tells us why.\nThis is the end of the second class.")
        ko("재귀도, 반복문도, 이진수도 똑같은 순서로 원판을 옮깁니다.\n그중에서 왜 맞는지까지 알려 주는 것은 재귀입니다. 수업을 마칩니다.")
    }
}
