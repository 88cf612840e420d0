//! The buttons, and their names as targets.

use engine::TargetId;
use paint::widgets;

use crate::kind::Kind;

pub type Attention = widgets::Attention<Action>;
pub type Controls = widgets::Controls<Action>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Palette(Kind),
    Rotate,
    Delete,
    Info,
    Label,
    Speed,
    Run,
    ZoomOut,
    ZoomIn,
    Fit,
    Show,
    Hint,
    Ok,
    Onward,
    Previous,
    Next,
    Levels,
    Level(usize),
    Bundled,
    Close,
}

impl Action {
    pub fn target(self) -> TargetId {
        TargetId::word(match self {
            Self::Palette(kind) => return TargetId::word(["palette-", kind.facts().word].concat()),
            Self::Level(index) => return TargetId::Numbered("level", index),
            Self::Rotate => "rotate",
            Self::Delete => "delete",
            Self::Info => "info",
            Self::Label => "label",
            Self::Speed => "speed",
            Self::Run => "run",
            Self::ZoomOut => "zoomout",
            Self::ZoomIn => "zoomin",
            Self::Fit => "fit",
            Self::Show => "show",
            Self::Hint => "hint",
            Self::Ok => "ok",
            Self::Onward => "onward",
            Self::Previous => "previous",
            Self::Next => "next",
            Self::Levels => "levels",
            Self::Bundled => "bundled",
            Self::Close => "close",
        })
    }
}
