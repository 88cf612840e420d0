//! The parts of a game's man page that come from its `About`. Each lies between two comments; the rest is by hand.

use base::config::{Kind, Setting};
use engine::About;
use parlour::cli::is_negatable;

use super::roff::{escaped, prose, sentence};

/// The comments round a generated part.
fn marks(part: &str) -> [String; 2] {
    ["begin", "end"].map(|side| format!(".\\\" {side} generated {part}\n"))
}

fn goal(about: &About) -> String {
    about.goal.split("\n\n").map(prose).collect::<Vec<_>>().join(".PP\n")
}

fn controls(about: &About) -> String {
    let item = |(keys, effect): &(&str, &str)| format!(".TP\n.B {}\n{}", escaped(keys), prose(&sentence(effect)));
    about.controls.iter().map(item).collect()
}

fn option(setting: &Setting) -> String {
    let prefixes: &[&str] = if is_negatable(setting) { &["", "no"] } else { &[""] };
    let names: Vec<String> =
        setting.spellings().flat_map(|name| prefixes.iter().map(move |prefix| format!("\\-{prefix}{name}"))).collect();
    let (value, range) = match setting.kind {
        Kind::Flag => ("", String::new()),
        Kind::Number(least, most) => ("n", format!(", from {least} to {most}")),
        Kind::Text(word) => (word, String::new()),
        Kind::Colour => ("colour", String::new()),
        Kind::Choice(choices) => ("name", format!(": {}", choices.join(" or "))),
        Kind::Geometry => ("geometry", String::new()),
    };
    let value = if value.is_empty() { String::new() } else { format!(" \" \\fI{}\\fP\"", value.to_lowercase()) };
    let default = match (setting.kind, setting.default) {
        (_, "") => String::new(),
        (Kind::Flag, on) => format!("{} by default.", if on == "true" { "On" } else { "Off" }),
        (_, default) => format!("The default is {default}."),
    };
    let help = sentence(&format!("{}{range}", setting.help));
    format!(".TP\n.BR {}{value}\n{}", names.join(" \", \" "), prose(&format!("{help} {default}")))
}

fn options(about: &About) -> String {
    let common = "the options common to all games, which\n.BR parlour (6)\ndescribes.\n";
    if about.settings.is_empty() {
        return format!("{} has only {common}", escaped(about.title));
    }
    let own: String = about.settings.iter().map(option).collect();
    format!("These are in addition to {common}Each is also a resource.\n{own}")
}

/// A new game's page, with its generated parts still empty. It takes the date of `parlour.6`.
pub fn blank(about: &About) -> String {
    let date = include_str!("../../../man/parlour.6").split(' ').nth(3).unwrap();
    let [goal, controls, options] = ["goal", "controls", "options"].map(|part| marks(part).concat());
    let (name, heading, summary) = (about.name, about.name.to_uppercase(), escaped(about.summary));
    format!(
        ".TH PARLOUR-{heading} 6 {date} Parlour \"Games Manual\"\n\
         .SH NAME\nparlour-{name} \\- {summary}\n\
         .SH SYNOPSIS\n.B parlour {name}\n.RI [ options ]\n.RI [ params \" | \" id \" | \" file ]\n\
         .SH DESCRIPTION\n{goal}.SH CONTROLS\n{controls}.SH OPTIONS\n{options}.SH SEE ALSO\n.BR parlour (6)\n"
    )
}

pub fn update(page: &str, about: &About) -> Result<String, String> {
    let parts = [("goal", goal(about)), ("controls", controls(about)), ("options", options(about))];
    parts.into_iter().try_fold(page.to_owned(), |page, (part, text)| {
        let [begin, end] = marks(part);
        let lacks = |mark: &str| format!("it lacks the line {}", mark.trim_end());
        let (before, rest) = page.split_once(&begin).ok_or_else(|| lacks(&begin))?;
        let (_, after) = rest.split_once(&end).ok_or_else(|| lacks(&end))?;
        Ok(format!("{before}{begin}{text}{end}{after}"))
    })
}
