//! How a numbered clue stands against the player's entries.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClueStatus {
    Open,
    Met,
    TooMany,
    /// Too few places are left for it to be met.
    TooFew,
}
