//! The layers of resources, in their order.

use std::path::{Path, PathBuf};

use super::layer::{Entry, Layer};
use super::{Scope, Settings};

const FILE_NAME: &str = "parlour/resources.ron";

/// Every layer, weakest first.
#[derive(Clone, Debug)]
pub struct Resources {
    layers: Vec<Layer>,
}

impl Default for Resources {
    /// The built-in defaults alone.
    fn default() -> Self {
        Self { layers: vec![Layer::from_ron(include_str!("../../../resources/Parlour.ron"), "built-in Parlour.ron")] }
    }
}

impl Resources {
    /// The defaults, the system's files, the server's database, the user's file, then the command line's layers.
    pub fn gather(server: Layer, command_line: &[Layer]) -> Self {
        let folders = xdg::BaseDirectories::new();
        let file = |folder: &PathBuf| Layer::from_file(&folder.join(FILE_NAME));
        let mut resources = Self::default();
        resources.layers.extend(folders.config_dirs.iter().rev().map(file));
        resources.layers.push(server);
        resources.layers.extend(folders.config_home.iter().map(file));
        resources.layers.extend_from_slice(command_line);
        resources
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
