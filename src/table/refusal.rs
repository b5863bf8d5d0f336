//! Why a table said no, in words for the person who asked.

use kalah_engine::IllegalMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("That move is not allowed: {0}.")]
    Illegal(#[from] IllegalMove),
    #[error("That came too late: the board has changed since.")]
    Late,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("The game starts when the other seat is taken.")]
    Waiting,
    #[error("This game is over.")]
    GameOver,
    #[error("Finish this game before a rematch.")]
    StillPlaying,
    #[error("You have no move to take back.")]
    NothingToTakeBack,
    #[error("The CPU does not agree to draws.")]
    CpuPlaysOn,
    #[error("That offer is no longer open.")]
    OfferGone,
    #[error("Only the other player can accept your offer.")]
    OwnOffer,
    #[error("Someone has already taken this seat.")]
    SeatTaken,
    #[error("This browser does not hold that seat.")]
    NotYourSeat,
    #[error("This link does not fit its table. Check that all of it was copied.")]
    WrongLink,
}
