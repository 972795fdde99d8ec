//! Undo and redo, without limit. Each edit is kept as the change that it made to the text, so undoing is exact.

use super::route_changes::RouteChanges;

/// One stretch of text put in the place of another.
#[derive(Debug)]
struct Splice {
    at: usize,
    removed: String,
    inserted: String,
}

impl Splice {
    fn between(old: &str, new: &str) -> Self {
        let alike = |pair: &(char, char)| pair.0 == pair.1;
        let at: usize = old.chars().zip(new.chars()).take_while(alike).map(|pair| pair.0.len_utf8()).sum();
        let (old, new) = (&old[at..], &new[at..]);
        let ends = old.chars().rev().zip(new.chars().rev());
        let end: usize = ends.take_while(alike).map(|pair| pair.0.len_utf8()).sum();
        Self { at, removed: old[..old.len() - end].to_owned(), inserted: new[..new.len() - end].to_owned() }
    }

    fn redo(&self, text: &mut String) {
        text.replace_range(self.at..self.at + self.removed.len(), &self.inserted);
    }

    fn undo(&self, text: &mut String) {
        text.replace_range(self.at..self.at + self.inserted.len(), &self.removed);
    }
}

/// What one press of undo takes back: a click, or a whole drag.
#[derive(Debug, Default)]
pub struct UndoStep {
    name: String,
    splices: Vec<Splice>,
    /// Before it and after it.
    pub route_changes: [RouteChanges; 2],
}

impl UndoStep {
    pub fn record(&mut self, name: String, old: &str, new: &str) {
        self.name = name;
        self.splices.push(Splice::between(old, new));
    }
}

#[derive(Debug, Default)]
pub struct UndoHistory {
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
}

impl UndoHistory {
    pub fn push(&mut self, step: UndoStep) {
        self.done.push(step);
        self.undone.clear();
    }

    pub fn undo(&mut self, text: &mut String, route_changes: &mut RouteChanges) {
        if let Some(step) = self.done.pop() {
            step.splices.iter().rev().for_each(|splice| splice.undo(text));
            route_changes.clone_from(&step.route_changes[0]);
            self.undone.push(step);
        }
    }

    pub fn redo(&mut self, text: &mut String, route_changes: &mut RouteChanges) {
        if let Some(step) = self.undone.pop() {
            step.splices.iter().for_each(|splice| splice.redo(text));
            route_changes.clone_from(&step.route_changes[1]);
            self.done.push(step);
        }
    }

    pub fn to_undo(&self) -> Option<&str> {
        self.done.last().map(|step| &*step.name)
    }

    pub fn to_redo(&self) -> Option<&str> {
        self.undone.last().map(|step| &*step.name)
    }
}
