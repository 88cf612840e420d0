//! The value of every setting for one game.

use super::layer::Layer;
use super::setting::Value;
use super::{Geometry, Rgb, Scope, Setting, common};

#[derive(Clone, Debug)]
struct Resolved {
    name: &'static str,
    value: Value,
    written: String,
    source: String,
}

#[derive(Clone, Debug)]
pub struct Settings {
    values: Vec<Resolved>,
}

/// The tightest valid entry of one layer; of equals, the last.
fn best(layer: &Layer, scope: &Scope, setting: &Setting) -> Option<Resolved> {
    let candidates = layer.entries.iter().filter_map(|entry| {
        let tightness = entry.pattern.tightness(scope, setting.spellings())?;
        Some((tightness, setting.parse(&entry.value).ok()?, entry))
    });
    let (_, value, entry) = candidates.max_by_key(|&(tightness, ..)| tightness)?;
    Some(Resolved { name: setting.name, value, written: entry.value.clone(), source: entry.source.clone() })
}

/// Where the layer gives the setting a value, if it does.
pub(super) fn source_in(layer: &Layer, scope: &Scope, setting: &Setting) -> Option<String> {
    best(layer, scope, setting).map(|resolved| resolved.source)
}

impl Settings {
    pub(super) fn resolve(layers: &[Layer], scope: &Scope) -> Self {
        let strongest = |setting: &Setting| layers.iter().rev().find_map(|layer| best(layer, scope, setting));
        Self { values: common::ALL.iter().chain(scope.settings).filter_map(strongest).collect() }
    }

    fn find(&self, setting: &Setting) -> Option<&Resolved> {
        self.values.iter().find(|resolved| resolved.name == setting.name)
    }

    fn value(&self, setting: &Setting) -> &Value {
        self.find(setting).map_or(&Value::Unset, |resolved| &resolved.value)
    }

    pub fn flag(&self, setting: &Setting) -> bool {
        *self.value(setting) == Value::Flag(true)
    }

    pub fn number(&self, setting: &Setting) -> i32 {
        if let Value::Number(number) = self.value(setting) { *number } else { 0 }
    }

    pub fn text(&self, setting: &Setting) -> Option<&str> {
        if let Value::Text(text) = self.value(setting) { Some(text) } else { None }
    }

    pub fn colour(&self, setting: &Setting) -> Option<Rgb> {
        if let Value::Colour(colour) = self.value(setting) { Some(*colour) } else { None }
    }

    pub fn geometry(&self) -> Geometry {
        if let Value::Geometry(geometry) = self.value(&common::GEOMETRY) { *geometry } else { Geometry::default() }
    }

    /// The value as the user wrote it.
    pub fn written(&self, setting: &Setting) -> &str {
        self.find(setting).map_or("", |resolved| resolved.written.trim())
    }

    /// Each setting's name, value and source.
    pub fn listing(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.values.iter().map(|resolved| (resolved.name, resolved.written.as_str(), resolved.source.as_str()))
    }
}
