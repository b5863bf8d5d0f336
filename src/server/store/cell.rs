//! A parameter or a column. The schema has only text and integers.

use kalah_model::Time;

#[derive(Clone)]
pub(in crate::server) enum Cell {
    Text(String),
    Number(i64),
}

pub(in crate::server) type Row = Vec<Cell>;

impl From<Time> for Cell {
    fn from(time: Time) -> Self {
        Self::Number(time.0 as i64)
    }
}

impl Cell {
    pub(in crate::server) fn text(value: impl ToString) -> Self {
        Self::Text(value.to_string())
    }

    /// Empty if a damaged row holds anything else.
    pub(in crate::server) fn as_text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Number(_) => "",
        }
    }

    pub(super) fn as_time(&self) -> Time {
        Time(self.as_number().try_into().unwrap_or_default())
    }

    /// 0 if a damaged row holds anything else.
    pub(super) fn as_number(&self) -> i64 {
        match *self {
            Self::Text(_) => 0,
            Self::Number(number) => number,
        }
    }
}
