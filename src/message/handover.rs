//! Why a substitute, or a place in the next game, is refused.

use std::fmt;

#[derive(Clone)]
pub enum HandoverProblem {
    NotASubstitute,
    NotASuccessor,
    NotOneGame,
    NoPins,
    /// With the latest that it can be.
    NoSuchFrame(u8),
}

impl fmt::Display for HandoverProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotASubstitute => write!(
                f,
                "A substitute goes at the end of the line, as in = 167 sub Sue from frame 7. A name \
                 with a figure or an initial in it needs quotes."
            ),
            Self::NotASuccessor => write!(
                f,
                "Say what takes her place: next game blind, next game vacant, next game nobody \
                 or next game sub Sue."
            ),
            Self::NotOneGame => write!(
                f,
                "This is said of one game, so give that game a line of its own."
            ),
            Self::NoPins => write!(
                f,
                "She has no pins in this game, so give the substitute a line of her own."
            ),
            Self::NoSuchFrame(latest) => write!(
                f,
                "Give the frame in which the substitute came in, from 1 to {latest}."
            ),
        }
    }
}
