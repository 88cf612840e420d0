//! The hint or the check on show, in words, at its present stage.

use base::words::counted;
use engine::{Check, Hint, TargetId, Text, text};
use paint::Theme;
use session::{Command, Session, Shortcut, Stage};

use super::actions::{Action, keys_of};
use super::card::Item;

/// The board shows them all.
const MOST_NAMED: usize = 6;

fn listed(names: &[TargetId]) -> Text {
    match names {
        [others @ .., last] if (1..MOST_NAMED).contains(&others.len()) => {
            text!("{} and {last}", Text::join(others, ", "))
        }
        _ if names.len() <= MOST_NAMED => Text::join(names, ""),
        _ => text!("{} and {} more", Text::join(&names[..MOST_NAMED - 1], ", "), names.len() + 1 - MOST_NAMED),
    }
}

fn of_hint(hint: &Hint, stage: Stage, theme: &Theme) -> Item {
    let heading = match hint.technique.split_at_checked(1) {
        Some((first, rest)) => format!("Hint · {}{rest}", first.to_uppercase()),
        None => "Hint".to_owned(),
    };
    let text = match stage {
        // The workshops' own names for their parts are for programs.
        Stage::Brief if hint.focus.iter().any(|name| matches!(name, TargetId::Word(_))) => {
            "Look at what is ringed.".into()
        }
        Stage::Brief => text!("Look at {}.", listed(&hint.focus)),
        _ if hint.supposition.len() > 1 => text!("{} The board numbers these steps, from the guess on.", hint.text),
        _ => hint.text.clone(),
    };
    Item::new(heading, text, theme.hint)
}

fn of_check(Check { mistakes, remark, way_back }: &Check, stage: Stage, theme: &Theme) -> Item {
    let remarked = |words: Text| if remark.is_empty() { words } else { text!("{words} {remark}") };
    if mistakes.is_empty() {
        let words = if remark.is_empty() { "Nothing disagrees with the solution." } else { remark };
        let heading = if remark.is_empty() { "✓ All right so far" } else { "✓ No mistake found" };
        return Item::new(heading, Text::from(words), theme.success);
    }
    let (verb, them) = if mistakes.len() == 1 { ("is", "it") } else { ("are", "them") };
    let (words, label) = match (stage, way_back) {
        (Stage::Brief, _) => (text!("Not all is right so far."), Some(format!("Show {them}"))),
        (_, None) => (text!("{} {verb} wrong.", listed(mistakes)), None),
        (_, Some(way)) => {
            let moves = counted(way.undos, "move");
            (text!("{} {verb} wrong. All was right {moves} ago.", listed(mistakes)), Some(format!("Go back {moves}")))
        }
    };
    let action = Action::Run(Command::Check { back: stage == Stage::Full });
    let button = label.map(|label| (format!("{label} ({})", keys_of(Shortcut::Check)), action));
    Item { button, ..Item::new(counted(mistakes.len(), "mistake"), remarked(words), theme.error) }
}

fn of_prospects(Check { mistakes, way_back, .. }: &Check, theme: &Theme) -> Item {
    if mistakes.is_empty() {
        return Item::new("✓ All right so far", text!("You can still win from here."), theme.success);
    }
    let Some(moves) = way_back.map(|way| counted(way.undos, "move")) else {
        return Item::new("No way to win", text!("None was found from the start either."), theme.error);
    };
    let label = format!("Go back {moves} ({})", keys_of(Shortcut::Check));
    let item = Item::new("No way to win", text!("You could still win {moves} ago."), theme.error);
    Item { button: Some((label, Action::Run(Command::Check { back: true }))), ..item }
}

pub fn advice(session: &Session) -> Option<Item> {
    let (messages, theme) = (&session.messages, session.viewport.theme());
    let hint = messages.shown_hint().map(|(hint, stage)| of_hint(hint, stage, theme));
    let verdict = |(check, stage): (&Check, _)| {
        let is_of_prospects = session.checks_prospects() && check.remark.is_empty();
        if is_of_prospects { of_prospects(check, theme) } else { of_check(check, stage, theme) }
    };
    let item = hint.or_else(|| messages.shown_check().filter(|_| !session.games.is_solved()).map(verdict))?;
    Some(Item { is_advice: true, ..item })
}
