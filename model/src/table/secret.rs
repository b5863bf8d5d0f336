//! Table ids and the secrets that guard seats.
//!
//! Each step of `cookie -> resume link -> invite link -> stored key` is a one-way hash. A browser
//! can therefore show its links again, storage holds nothing usable, and an invite cannot be
//! turned into its host's resume link.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};

use crate::{Role, UnknownWord};

/// 128 bits, written in hex because chat apps cut or restyle links at `-` and `_`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Bits(pub(super) [u8; 16]);

impl Bits {
    pub(super) fn derive(self, purpose: &str, context: &[u8]) -> Self {
        let hash = Sha256::new().chain_update(self.0).chain_update(purpose).chain_update(context);
        let hash = hash.finalize();
        Self(std::array::from_fn(|i| hash[i]))
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl fmt::Debug for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<secret>")
    }
}

impl FromStr for Bits {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        match u128::from_str_radix(text, 16) {
            Ok(bits) if text.len() == 32 => Ok(Self(bits.to_be_bytes())),
            _ => Err(UnknownWord),
        }
    }
}

/// Names a table, and is all that a spectator needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct TableId(pub(super) Bits);

impl TableId {
    pub fn random() -> Self {
        Self(Bits(rand::random()))
    }

    /// Tells tables apart, to someone who must not be able to watch them.
    pub fn fingerprint(self) -> String {
        self.0.derive("fingerprint", &[]).to_string()
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TableId {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        text.parse().map(Self)
    }
}

/// The secret in one browser's cookie, to which all of its seats belong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Browser(pub(super) Bits);

impl Browser {
    pub fn random() -> Self {
        Self(Bits(rand::random()))
    }

    pub fn cookie(self) -> String {
        self.0.to_string()
    }

    /// What storage files this browser's tables under.
    pub fn fingerprint(self) -> String {
        self.0.derive("fingerprint", &[]).to_string()
    }

    /// The id of the table at which this browser would carry on from one move of another.
    pub(super) fn successor(self, table: TableId, role: Role, counter: u32) -> TableId {
        TableId(self.0.derive(&format!("carried {role} {counter}."), &table.0.0))
    }

    /// Each time that the seat's links are cancelled, it gets another.
    pub(super) fn resume_link(self, table: TableId, role: Role, cancellations: u32) -> Link {
        let purpose = match cancellations {
            0 => role.to_string(),
            _ => format!("{role} {cancellations}."),
        };
        Link { table, secret: self.0.derive(&purpose, &table.0.0) }
    }
}

impl FromStr for Browser {
    type Err = UnknownWord;

    fn from_str(cookie: &str) -> Result<Self, UnknownWord> {
        cookie.parse().map(Self)
    }
}

/// The token of an invite or resume link: its table, then its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub table: TableId,
    secret: Bits,
}

impl Link {
    /// Tells links apart, and opens nothing.
    pub fn fingerprint(self) -> u32 {
        u128::from_be_bytes(self.secret.derive("fingerprint", &[]).0) as u32
    }

    pub(super) fn invite(self) -> Self {
        Self { secret: self.secret.derive("invite", &[]), ..self }
    }

    /// The stored key that this opens when offered as an invite.
    pub(super) fn key_as_invite(self) -> Bits {
        self.secret.derive("key", &[])
    }

    /// The stored key that this opens when offered as a resume link.
    pub(super) fn key_as_resume(self) -> Bits {
        self.invite().key_as_invite()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.table, self.secret)
    }
}

impl FromStr for Link {
    type Err = UnknownWord;

    fn from_str(token: &str) -> Result<Self, UnknownWord> {
        let (table, secret) = token.split_at_checked(32).ok_or(UnknownWord)?;
        Ok(Self { table: table.parse()?, secret: secret.parse()? })
    }
}
