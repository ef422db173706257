//! The flag `--time-limit`.

use std::time::Duration;

const USUAL_SECONDS: u64 = 10;
const MOST_SECONDS: f64 = 86_400.0;

#[derive(Debug, clap::Args)]
pub struct TimeLimit {
    #[arg(
        long,
        value_name = "SECONDS",
        value_parser = seconds,
        allow_negative_numbers = true,
        help = format!("How long your program may take over one maze [default: {USUAL_SECONDS}]")
    )]
    time_limit: Option<Duration>,
}

impl TimeLimit {
    pub fn given(&self) -> Option<Duration> {
        self.time_limit
    }

    pub fn get(&self) -> Duration {
        self.time_limit.unwrap_or(Duration::from_secs(USUAL_SECONDS))
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=MOST_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("expected a number of seconds, from 0.001 to {MOST_SECONDS}"))
}
