//! Turns a job's settings into flags, so that help, completions and the manual all come from the
//! engine's tables, and the flags that were given into a request.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};
use mazewright::settings::{Kind, Setting};
use mazewright_engine::{Host, Input, Job, Request};

use crate::files;
use crate::host::Shell;

/// The flags of the job with this number that were given.
#[derive(Debug)]
pub struct Flags<const JOB: usize>(Vec<(&'static str, OsString)>);

impl<const JOB: usize> Flags<JOB> {
    /// Reads the files that they name.
    pub fn request(&self) -> Result<Request> {
        self.request_for(Shell)
    }

    /// The same, with another host to hear its notes.
    pub fn request_for(&self, host: impl Host + 'static) -> Result<Request> {
        let mut request = Request::new(Job::ALL[JOB], host);
        for (key, value) in &self.0 {
            if request.names_a_file(key, &value.to_string_lossy()) {
                let takes_several = request.job().setting(key).is_some_and(|it| it.1.repeats);
                for path in listed(Path::new(value), takes_several) {
                    request.attach(key, &files::input_name(path), files::read(path)?)?;
                }
            } else {
                request
                    .set(key, value.to_str().with_context(|| format!("--{key} is not UTF-8"))?)?;
            }
        }
        Ok(request)
    }
}

/// The file of this name; or where there is none, and there may be several, those between its commas.
fn listed(name: &Path, takes_several: bool) -> Vec<&Path> {
    match name.to_str().filter(|_| takes_several && !name.exists()) {
        Some(names) => names.split(',').map(Path::new).collect(),
        None => vec![name],
    }
}

impl<const JOB: usize> clap::Args for Flags<JOB> {
    fn augment_args(command: Command) -> Command {
        let settings = Job::ALL[JOB].settings();
        command.args(settings.map(|(topic, setting)| flag(setting).help_heading(topic.summary())))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const JOB: usize> clap::FromArgMatches for Flags<JOB> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let pairs = Job::ALL[JOB].settings().flat_map(|(_, setting)| {
            let values = matches.get_many::<OsString>(setting.key).into_iter().flatten();
            values.map(|value| (setting.key, value.clone()))
        });
        Ok(Self(pairs.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

fn flag(setting: &Setting) -> Arg {
    let Setting { key, help, .. } = *setting;
    let asides =
        [("default", setting.default), ("alone", setting.alone.filter(|&it| it != "true"))].map(
            |(name, value)| value.map(|value| format!(" [{name}: {value}]")).unwrap_or_default(),
        );
    let flag = Arg::new(key)
        .long(key)
        .help(format!("{help}{}", asides.concat()))
        .action(ArgAction::Append)
        .value_parser(Suggest((setting.choices)()));
    let Some(value) = setting.value else { return flag.num_args(0).default_missing_value("true") };
    let flag = flag.value_name(value.trim_matches(['[', ']'])).allow_negative_numbers(true);
    let flag = flag.allow_hyphen_values(key == mazewright::recipe::Chunk::KEY);
    match (setting.kind, setting.alone) {
        (_, Some(alone)) => flag.num_args(0..=1).default_missing_value(alone),
        (Kind::Colour, _) => flag.alias(key.replace("colour", "color")),
        (Kind::Picture | Kind::Font | Kind::Words | Kind::Mazes, _) => {
            flag.value_hint(ValueHint::FilePath)
        }
        _ => flag,
    }
}

/// Lists names in help and completions, but takes any text: the setting itself knows the aliases,
/// and words the refusal.
#[derive(Clone)]
pub struct Suggest(pub Vec<&'static str>);

impl TypedValueParser for Suggest {
    type Value = OsString;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<OsString, clap::Error> {
        OsStringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

/// The value that counts of a flag of the command line's own.
pub fn last<'a, T: PartialEq>(
    request: &Request,
    key: &'static str,
    values: &'a [T],
) -> Option<&'a T> {
    if values.windows(2).any(|pair| pair[0] != pair[1]) {
        request.tell_repeated(key);
    }
    values.last()
}

#[derive(Debug, Default, clap::Args)]
pub struct MazeFile {
    /// A maze in a file of any kind, or - for standard input. Without one, the recipe makes a maze
    #[arg(value_name = "FILE")]
    pub file: Option<PathBuf>,
}

impl MazeFile {
    /// Hands the file, or else the recipe, to `open`.
    pub fn open<T>(&self, open: impl FnOnce(Input) -> mazewright_engine::Result<T>) -> Result<T> {
        let Some(path) = &self.file else { return Ok(open(Input::Recipe)?) };
        let (name, bytes) = (&files::input_name(path), &files::read(path)?);
        Ok(open(Input::File { name, bytes })?)
    }
}

#[derive(Debug, clap::Args)]
pub struct OutputFile {
    /// The file to write, in place of standard output
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Vec<PathBuf>,
}

impl OutputFile {
    /// None for standard output.
    pub fn name(&self, request: &Request) -> Option<&Path> {
        last(request, "output", &self.output)
            .map(PathBuf::as_path)
            .filter(|path| !files::is_standard(path))
    }

    /// The same, once it is known that the file could be written, before any slow work is done for it.
    pub fn checked(&self, request: &Request) -> Result<Option<&Path>> {
        self.name(request).map(|path| files::check_writable(path).map(|()| path)).transpose()
    }
}
