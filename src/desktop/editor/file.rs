//! The script's file among the user's own. No other script is ever written over.

use std::fs;
use std::path::PathBuf;

use base::error::{Fallible, error};
use base::files::{self, MIB};
use base::words::{quoted, reason};
use session::script::Source;

const LONGEST_NAME: usize = 60;

#[derive(Default)]
pub struct ScriptFile {
    pub folder: Option<PathBuf>,
    /// Without `.js`.
    pub name: String,
    /// The text as it was last read or written; nothing while there is no file.
    pub on_disk: Option<String>,
}

impl ScriptFile {
    pub fn path_of(&self, name: &str) -> Fallible<PathBuf> {
        let folder = self.folder.as_ref().ok_or("there is no folder for scripts: set HOME or XDG_CONFIG_HOME")?;
        Ok(folder.join(format!("{name}.js")))
    }

    fn is_taken(&self, name: &str) -> bool {
        self.path_of(name).is_ok_and(|path| path.symlink_metadata().is_ok())
    }

    /// `stem`, or else the first of `stem-2`, `stem-3` and so on that is free.
    pub fn free_name(&self, stem: &str) -> String {
        let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}-{number}")));
        names.find(|name| !self.is_taken(name)).unwrap_or_default()
    }

    pub fn read(&self, name: &str) -> Option<Fallible<String>> {
        self.is_taken(name).then(|| files::read_text(&self.path_of(name)?, 4 * MIB))
    }

    /// If another program has changed the file, that stays and the text goes under a new name.
    /// An empty text has no file, and the last one stays as `NAME.js~`.
    pub fn write(&mut self, text: &str) -> Fallible<()> {
        if self.read(&self.name).is_some_and(|now| now.is_err() || now.ok() != self.on_disk) {
            (self.name, self.on_disk) = (self.free_name(&self.name), None);
        }
        let path = self.path_of(&self.name)?;
        if !text.is_empty() {
            path.parent().map(files::make_folder).transpose()?;
            files::write(&path, text.as_bytes())?;
        } else if self.is_taken(&self.name) {
            let put_aside = fs::rename(&path, path.with_extension("js~"));
            put_aside.map_err(|why| error!("cannot put aside {}: {}", path.display(), reason(&why)))?;
        }
        // As it will be read, without any byte-order mark.
        self.on_disk = self.read(&self.name).and_then(Result::ok);
        Ok(())
    }

    pub fn rename(&mut self, name: &str) -> Fallible<()> {
        let name = name.trim().trim_end_matches(".js");
        let is_plain = name.chars().all(|sign| sign.is_alphanumeric() || "-_ ".contains(sign));
        if name == self.name {
            return Ok(());
        } else if !is_plain || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(error!("a script's name has 1 to {LONGEST_NAME} letters, digits, dashes and blanks"));
        } else if self.is_taken(name) || Source::bundled(name).is_some() {
            return Err(error!("there is a script {} already", quoted(name)));
        } else if self.on_disk.is_some() && self.is_taken(&self.name) {
            let renamed = fs::rename(self.path_of(&self.name)?, self.path_of(name)?);
            renamed.map_err(|why| error!("cannot rename the script: {}", reason(&why)))?;
        }
        name.clone_into(&mut self.name);
        Ok(())
    }
}
