//! A folder's `scenes.txt`. A scene is its `[name]`, comments that say how to draw it, and commands, one a line.
//!
//! | Comment | Means |
//! |---|---|
//! | `# options: -theme dark` | options for `parlour GAME -batch`, which draws the board alone; GAME is the folder |
//! | `# window: 640x400` | a window of that size draws it instead; `@2` after it is the display's scale |
//! | `# resources: {"*theme": "dark"}` | the window's resources |
//! | `# shows: errors hint` | keys of the status that must have something to say |

use std::fs;
use std::path::PathBuf;

use crate::rig::project_file;

pub struct Scene {
    /// A game's name, or `window`.
    pub folder: String,
    pub name: String,
    pub text: String,
}

impl Scene {
    pub fn all() -> Vec<Self> {
        let mut scenes = Vec::new();
        for entry in fs::read_dir(project_file("tests/golden")).unwrap().map(Result::unwrap) {
            let folder = entry.file_name().into_string().unwrap();
            for line in fs::read_to_string(entry.path().join("scenes.txt")).unwrap().lines() {
                match line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                    Some(name) => scenes.push(Self { folder: folder.clone(), name: name.into(), text: String::new() }),
                    None => scenes.last_mut().unwrap().text += &format!("{line}\n"),
                }
            }
        }
        scenes
    }

    pub fn title(&self) -> String {
        format!("{}-{}", self.folder, self.name)
    }

    pub fn picture(&self) -> PathBuf {
        project_file(&format!("tests/golden/{}/{}.png", self.folder, self.name))
    }

    pub fn header(&self, key: &str) -> Option<&str> {
        self.text.lines().find_map(|line| line.strip_prefix("# ")?.strip_prefix(key)?.strip_prefix(": "))
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    }
}
