//! What can be done with several parts at once: choosing, moving, copying, pasting, duplicating and deleting.

use std::sync::Arc;

use kit::prelude::*;

use super::hands::Hands;
use super::state::Hand;
use crate::name::{Id, Thing};
use crate::netlist::SHEET;
use crate::step::{Edit, Step};
use crate::stored;

impl Hands<'_, '_> {
    pub fn names(&self, indices: &[usize]) -> Vec<String> {
        indices.iter().map(|&index| self.position.on_show().parts()[index].id.to_string()).collect()
    }

    /// Those of the chosen parts that are not the level's own.
    fn loose_chosen(&mut self) -> Option<Vec<usize>> {
        let netlist = self.position.on_show();
        let chosen = self.view.all_chosen(netlist);
        let loose = Vec::from_iter(chosen.iter().copied().filter(|&index| !netlist.parts()[index].fixed));
        if loose.is_empty() {
            self.refuse(if chosen.is_empty() { "choose a part first" } else { "those parts belong to the level" });
        }
        (!loose.is_empty()).then_some(loose)
    }

    pub fn select_all(&mut self) {
        self.view.selection = self.position.on_show().parts().iter().map(|part| part.id).collect();
    }

    /// Adds it to the selection, or takes it out.
    pub fn select_too(&mut self, id: Id) {
        let selection = &mut self.view.selection;
        match selection.iter().position(|&other| other == id) {
            Some(place) => _ = selection.remove(place),
            None => selection.push(id),
        }
    }

    /// Adds the parts that the box touches.
    pub fn select_within(&mut self, pixels: Rect) {
        let (lens, parts) = (self.sight().lens(), self.position.on_show().parts());
        let is_new = |id: Id| !self.view.selection.contains(&id);
        let found = Vec::from_iter(parts.iter().filter(|it| lens.body(it).overlaps(pixels) && is_new(it.id)));
        self.view.selection.extend(found.iter().map(|part| part.id));
    }

    /// The selection follows a drag as far as there is room. False if it is there already.
    pub fn drag_selection(&mut self, by: Point) -> bool {
        let (netlist, chosen) = (&self.position.netlist, self.view.all_chosen(&self.position.netlist));
        let is_there = matches!(self.view.hand, Hand::Shifting(now, _) if now == by);
        if is_there || netlist.insist_on_room(&chosen, by).is_err() {
            return false;
        }
        self.view.hand = Hand::Shifting(by, Arc::new(netlist.dragged(&chosen, by)));
        true
    }

    pub fn shift_selection(&mut self, by: Point) {
        let names = self.names(&self.view.all_chosen(&self.position.netlist));
        if by != Point::default() {
            self.attempt(vec![Edit::Shift(by, names).into()]);
        }
    }

    pub fn delete_selection(&mut self) {
        if let Some(loose) = self.loose_chosen() {
            self.attempt(vec![Edit::Delete(self.names(&loose)).into()]);
        }
    }

    /// The parts that the step adds become the selection.
    fn add_parts(&mut self, step: Step) {
        self.hold_camera();
        if let Some(after) = self.attempt(vec![step]) {
            let added = after.netlist.parts().iter().skip(self.position.netlist.parts().len());
            self.view.selection = added.map(|part| part.id).collect();
            self.view.cursor = self.view.selection.first().copied().map(Thing::Part);
        }
    }

    pub fn duplicate(&mut self) {
        if let Some(loose) = self.loose_chosen() {
            self.add_parts(Edit::Duplicate(self.names(&loose)).into());
        }
    }

    /// False if there was nothing to copy.
    pub fn copy(&mut self) -> bool {
        let Some(loose) = self.loose_chosen() else { return false };
        let text = stored::write_parts(&self.position.on_show().extract(&loose));
        self.view.clipboard = Some(text.as_str().into());
        self.context.note(&format!("Copied {}", counted(loose.len(), "part")));
        if self.context.comforts {
            self.context.ask(Request::Copy(text));
        }
        true
    }

    /// False leaves it to the desktop, which brings the clipboard's text.
    pub fn paste_own(&mut self) -> bool {
        let own = self.view.clipboard.clone().filter(|_| !self.context.comforts);
        own.is_some_and(|text| self.paste(&text))
    }

    /// False if the text is meant for a game ID.
    pub fn paste(&mut self, text: &str) -> bool {
        if stored::is_meant(text) {
            let sight = self.sight();
            let pixel = self.view.pointer.filter(|&at| sight.is_on_stage(at)).unwrap_or(sight.frame.stage.centre());
            let at = Some(sight.lens().place(pixel)).filter(|&at| SHEET.contains(at)).unwrap_or_default();
            self.add_parts(Edit::Paste(at, one_line(text.trim()).replace(';', ",")).into());
        } else if text.trim().trim_end_matches(':') == self.position.level().id {
            // Opening it again would put the work away.
            self.refuse("the clipboard holds this level's ID; to copy parts, choose them first");
        } else {
            return false;
        }
        true
    }
}
