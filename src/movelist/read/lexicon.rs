//! The few words that matter. A list's shape finds its moves without them: they give only the
//! direction, the order of named pegs, and what a line that is not a move has to say.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Unknown,
    From,
    To,
    Via,
    /// Korean says these after the peg.
    FromAfter,
    ToAfter,
    ViaAfter,
    Disk,
    Disks,
    /// Korean's counter for things, 개.
    Pieces,
    Peg,
    /// A peg, or the whole tower.
    Tower,
    Move,
    Moves,
    Total,
    /// A number beside it is no disk.
    Measure,
    Prompt,
    /// It speaks of the whole task.
    Title,
    Trace,
    /// A number near it is not what this run did.
    Bound,
    /// What programs print in place of a missing value.
    Nothing,
    Crash,
    Filler,
    /// A Korean particle that ends a phrase.
    Particle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegWord {
    Left,
    Middle,
    Right,
    Source,
    Aux,
    Dest,
}

pub enum Meaning {
    Cue(Cue),
    Peg(PegWord),
}

#[rustfmt::skip]
pub fn english(word: &[u8]) -> Meaning {
    Meaning::Cue(match word {
        b"from" | b"frm" | b"off" => Cue::From,
        b"to" | b"onto" | b"into" | b"on" | b"towards" | b"toward" => Cue::To,
        b"using" | b"via" | b"through" => Cue::Via,
        b"disk" | b"disc" | b"ring" | b"plate" | b"piece" | b"block" | b"size" => Cue::Disk,
        b"disks" | b"discs" | b"rings" | b"plates" | b"pieces" | b"blocks" | b"height" => Cue::Disks,
        b"peg" | b"rod" | b"pole" | b"post" | b"pillar" => Cue::Peg,
        b"tower" | b"towers" | b"stack" => Cue::Tower,
        b"move" | b"moved" | b"moving" => Cue::Move,
        b"moves" | b"steps" | b"movements" => Cue::Moves,
        b"total" | b"count" | b"cnt" => Cue::Total,
        b"step" | b"line" | b"turn" | b"iteration" | b"depth" | b"level" | b"time" | b"ms" | b"us" | b"ns" => Cue::Measure,
        b"enter" | b"input" | b"type" | b"many" | b"please" | b"choose" | b"select" => Cue::Prompt,
        b"solving" | b"solved" | b"solution" | b"all" | b"done" | b"finished" | b"complete" | b"completed"
        | b"successfully" | b"task" | b"objective" | b"problem" | b"puzzle" => Cue::Title,
        b"hanoi" | b"solve" | b"debug" | b"trace" | b"call" | b"calling" | b"called" | b"entering" | b"leaving" | b"exit"
        | b"return" | b"returning" | b"recursion" | b"recursive" | b"recurse" => Cue::Trace,
        b"min" | b"minimum" | b"minimal" | b"max" | b"maximum" | b"most" | b"least" | b"optimal" | b"fewest"
        | b"expected" | b"should" | b"limit" | b"best" | b"theoretical" | b"than" | b"between" | b"example"
        | b"default" | b"remaining" => Cue::Bound,
        b"none" | b"null" | b"nil" | b"nan" | b"undefined" => Cue::Nothing,
        b"error" | b"exception" | b"traceback" | b"fault" | b"panicked" | b"panic" | b"overflow" | b"overflowed"
        | b"dumped" | b"aborted" | b"killed" | b"terminate" | b"code" | b"halted" | b"abort" | b"free" | b"smashing" | b"deep" => Cue::Crash,
        b"the" | b"top" | b"number" | b"num" | b"no" | b"nr" | b"of" | b"is" | b"was" | b"are" | b"id" | b"made"
        | b"taken" | b"used" | b"needed" | b"required" => Cue::Filler,
        b"left" | b"first" | b"leftmost" => return Meaning::Peg(PegWord::Left),
        b"middle" | b"mid" | b"center" | b"centre" | b"ctr" | b"second" => return Meaning::Peg(PegWord::Middle),
        b"right" | b"third" | b"rightmost" => return Meaning::Peg(PegWord::Right),
        b"source" | b"src" | b"start" | b"origin" | b"orig" | b"begin" | b"beg" | b"initial" | b"init"
        | b"origen" | b"origem" | b"origine" => return Meaning::Peg(PegWord::Source),
        b"auxiliary" | b"auxillary" | b"auxilary" | b"aux" | b"spare" | b"temp" | b"tmp" | b"temporary" | b"helper"
        | b"help" | b"buffer" | b"buf" | b"intermediate" | b"inter" | b"extra" | b"other" | b"auxiliar" | b"auxiliaire" => return Meaning::Peg(PegWord::Aux),
        b"destination" | b"dest" | b"dst" | b"des" | b"target" | b"tgt" | b"goal" | b"end" | b"final" | b"finish" | b"destino" => return Meaning::Peg(PegWord::Dest),
        _ => Cue::Unknown,
    })
}

