//! Why an address or a pasted game cannot be read.

use kalah_engine::{
    IllegalMove, MoveFault, MovesError, Place, Position, PositionError, RulesError, WordError,
};
use kalah_model::address::{AddressError, Fault};

use super::t;

pub(crate) fn address(error: AddressError) -> String {
    t!(bad_link, reason = reason(error))
}

#[cfg(feature = "ssr")]
pub(crate) fn option(error: AddressError) -> String {
    t!(bad_option, reason = reason(error))
}

#[cfg(any(feature = "ssr", feature = "study"))]
pub(crate) fn pasted(error: kalah_model::game_text::TextError) -> String {
    use kalah_model::game_text::TextError;
    match error {
        TextError::NoGame => t!(paste_empty),
        TextError::TooLong => t!(paste_too_long),
        TextError::OtherLink => t!(paste_not_a_game),
        TextError::SecondGame { line } => t!(paste_repeat, line = line),
        TextError::Unclear { word, line } => {
            t!(paste_unclear, word = super::isolated(&word), line = line)
        }
        TextError::Fault(AddressError { fault: Fault::Moves(error), .. }) => {
            let MovesError { number, line, column, fault } = error;
            t!(
                paste_move_fault,
                number = number,
                line = line,
                column = column,
                reason = move_fault(fault)
            )
        }
        TextError::Fault(error) => t!(paste_fault, reason = reason(error)),
    }
}

fn reason(AddressError { parameter, fault }: AddressError) -> String {
    match fault {
        Fault::Word(WordError::Side) => t!(bad_side),
        Fault::Word(WordError::Capture) => t!(bad_capture),
        Fault::Word(WordError::Sowing) => t!(bad_sowing),
        Fault::Word(WordError::Deal) => t!(bad_deal),
        Fault::Word(WordError::HeadStart) => t!(bad_head),
        Fault::Rules(RulesError::AvalancheCaptures) => t!(avalanche_captures),
        Fault::Rules(RulesError::NoFairStart) => t!(no_fair_start),
        Fault::Clock => t!(bad_clock),
        Fault::AlreadyStarted => t!(already_started, parameter = parameter),
        Fault::Word(WordError::Seeds) => t!(bad_seeds),
        Fault::Word(WordError::Level) => t!(bad_level),
        Fault::Word(WordError::Difficulty) => t!(bad_grade),
        Fault::Word(WordError::Motif) => t!(bad_theme),
        Fault::Word(_) | Fault::Number => t!(bad_number, parameter = parameter),
        Fault::Position(error) => position(error),
        Fault::Moves(error) => {
            t!(bad_move, number = error.number, reason = move_fault(error.fault))
        }
    }
}

pub(crate) fn illegal(illegal: IllegalMove) -> String {
    match illegal {
        IllegalMove::GameOver => t!(illegal_game_over),
        IllegalMove::OutOfTurn(pit) => t!(illegal_out_of_turn, pit = pit, side = pit.side()),
        IllegalMove::EmptyPit(pit) => t!(illegal_empty, pit = pit),
    }
}

pub(crate) fn position(error: PositionError) -> String {
    match error {
        PositionError::Shape => t!(position_shape),
        PositionError::Row(side) => t!(position_row, side = side),
        PositionError::Count(Place::Pit(pit)) => t!(position_count, place = pit),
        PositionError::Count(store) => t!(position_count, place = super::game::place(store)),
        PositionError::Turn => t!(position_turn),
        PositionError::TooManySeeds => {
            t!(position_too_many, most = Position::MAX_IN_PLAY, all = Position::MAX_SEEDS)
        }
        PositionError::EmptyRow(side) => t!(position_empty_row, side = side),
        PositionError::NotSwept => t!(position_not_swept),
    }
}

fn move_fault(fault: MoveFault) -> String {
    match fault {
        MoveFault::Stray(c) if c.is_control() => t!(move_control_code),
        MoveFault::Stray(c) => t!(move_stray, character = c),
        MoveFault::NoNumber(side) => t!(move_no_number, letter = side),
        MoveFault::NoSuchPit(number) => t!(move_no_such_pit, number = number),
        MoveFault::Illegal(cause) => illegal(cause),
        MoveFault::MaybeNumber => t!(move_maybe_number),
        MoveFault::MaybeScore => t!(move_maybe_score),
    }
}
