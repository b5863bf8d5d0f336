//! A parameter or a column. The schema has only text and integers.

#[derive(Clone)]
pub(in crate::server) enum Cell {
    Text(String),
    Number(i64),
}

pub(in crate::server) type Row = Vec<Cell>;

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

    /// 0 if a damaged row holds anything else.
    pub(super) fn as_number(&self) -> i64 {
        match *self {
            Self::Text(_) => 0,
            Self::Number(number) => number,
        }
    }
}