/// Korean joins its words, so this is the longest that the text begins with, and its length.
pub fn korean(text: &str) -> Option<(Meaning, usize)> {
    const LONGEST: usize = "으로부터".len();
    (3..=LONGEST)
        .rev()
        .filter_map(|length| text.get(..length))
        .find_map(|start| Some((korean_word(start)?, start.len())))
}

#[rustfmt::skip]
fn korean_word(word: &str) -> Option<Meaning> {
    Some(Meaning::Cue(match word {
        "에서" | "에서부터" | "부터" | "로부터" | "으로부터" | "에 있는" | "에있는" | "에 있던" => Cue::FromAfter,
        "로" | "으로" | "까지" | "에" => Cue::ToAfter,
        "거쳐" | "이용" | "통해" | "사용" => Cue::ViaAfter,
        "원판" | "원반" | "디스크" | "고리" | "접시" | "판" | "링" => Cue::Disk,
        "원판 수" | "원판수" | "원반 수" | "원반수" | "개수" | "갯수" | "높이" | "층수" | "의 수" => Cue::Disks,
        "개" | "층" => Cue::Pieces,
        "탑" | "타워" => Cue::Tower,
        "이동" => Cue::Move,
        "회" | "횟수" | "회수" => Cue::Moves,
        "총" | "합계" => Cue::Total,
        "단계" | "순서" | "깊이" | "초" => Cue::Measure,
        "입력" | "몇" => Cue::Prompt,
        "모든" | "모두" | "완료" | "문제" => Cue::Title,
        "하노이" | "호출" | "재귀" | "디버그" => Cue::Trace,
        "최소" | "최대" | "최적" | "이하" | "이상" | "예상" | "남은" => Cue::Bound,
        "번" | "번째" | "번 째" | "번호" | "으" => Cue::Filler,
        "기둥" | "막대" | "막대기" | "장대" | "말뚝" | "축" | "봉" | "폴" | "위치" => Cue::Peg,
        "을" | "를" | "은" | "는" | "이" | "가" | "의" => Cue::Particle,
        "왼쪽" | "좌측" | "첫 번째" | "첫번째" | "첫째" => return Some(Meaning::Peg(PegWord::Left)),
        "가운데" | "중간" | "중앙" | "두 번째" | "두번째" | "둘째" => return Some(Meaning::Peg(PegWord::Middle)),
        "오른쪽" | "우측" | "세 번째" | "세번째" | "셋째" => return Some(Meaning::Peg(PegWord::Right)),
        "출발" | "출발지" | "시작" | "시작점" => return Some(Meaning::Peg(PegWord::Source)),
        "보조" | "임시" | "경유" | "경유지" => return Some(Meaning::Peg(PegWord::Aux)),
        "도착" | "도착지" | "목표" | "목적" | "목적지" | "끝" => return Some(Meaning::Peg(PegWord::Dest)),
        _ => return None,
    }))
}
