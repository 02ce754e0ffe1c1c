//! A recursive function's name, and its parameters with their roles.

use super::{Deed, Job};

/// What a peg is to one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegRole {
    Source,
    Dest,
    Aux,
}

impl PegRole {
    pub const ALL: [PegRole; 3] = [PegRole::Source, PegRole::Dest, PegRole::Aux];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Count,
    Peg(PegRole),
}

/// Each role with its usual names, of which the first is ours.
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
/// Longer names would leave no room for the code.
pub const LONGEST_NAME: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    /// Unknown for some parameters of a student's function.
    pub role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// How a function with only two pegs writes the third.
    pub spare: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SignatureError {
    NotACall,
    ParameterCount(usize),
    BadName(String),
    UnknownRole(String),
    /// Two names are the same, or have the same role.
    Clash(String, String),
}

impl Role {
    pub fn usual_name(self) -> &'static str {
        ROLES
            .iter()
            .find(|(role, _)| *role == self)
            .and_then(|(_, names)| names.split(' ').next())
            .unwrap_or("")
    }

    /// `from`, `from_rod`, `fromPeg` and `frompeg` are all the source.
    pub fn named(name: &str) -> Option<Role> {
        let mut spaced = String::new();
        for letter in name.chars() {
            spaced.extend(
                (letter.is_uppercase() && spaced.ends_with(char::is_lowercase)).then_some('_'),
            );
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

impl Default for Signature {
    fn default() -> Signature {
        let parameters = ROLES.map(|(role, _)| Parameter {
            name: role.usual_name().to_owned(),
            role: Some(role),
        });
        Signature::new("hanoi".to_owned(), parameters.into())
    }
}

impl Signature {
    pub fn new(name: String, parameters: Vec<Parameter>) -> Signature {
        Signature {
            name,
            parameters,
            spare: None,
        }
    }

    /// Reads `towers(n, from, via, to)` or `f(k=n, x=source, y=aux, z=dest)`. Types are passed
    /// over, so a book's first line can be copied as it is.
    pub fn parse(text: &str) -> Result<Signature, SignatureError> {
        let (head, rest) = text.split_once('(').ok_or(SignatureError::NotACall)?;
        let (list, _) = rest.split_once(')').ok_or(SignatureError::NotACall)?;
        let name = last_name(head)?;
        let declarations: Vec<&str> = list
            .split(',')
            .filter(|part| !part.trim().is_empty())
            .collect();
        if declarations.len() != ROLES.len() {
            return Err(SignatureError::ParameterCount(declarations.len()));
        }
        let mut parameters: Vec<Parameter> = Vec::new();
        for declaration in declarations {
            let (declared, role) = declaration
                .split_once('=')
                .map_or((declaration, None), |(name, role)| {
                    (name, Some(role.trim()))
                });
            let own = last_name(declared.split(':').next().unwrap_or_default())?;
            let role = role.unwrap_or(&own);
            let role = Some(
                Role::named(role).ok_or_else(|| SignatureError::UnknownRole(role.to_owned()))?,
            );
            let twin = parameters
                .iter()
                .find(|other| other.role == role || other.name == own);
            if let Some(twin) = twin
                .map(|twin| &twin.name)
                .or((own == name).then_some(&name))
            {
                return Err(SignatureError::Clash(twin.clone(), own));
            }
            parameters.push(Parameter { name: own, role });
        }
        Ok(Signature::new(name, parameters))
    }

    pub fn roles(&self) -> impl Iterator<Item = Role> {
        self.parameters
            .iter()
            .filter_map(|parameter| parameter.role)
    }

    pub fn name_of(&self, role: Role) -> &str {
        let parameter = self
            .parameters
            .iter()
            .find(|parameter| parameter.role == Some(role));
        let spare = self
            .spare
            .as_deref()
            .filter(|_| role == Role::Peg(PegRole::Aux));
        parameter.map_or(spare.unwrap_or(role.usual_name()), |parameter| {
            &parameter.name
        })
    }

    pub fn count(&self) -> &str {
        self.name_of(Role::Count)
    }

    pub fn peg(&self, role: PegRole) -> &str {
        self.name_of(Role::Peg(role))
    }

    /// `hanoi(n, source, dest, aux)`
    pub fn heading(&self) -> String {
        self.call(|role| self.name_of(role).to_owned())
    }

    pub fn call_for(&self, job: impl Into<Job>) -> String {
        let job: Job = job.into();
        self.call(|role| job.value(role).to_string())
    }

    /// `hanoi(n - 1, source, aux, dest)`
    pub fn call_of(&self, deed: Deed) -> String {
        self.call(|role| deed.argument(role, self))
    }

    /// `hanoi(3, A, C, B)`, in this function's name and order.
    pub fn call(&self, mut argument: impl FnMut(Role) -> String) -> String {
        let arguments = self.parameters.iter().map(|parameter| {
            parameter
                .role
                .map_or_else(|| parameter.name.clone(), &mut argument)
        });
        format!(
            "{}({})",
            self.name,
            arguments.collect::<Vec<String>>().join(", ")
        )
    }
}

/// The name in a declaration such as `static void towers` or `char *from`.
fn last_name(declaration: &str) -> Result<String, SignatureError> {
    let name = declaration
        .trim_end()
        .rsplit([' ', '*', '&'])
        .next()
        .unwrap_or_default();
    let is_letter = |letter: char| {
        letter.is_ascii_alphabetic() || letter == '_' || ('가'..='힣').contains(&letter)
    };
    let is_name = name.starts_with(is_letter)
        && name
            .chars()
            .all(|letter| is_letter(letter) || letter.is_ascii_digit());
    match name.chars().count() {
        0 => Err(SignatureError::NotACall),
        ..=LONGEST_NAME if is_name => Ok(name.to_owned()),
        _ => Err(SignatureError::BadName(name.to_owned())),
    }
}
