//! The layers of resources, in their order.

use std::path::{Path, PathBuf};

use super::choices::Unwritten;
use super::layer::{Entry, Layer};
use super::settings::source_in;
use super::{Scope, Setting, Settings};
use crate::error::{Fallible, error};

const FILE_NAME: &str = "parlour/resources.ron";
const CHOICES_NAME: &str = "parlour/settings.ron";

/// What the Settings dialog has to do with a setting's value.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Inherited,
    Chosen,
    /// By that source, which is stronger than the dialog.
    Overridden(String),
}

/// Every layer, weakest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Resources {
    layers: Vec<Layer>,
    /// The place of the Settings dialog's layer: over the user's file, so that a choice always shows, and under the
    /// command line, which speaks for one run.
    chosen: usize,
    unwritten: Unwritten,
}

impl Default for Resources {
    /// The built-in defaults alone.
    fn default() -> Self {
        let built_in = Layer::from_ron(include_str!("../../../resources/Parlour.ron"), "built-in Parlour.ron");
        Self { layers: vec![built_in, Layer::default()], chosen: 1, unwritten: Unwritten::default() }
    }
}

impl Resources {
    /// The defaults, the system's files, the server's database, the user's file, then the command line's layers.
    pub fn gather(server: Layer, command_line: &[Layer]) -> Self {
        let folders = xdg::BaseDirectories::new();
        let file = |folder: &PathBuf| Layer::from_file(&folder.join(FILE_NAME));
        let mut resources = Self::default();
        let (system, user) = (folders.config_dirs.iter().rev().map(file), folders.config_home.iter().map(file));
        resources.layers.splice(1..1, system.chain([server]).chain(user));
        resources.chosen = resources.layers.len() - 1;
        resources.layers.extend_from_slice(command_line);
        resources
    }

    /// With what the person chose in the Settings dialog. Only a window is theirs: a program's run goes without.
    pub fn with_choices(self) -> Self {
        match xdg::BaseDirectories::new().config_home {
            Some(folder) => self.with_choices_in(&folder.join(CHOICES_NAME)),
            None => self,
        }
    }

    pub fn with_choices_in(mut self, path: &Path) -> Self {
        self.layers[self.chosen] = Layer::from_file(path);
        self
    }

    /// With one more layer on top.
    pub fn with(mut self, layer: Layer) -> Self {
        self.layers.push(layer);
        self
    }

    /// The files that are read, whether or not they exist yet.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.layers.iter().filter_map(|layer| layer.file.as_deref())
    }

    pub fn reread(&mut self) {
        for layer in &mut self.layers {
            if let Some(path) = layer.file.take() {
                *layer = Layer::from_file(&path);
            }
        }
        self.unwritten.apply(&mut self.layers[self.chosen]);
    }

    /// Gives the settings that value in the dialog's layer, or with `None` takes them out of it.
    /// A change that cannot be written still holds, and is written with the next.
    pub fn choose(&mut self, scope: &Scope, settings: &[Setting], value: Option<&str>) -> Fallible<()> {
        settings.iter().try_for_each(|setting| value.map_or(Ok(()), |value| setting.check(value)))?;
        settings.iter().for_each(|setting| self.unwritten.add(scope, setting, value));
        let layer = &mut self.layers[self.chosen];
        let written = layer.file.clone().map_or(Ok(()), |path| {
            let written = self.unwritten.write(&path);
            *layer = Layer::from_file(&path);
            written
        });
        self.unwritten.apply(layer);
        written.map_err(|why| error!("this lasts only until the window closes: {why}"))
    }

    pub fn standing(&self, scope: &Scope, setting: &Setting) -> Standing {
        let source = |layer: &Layer| source_in(layer, scope, setting);
        match self.layers[self.chosen + 1..].iter().rev().find_map(source) {
            Some(source) => Standing::Overridden(source),
            None if source(&self.layers[self.chosen]).is_some() => Standing::Chosen,
            None => Standing::Inherited,
        }
    }

    pub fn settings(&self, scope: &Scope) -> Settings {
        Settings::resolve(&self.layers, scope)
    }

    /// What is wrong in any layer, given every game there is.
    pub fn warnings_for(&self, games: impl Iterator<Item = Scope>) -> Vec<String> {
        let scopes: &[Scope] = &games.chain([Scope::CHOOSER]).collect::<Vec<_>>();
        let mut warnings = Vec::new();
        for layer in &self.layers {
            warnings.extend_from_slice(&layer.warnings);
            let objection = |entry: &Entry| Some(format!("{}: {}", entry.source, layer.objection(entry, scopes)?));
            warnings.extend(layer.entries.iter().filter_map(objection));
        }
        warnings
    }
}
