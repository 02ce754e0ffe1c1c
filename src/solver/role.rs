//! What each parameter of the recursive function is for, and the names that
//! suggest it.

/// What a peg is used for in one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PegRole {
    Source,
    Dest,
    Aux,
}

impl PegRole {
    pub const ALL: [PegRole; 3] = [PegRole::Source, PegRole::Dest, PegRole::Aux];
}

/// What a parameter of the recursive function is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Count,
    Peg(PegRole),
}

/// Each role with the names that textbooks give it. The first name is the one
/// shown by default.
const ROLES: [(Role, &str); 4] = [
    (
        Role::Count,
        "n k num number count height size level disk disks disc discs ndisks rings 개수 원판",
    ),
    (
        Role::Peg(PegRole::Source),
        "source src s from frm fr start begin origin orig init initial 출발 시작",
    ),
    (
        Role::Peg(PegRole::Dest),
        "dest destination dst des d to target tgt goal end finish final 도착 목표",
    ),
    (
        Role::Peg(PegRole::Aux),
        "aux auxiliary auxilliary auxillary via by using use with through spare temp tmp temporary helper help \
         mid middle other extra buffer inter intermediate work sub 보조 경유",
    ),
];

const WORDS_FOR_A_PEG: [&str; 7] = ["peg", "rod", "pole", "post", "tower", "stack", "pos"];

impl Role {
    pub const ALL: [Role; 4] = [
        Role::Count,
        Role::Peg(PegRole::Source),
        Role::Peg(PegRole::Dest),
        Role::Peg(PegRole::Aux),
    ];

    pub fn usual_name(self) -> &'static str {
        ROLES
            .iter()
            .find(|(role, _)| *role == self)
            .and_then(|(_, names)| names.split(' ').next())
            .unwrap_or("")
    }

    /// The role that a parameter's name suggests. `from`, `from_rod`, `fromPeg`
    /// and `frompeg` are all the source.
    pub fn named(name: &str) -> Option<Role> {
        let mut spaced = String::new();
        for letter in name.chars() {
            if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push('_');
            }
            spaced.push(letter);
        }
        let role_of = |word: &str| {
            let word = WORDS_FOR_A_PEG
                .iter()
                .find_map(|peg| word.strip_suffix(peg))
                .unwrap_or(word);
            ROLES
                .iter()
                .find(|(_, names)| names.split_whitespace().any(|name| name == word))
                .map(|&(role, _)| role)
        };
        let roles: Vec<Role> = spaced
            .to_lowercase()
            .split('_')
            .filter_map(role_of)
            .collect();
        roles
            .first()
            .copied()
            .filter(|first| roles.iter().all(|role| role == first))
    }
}
