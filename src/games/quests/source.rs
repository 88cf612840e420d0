//! Where an index says that its chapters are, and which of those places need the person's consent.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use engine::UserFile;
use kit::prelude::*;
use percent_encoding::percent_decode_str;

/// As many as Linux follows in one path.
const MOST_LINKS: usize = 40;

#[derive(Clone)]
pub enum Place {
    File(PathBuf),
    Web(String),
}

#[derive(Clone)]
pub struct Source {
    /// As the index writes it, fit for a message.
    pub name: String,
    pub place: Place,
    /// The address, or the path that it leads to, unless it is in the index's own folder.
    pub outside: Option<String>,
}

impl Source {
    /// Touches nothing outside the index's folder.
    pub fn find(entry: &str, index: &UserFile) -> Fallible<Self> {
        let (scheme, rest) = entry.trim().split_once(':').unwrap_or_default();
        match scheme.to_ascii_lowercase().as_str() {
            scheme @ ("http" | "https") => {
                let address = format!("{scheme}:{}", rest.replace(' ', "%20"));
                let outside = Some(one_line(&address));
                Ok(Self { name: cited(&address), place: Place::Web(address), outside })
            }
            "file" => {
                let path = rest.strip_prefix("//").map_or(rest, |rest| rest.strip_prefix("localhost").unwrap_or(rest));
                if !path.starts_with('/') {
                    return Err(error!("{} is not of the form file:///PATH", quoted(entry)));
                }
                Self::file(&percent_decode_str(path).decode_utf8_lossy(), index)
            }
            _ if rest.starts_with("//") => Err(error!("{} is not a file:, http: or https: address", quoted(entry))),
            _ => Self::file(entry.trim(), index),
        }
    }

    fn file(name: &str, index: &UserFile) -> Fallible<Self> {
        let (path, folder) = ((index.beside)(name)?, index.path.parent().unwrap_or(index.path));
        let outside = match Path::new(".").join(folder).canonicalize() {
            Ok(real) => way_out(&real, path.strip_prefix(folder).unwrap_or(&path)),
            Err(_) => Some(path.clone()),
        };
        let outside = outside.map(|path| one_line(&path.to_string_lossy()));
        Ok(Self { name: cited(name), place: Place::File(path), outside })
    }
}

fn cited(name: &str) -> String {
    one_line(&shortened(name, 200))
}

/// Where a path leads from a canonical folder, if it leaves it. Unlike `canonicalize` this looks up no name outside,
/// which could be enough to mount another machine's disk.
fn way_out(folder: &Path, path: &Path) -> Option<PathBuf> {
    let (mut reached, mut rest, mut links) = (folder.to_owned(), path.to_owned(), 0);
    loop {
        let mut steps = rest.components();
        let Some(step) = steps.next() else { return (!reached.starts_with(folder)).then_some(reached) };
        let mut after = steps.as_path().to_owned();
        match step {
            Component::CurDir => {}
            Component::ParentDir => _ = reached.pop(),
            _ => reached.push(step),
        }
        // The folder's ancestors are known to be no links, so a path may pass through them and come back.
        if !folder.starts_with(&reached) {
            let is_plain =
                |kind| matches!(kind, ErrorKind::InvalidInput | ErrorKind::NotFound | ErrorKind::NotADirectory);
            match reached.starts_with(folder).then(|| reached.read_link()) {
                Some(Ok(target)) if links < MOST_LINKS => {
                    reached.pop();
                    (after, links) = (target.join(after), links + 1);
                }
                Some(Err(error)) if is_plain(error.kind()) => {}
                _ => return Some(reached.components().chain(after.components()).collect()),
            }
        }
        rest = after;
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_path_is_followed_through_links_until_it_leaves_the_folder() {
        let temporary = tempfile::tempdir().unwrap();
        let top = temporary.path().canonicalize().unwrap();
        let pack = top.join("pack");
        std::fs::create_dir_all(pack.join("deep/er")).unwrap();
        for (link, target) in [("in", "deep/er"), ("up", ".."), ("out", "../secret"), ("via", "out"), ("loop", "loop")]
        {
            symlink(target, pack.join(link)).unwrap();
        }
        symlink(pack.join("deep"), pack.join("whole")).unwrap();
        let absolute = |name: &str| top.join(name).to_str().unwrap().to_owned();
        for inside in ["a", "./deep/../a", "../pack/a", "in/../../a", "up/pack/a", "whole/a", &absolute("pack/a")] {
            assert_eq!(way_out(&pack, inside.as_ref()), None, "{inside}");
        }
        for (path, reached) in [
            ("../a", "a"),
            ("..", ""),
            ("../pack2/a", "pack2/a"),
            ("deep/../../a", "a"),
            ("up/a", "a"),
            ("via", "secret"),
            ("out/../pack/a", "secret/../pack/a"),
            ("loop", "pack/loop"),
            (&absolute("a"), "a"),
        ] {
            assert_eq!(way_out(&pack, path.as_ref()), Some(top.join(reached)), "{path}");
        }
    }
}
