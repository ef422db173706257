//! `mazewright list`.

use std::io::Write;

use anyhow::Result;
use mazewright::mask::Shape;
use mazewright::{Generator, GridKind, Solver};
use mazewright_formats::read::InputFormat;
use mazewright_formats::write::Format;
use serde::Serialize;

use crate::{files, json, table};

#[derive(Debug, clap::Args)]
pub struct List {
    /// Print the lists as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Entry {
    name: &'static str,
    summary: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    grids: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    extension: Option<&'static str>,
}

#[derive(Serialize)]
struct Catalogue {
    grids: Vec<Entry>,
    shapes: Vec<Entry>,
    generators: Vec<Entry>,
    solvers: Vec<Entry>,
    formats: Vec<Entry>,
    input_formats: Vec<Entry>,
}

/// An entry for each value of a named enum, with any further fields.
macro_rules! entries {
    ($enum:ty $(, |$value:ident| $field:ident: $detail:expr)?) => {
        <$enum>::ALL.iter().map(|&value| Entry {
            name: value.name(),
            summary: value.summary(),
            $($field: Some({ let $value = value; $detail }),)?
            ..Entry::default()
        }).collect()
    };
}

impl List {
    pub fn run(&self) -> Result<()> {
        let catalogue = Catalogue {
            grids: entries!(GridKind),
            shapes: entries!(Shape),
            generators: entries!(Generator, |generator| grids: grids_of(generator)),
            solvers: entries!(Solver, |solver| shortest: solver.is_shortest()),
            formats: entries!(Format, |format| extension: format.extension()),
            input_formats: entries!(InputFormat),
        };
        files::print(
            |out| if self.json { json::line(out, &catalogue) } else { print(out, &catalogue) },
        )
    }
}

fn grids_of(generator: Generator) -> Vec<&'static str> {
    GridKind::ALL.iter().filter(|&&grid| generator.works_on(grid)).map(|grid| grid.name()).collect()
}

fn print(out: &mut dyn Write, catalogue: &Catalogue) -> Result<()> {
    let sections = [
        ("Grids (--grid)", &catalogue.grids),
        ("\nShapes (--shape)", &catalogue.shapes),
        ("\nGenerators (--generator)", &catalogue.generators),
        ("\nSolvers (--solver)", &catalogue.solvers),
        ("\nFormats written (--format)", &catalogue.formats),
        ("\nFormats read (--from, or told from the content)", &catalogue.input_formats),
    ];
    for (heading, entries) in sections {
        writeln!(out, "{heading}")?;
        let rows: Vec<_> = entries
            .iter()
            .map(|entry| [format!("  {}", entry.name), entry.description()])
            .collect();
        table::write(out, &rows, &[])?;
    }
    Ok(())
}

impl Entry {
    fn description(&self) -> String {
        let grids = self
            .grids
            .as_ref()
            .filter(|grids| grids.len() < GridKind::ALL.len())
            .map(|grids| grids.join(", "));
        let shortest = self.shortest.filter(|&shortest| shortest).map(|_| "shortest".into());
        match grids.or(shortest).or(self.extension.map(|extension| format!(".{extension}"))) {
            Some(detail) => format!("{} ({detail})", self.summary),
            None => self.summary.into(),
        }
    }
}
