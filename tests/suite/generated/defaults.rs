//! `resources/Parlour.ron`, whose entries come from the declared settings.
//!
//! Its comments and order are kept, since users read the file and `-printResources` cites its lines. A new setting
//! goes at the end, under its help.

use base::config::{Kind, Scope, Setting, common};

use super::roff::sentence;

/// A setting that several games share, with one default, has one entry.
fn pattern(scope: &Scope, setting: &Setting, scopes: &[Scope]) -> String {
    let namesakes: Vec<&Setting> =
        scopes.iter().flat_map(|scope| scope.settings).filter(|other| other.name == setting.name).collect();
    let is_shared = namesakes.len() > 1 && namesakes.iter().all(|other| *other == setting);
    if is_shared { format!("*{}", setting.name) } else { format!("{}.{}", scope.name, setting.name) }
}

fn entry(pattern: &str, setting: &Setting) -> Result<String, String> {
    setting.check(setting.default).map_err(|why| format!("the default of {pattern}: {why}"))?;
    Ok(match setting.kind {
        Kind::Flag | Kind::Number(..) => format!("    {pattern:?}: {},\n", setting.default),
        _ => format!("    {pattern:?}: {:?},\n", setting.default),
    })
}

pub fn update(old: &str, scopes: &[Scope]) -> Result<String, String> {
    let mut unwritten: Vec<(String, &Setting)> =
        common::ALL.iter().map(|setting| (format!("*{}", setting.name), setting)).collect();
    for scope in scopes {
        for declared in scope.settings.iter().map(|setting| (pattern(scope, setting, scopes), setting)) {
            if !unwritten.contains(&declared) {
                unwritten.push(declared);
            }
        }
    }
    let mut text = String::new();
    for line in old.strip_suffix("}\n").ok_or("its last line should be }")?.lines() {
        let key = line.trim_start().strip_prefix('"').and_then(|rest| rest.split('"').next());
        let Some(key) = key.filter(|&key| key != "version") else {
            text += &format!("{line}\n");
            continue;
        };
        if let Some(index) = unwritten.iter().position(|(pattern, _)| pattern == key) {
            text += &entry(key, unwritten.remove(index).1)?;
        }
    }
    text += if unwritten.is_empty() { "" } else { "\n" };
    for (pattern, setting) in unwritten {
        text += &format!("    // {}\n{}", sentence(setting.help), entry(&pattern, setting)?);
    }
    Ok(text + "}\n")
}

#[test]
fn entries_are_corrected_dropped_and_added_and_comments_stay() {
    const SIZE: Setting = Setting::new("size", Kind::Number(1, 9), "the size").by_default("4");
    const SHARED: Setting = Setting::new("shared", Kind::Flag, "for both");
    const FIRST: Scope = Scope { name: "first", alias: None, settings: &[SIZE, SHARED] };
    const SECOND: Scope = Scope { name: "second", alias: None, settings: &[SIZE.by_default("5"), SHARED] };
    let text =
        update("{\n    // Kept.\n    \"first.size\": 7,\n    \"first.gone\": 1,\n}\n", &[FIRST, SECOND]).unwrap();
    assert!(text.starts_with("{\n    // Kept.\n    \"first.size\": 4,\n\n"), "{text}");
    assert!(text.ends_with("// For both.\n    \"*shared\": false,\n    // The size.\n    \"second.size\": 5,\n}\n"));
    assert_eq!(update(&text, &[FIRST, SECOND]), Ok(text));
    const BAD: Scope = Scope { settings: &[SIZE.by_default("10")], ..FIRST };
    assert!(update("{\n}\n", &[BAD]).unwrap_err().starts_with("the default of first.size"));
}
