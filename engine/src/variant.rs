//! The rules that decide what a move does.

use crate::RulesError;

/// What happens when the last seed lands in an empty pit of the mover's row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Capture {
    /// It is banked with the facing seeds, if there are any.
    #[default]
    Standard,
    /// It is banked even when the facing pit is empty.
    Empty,
    /// Nothing.
    Off,
}

impl Capture {
    pub const ALL: [Capture; 3] = [Capture::Standard, Capture::Empty, Capture::Off];

    pub const fn name(self) -> &'static str {
        ["standard", "empty", "off"][self as usize]
    }
}

/// What happens when the last seed lands in a pit that already held seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SowingRule {
    /// The move is over.
    #[default]
    Single,
    /// That whole pit is lifted and sown on.
    Avalanche,
}

impl SowingRule {
    pub const ALL: [SowingRule; 2] = [SowingRule::Single, SowingRule::Avalanche];

    pub const fn name(self) -> &'static str {
        ["single", "avalanche"][self as usize]
    }
}

/// A sowing rule and a capture rule that go together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    #[default]
    Standard,
    EmptyCapture,
    NoCapture,
    Avalanche,
}

impl Variant {
    pub const ALL: [Variant; 4] =
        [Variant::Standard, Variant::EmptyCapture, Variant::NoCapture, Variant::Avalanche];

    /// With no capture rule given, each sowing has its usual one.
    pub fn new(sowing: SowingRule, capture: Option<Capture>) -> Result<Variant, RulesError> {
        match (sowing, capture) {
            (SowingRule::Single, None | Some(Capture::Standard)) => Ok(Variant::Standard),
            (SowingRule::Single, Some(Capture::Empty)) => Ok(Variant::EmptyCapture),
            (SowingRule::Single, Some(Capture::Off)) => Ok(Variant::NoCapture),
            (SowingRule::Avalanche, None | Some(Capture::Off)) => Ok(Variant::Avalanche),
            (SowingRule::Avalanche, Some(_)) => Err(RulesError::AvalancheCaptures),
        }
    }

    pub const fn sowing(self) -> SowingRule {
        match self {
            Variant::Avalanche => SowingRule::Avalanche,
            _ => SowingRule::Single,
        }
    }

    pub const fn capture(self) -> Capture {
        match self {
            Variant::Standard => Capture::Standard,
            Variant::EmptyCapture => Capture::Empty,
            Variant::NoCapture | Variant::Avalanche => Capture::Off,
        }
    }

    /// Its capture rule's name, or `avalanche`.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Avalanche => self.sowing().name(),
            _ => self.capture().name(),
        }
    }

    /// The width of [`Variant::key`].
    pub(crate) const KEY_BITS: u32 = 2;

    /// The variant's part of a search or book key. One that does not fit stops the build, since it
    /// would spill into the board's bits and give wrong values.
    #[inline(always)]
    pub(crate) const fn key(self) -> u64 {
        const fn checked(variant: Variant) -> u64 {
            assert!((variant as u64) < 1 << Variant::KEY_BITS, "widen Variant::KEY_BITS");
            variant as u64
        }
        match self {
            Variant::Standard => const { checked(Variant::Standard) },
            Variant::EmptyCapture => const { checked(Variant::EmptyCapture) },
            Variant::NoCapture => const { checked(Variant::NoCapture) },
            Variant::Avalanche => const { checked(Variant::Avalanche) },
        }
    }
}
