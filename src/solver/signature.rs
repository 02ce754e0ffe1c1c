//! A recursive function's name, and its parameters with their roles.

use super::role::{PegRole, Role};
use super::{Job, StatementKind};

/// Longer names would leave no room for the code.
pub const MAX_NAME_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    /// `None` for a parameter of a student's function that is neither the count
    /// nor a peg.
    pub role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// The expression for the third peg in a function that takes only two, such
    /// as `6 - a - b`.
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

impl Default for Signature {
    fn default() -> Signature {
        let parameters = Role::ALL.map(|role| Parameter {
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

    /// Reads `towers(n, from, via, to)` or `f(k=n, x=source, y=aux, z=dest)`.
    /// Types are ignored, so a book's first line can be copied as it is.
    pub fn parse(text: &str) -> Result<Signature, SignatureError> {
        let (head, rest) = text.split_once('(').ok_or(SignatureError::NotACall)?;
        let (list, _) = rest.split_once(')').ok_or(SignatureError::NotACall)?;
        let name = last_name(head)?;
        let declarations: Vec<&str> = list
            .split(',')
            .filter(|part| !part.trim().is_empty())
            .collect();
        if declarations.len() != Role::ALL.len() {
            return Err(SignatureError::ParameterCount(declarations.len()));
        }
        let mut parameters: Vec<Parameter> = Vec::new();
        for declaration in declarations {
            let parameter = Parameter::parse(declaration)?;
            let clash = parameters
                .iter()
                .find(|other| other.role == parameter.role || other.name == parameter.name);
            if let Some(other) = clash {
                return Err(SignatureError::Clash(other.name.clone(), parameter.name));
            }
            if parameter.name == name {
                return Err(SignatureError::Clash(name, parameter.name));
            }
            parameters.push(parameter);
        }
        Ok(Signature::new(name, parameters))
    }

    pub fn roles(&self) -> impl Iterator<Item = Role> {
        self.parameters
            .iter()
            .filter_map(|parameter| parameter.role)
    }

    pub fn name_of(&self, role: Role) -> &str {
        if let Some(parameter) = self
            .parameters
            .iter()
            .find(|parameter| parameter.role == Some(role))
        {
            return &parameter.name;
        }
        match &self.spare {
            Some(spare) if role == Role::Peg(PegRole::Aux) => spare,
            _ => role.usual_name(),
        }
    }

    pub fn count(&self) -> &str {
        self.name_of(Role::Count)
    }

    pub fn peg(&self, role: PegRole) -> &str {
        self.name_of(Role::Peg(role))
    }

    /// The function's name and parameters: `hanoi(n, source, dest, aux)`.
    pub fn heading(&self) -> String {
        self.call(|role| self.name_of(role).to_owned())
    }

    /// A call with its values: `hanoi(3, A, C, B)`.
    pub fn call_for(&self, job: impl Into<Job>) -> String {
        let job: Job = job.into();
        self.call(|role| job.value(role).to_string())
    }

    /// A recursive call as it is written: `hanoi(n - 1, source, aux, dest)`.
    pub fn call_of(&self, kind: StatementKind) -> String {
        self.call(|role| kind.argument(role, self))
    }

    /// The text of a call, with this function's name and parameter order.
    /// `argument` gives each role's text.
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
        ..=MAX_NAME_LENGTH if is_name => Ok(name.to_owned()),
        _ => Err(SignatureError::BadName(name.to_owned())),
    }
}

impl Parameter {
    /// Reads `from`, `char *from`, `from: str` or `x=source`.
    fn parse(declaration: &str) -> Result<Parameter, SignatureError> {
        let (declared, stated_role) = match declaration.split_once('=') {
            Some((declared, role)) => (declared, Some(role.trim())),
            None => (declaration, None),
        };
        let name = last_name(declared.split(':').next().unwrap_or_default())?;
        let role_name = stated_role.unwrap_or(&name);
        let Some(role) = Role::named(role_name) else {
            return Err(SignatureError::UnknownRole(role_name.to_owned()));
        };
        Ok(Parameter {
            name,
            role: Some(role),
        })
    }
}
