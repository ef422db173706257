//! What is sound in a link that will not open.

use mazewright_engine::Job;
use mazewright_formats::link;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Note, Result};
use crate::link::{Link, pairs_of};
use crate::messages::Blanks;
use crate::session::Session;

/// A link with more keys than this is not searched for the one that is to blame.
const MOST_SUSPECTS: usize = 40;

#[derive(Debug, Default, Serialize, Tsify)]
pub struct Salvage {
    /// A link that opens.
    fragment: String,
    /// What was wrong.
    problems: Vec<Note>,
    /// The keys that were left out.
    dropped: Vec<String>,
}

/// Leaves out each key that is wrong in itself, and then one that does not go with the rest.
#[wasm_bindgen]
pub fn salvage(
    fragment: &str,
    file: Option<Box<[u8]>>,
    blanks: &Ts<Blanks>,
) -> Result<Ts<Salvage>> {
    let (blanks, mut found, mut link) = (blanks.to_rust()?, Salvage::default(), Link::default());
    let mut pairs = pairs_of(fragment)?;
    pairs.retain(|(key, value)| {
        let refusal = link.set(key, value.clone()).err();
        found.dropped.extend(refusal.as_ref().map(|_| key.chars().take(60).collect()));
        found.problems.extend(refusal.as_ref().map(Failure::note));
        refusal.is_none()
    });
    let file = file.as_deref();
    let open = |pairs: &[(String, String)]| {
        Session::open(&link::build(pairs.to_vec())?, file, None, &blanks).map(drop)
    };
    if let Err(failure) = open(&pairs) {
        found.problems.push(failure.note());
        let without = |blamed: &dyn Fn(&str) -> bool| {
            pairs.iter().cloned().partition::<Vec<_>, _>(|it| blamed(&it.0))
        };
        // The size and the grid say most of what the maze was to be, so they go last.
        let mut suspects: Vec<&str> =
            pairs.iter().rev().take(MOST_SUSPECTS).map(|it| &*it.0).collect();
        suspects.sort_by_key(|key| ["size", "grid", "mode"].iter().position(|last| last == key));
        let is_of_maze = |key: &str| {
            Job::Watch.setting(key).is_some() || ["maze", "file", "race"].contains(&key)
        };
        let singly = suspects.into_iter().map(|suspect| without(&|key| key == suspect));
        let tries = singly.chain([without(&|key| ["maze", "file"].contains(&key))]);
        let (dropped, kept) = tries
            .into_iter()
            .find(|it| open(&it.1).is_ok())
            .unwrap_or_else(|| without(&is_of_maze));
        found.dropped.extend(dropped.into_iter().map(|it| it.0));
        pairs = kept;
    }
    found.dropped.dedup();
    found.fragment = link::build(pairs)?;
    Ok(found.into_ts()?)
}
