//! The solution and the route that lie beside the level being edited.

use std::sync::Arc;

use super::{Version, encoding};
use crate::common::files::{Diagnostic, Source, TOML_LIMIT, write_atomically};
use crate::game::recording::Recording;
use crate::storage::catalogue::LevelFile;

#[derive(Clone)]
pub struct SideFiles {
    pub file: LevelFile,
    /// The built-in level that it is a copy of, whose files serve until the first save has copied them.
    built_in: Option<LevelFile>,
    /// The version whose cells and names the route on disk uses.
    pub(super) route_version: Arc<Version>,
}

impl SideFiles {
    pub fn new(file: LevelFile, built_in: Option<LevelFile>, version: Arc<Version>) -> Self {
        Self { file, built_in, route_version: version }
    }

    pub fn solution(&self) -> Option<Result<Recording, Diagnostic>> {
        Recording::solution_of(&self.file).or_else(|| Recording::solution_of(self.built_in.as_ref()?))
    }

    /// With its cells and names changed to suit this version.
    pub fn route_for(&self, version: &Version) -> Option<Result<Source, Diagnostic>> {
        let route =
            self.file.sibling("route", TOML_LIMIT).or_else(|| self.built_in.as_ref()?.sibling("route", TOML_LIMIT))?;
        let changes = version.route_changes.since(&self.route_version.route_changes);
        Some(
            route
                .map(|route| Source { text: changes.applied_to(&route, &self.route_version.preview_level()), ..route }),
        )
    }

    /// Writes these inputs where `verify` looks for them.
    pub fn keep_solution(&self, solution: &Recording) -> Result<(), Diagnostic> {
        let Some(path) = self.file.path().map(|path| path.with_extension("csv")) else { return Ok(()) };
        if let Some(newer) = Recording::load(&path).err().filter(Diagnostic::is_about_a_newer_format) {
            return Err(newer);
        }
        Recording::of_inputs(self.file.name_from(&path), (0..solution.end).map(|tick| solution.input_at(tick)))
            .save(&path)
    }

    /// Makes them agree with this version, which has just been saved. What fails is tried again by the next save.
    pub(super) fn follow_save(&mut self, version: &Arc<Version>) -> Result<(), Diagnostic> {
        let Some(path) = self.file.path() else { return Ok(()) };
        if self.built_in.is_some() && !path.with_extension("csv").exists() {
            self.solution().transpose()?.map(|solution| self.keep_solution(&solution)).transpose()?;
        }
        let may_differ = self.built_in.is_some() || version.route_changes != self.route_version.route_changes;
        if let Some(route) = may_differ.then(|| self.route_for(version)).flatten().transpose()? {
            let path = path.with_extension("route");
            let old = std::fs::read(&path).unwrap_or_default();
            let new = encoding::like(&old, &route.text);
            if new != old {
                write_atomically(&path, &new)?;
            }
        }
        (self.built_in, self.route_version) = (None, version.clone());
        Ok(())
    }
}
