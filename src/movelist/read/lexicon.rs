//! The kinds of token, and the few words that matter.
//!
//! Moves are found by a list's shape, without these words. The words only give
//! a move's direction, the order of named pegs, and the meaning of lines that
//! are not moves.

use std::sync::LazyLock;

use TokenKind::*;
use rustc_hash::FxHashMap;

/// Defines the enum [`TokenKind`], and the table of the words of each kind.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident: $words:literal,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum TokenKind {
            Number(u64),
            Letter(char),
            /// One of the names that `--pegs` gave.
            Given(u8),
            Mark(char),
            Arrow,
            BackArrow,
            /// Any word that is not in the table.
            #[default]
            Word,
            $($(#[$doc])* $kind,)*
        }
        const WORDS: &[(TokenKind, &str)] = &[$(($kind, $words),)*];
    };
}

// In these lists, `_` stands for a space inside a phrase.
kinds! {
    Off: "from frm off",
    Onto: "to onto into on towards toward",
    Via: "using via through",
    /// Korean puts these three after the peg, and not before it.
    OffAfter: "에서 에서부터 부터 로부터 으로부터 에_있는 에있는 에_있던",
    OntoAfter: "로 으로 까지 에",
    ViaAfter: "거쳐 이용 통해 사용",
    DiskWord: "disk disc ring plate piece block size 원판 원반 디스크 고리 접시 판 링",
    PegWord: "peg rod pole post pillar torre pino poste turm 기둥 막대 막대기 장대 말뚝 축 봉 폴 위치",
    TowerWord: "tower towers stack 탑 타워",
    MoveWord: "move moved moving 이동",
    Disks: "disks discs rings plates pieces blocks height 원판_수 원판수 원반_수 원반수 개수 갯수 높이 층수 의_수",
    /// Korean's word for counting things.
    Pieces: "개 층",
    Moves: "moves steps movements 회 횟수 회수",
    Total: "total count cnt 총 합계",
    /// A number beside one of these is not a disk.
    Measure: "step line turn iteration depth level time ms us ns 단계 순서 깊이 초",
    /// A number near one of these is a limit or an expectation, and not a fact about this run.
    Bound: "min minimum minimal max maximum most least optimal fewest expected should limit best theoretical \
        than between example default remaining 최소 최대 최적 이하 이상 예상 남은",
    Prompt: "enter input type many please choose select 입력 몇",
    Title: "solving solved solution all done finished complete completed successfully task objective problem \
        puzzle 모든 모두 완료 문제",
    Trace: "hanoi solve debug trace call calling called entering leaving exit return returning recursion \
        recursive recurse 하노이 호출 재귀 디버그",
    Crash: "error exception traceback fault panicked panic overflow overflowed dumped aborted killed \
        terminate code halted abort free smashing deep",
    Nothing: "none null nil nan undefined",
    Filler: "the top number num no nr of is was are id made taken used needed required 번 번째 번_째 번호 으",
    Particle: "을 를 은 는 이 가 의",
    Left: "left first leftmost 왼쪽 좌측 첫_번째 첫번째 첫째",
    Middle: "middle mid center centre ctr second 가운데 중간 중앙 두_번째 두번째 둘째",
    Right: "right third rightmost 오른쪽 우측 세_번째 세번째 셋째",
    Source: "source src start origin orig begin beg initial init origen origem origine \
        출발 출발지 시작 시작점",
    Aux: "auxiliary auxillary auxilary aux spare temp tmp temporary helper help buffer buf \
        intermediate inter extra other auxiliar auxiliaire 보조 임시 경유 경유지",
    Dest: "destination dest dst des target tgt goal end final finish destino \
        도착 도착지 목표 목적 목적지 끝",
}

/// A hash of a word that ignores letter case.
pub fn spelling(word: &[u8]) -> u32 {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    word.iter().map(u8::to_ascii_lowercase).fold(0, mix)
}

pub fn look_up(word: &[u8]) -> Option<TokenKind> {
    static KINDS: LazyLock<FxHashMap<u32, TokenKind>> = LazyLock::new(|| {
        let entries = WORDS
            .iter()
            .flat_map(|&(kind, words)| words.split(' ').map(move |word| (word, kind)));
        entries
            .map(|(word, kind)| (spelling(word.replace('_', " ").as_bytes()), kind))
            .collect()
    });
    KINDS.get(&spelling(word)).copied()
}

impl TokenKind {
    /// The sort of value that this is: number, letter, given name or named peg.
    /// A value is a token that may change from move to move. `None` for any
    /// other token.
    pub fn sort(self) -> Option<TokenKind> {
        match self {
            Number(_) => Some(Number(0)),
            Letter(_) => Some(Letter('a')),
            Given(_) => Some(Given(0)),
            Left | Middle | Right | Source | Aux | Dest => Some(Left),
            _ => None,
        }
    }

    pub fn is_value(self) -> bool {
        self.sort().is_some()
    }

    pub fn is_name(self) -> bool {
        self.sort() == Some(Left)
    }

    pub fn is_punctuation(self) -> bool {
        matches!(self, Mark(_) | Arrow | BackArrow)
    }

    /// Whether this is neither a word nor an arrow.
    pub fn is_bare(self) -> bool {
        self.is_value() || matches!(self, Mark(_))
    }

    pub fn is_word(self) -> bool {
        !self.is_value() && !self.is_punctuation()
    }

    pub fn number(self) -> Option<u64> {
        if let Number(number) = self {
            Some(number)
        } else {
            None
        }
    }
}
