//! Shows on a terminal that a long run is alive. A short one shows nothing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(100);

pub struct Progress {
    bar: ProgressBar,
    /// The thread that draws, which stops when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(reads_stdin: bool) -> Self {
        let bar = ProgressBar::hidden().with_style(style("{spinner} Reading ({elapsed})"));
        let user_is_typing = reads_stdin && io::stdin().is_terminal();
        let painter = (io::stderr().is_terminal() && !user_is_typing).then(|| {
            let (stop, stopped) = mpsc::channel();
            let bar = bar.clone();
            let paint = move || {
                let goes_on_for = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
                if goes_on_for(PATIENCE) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while goes_on_for(FRAME) {
                        bar.tick();
                    }
                }
                bar.finish_and_clear();
            };
            (stop, thread::spawn(paint))
        });
        Self { bar, painter }
    }

    pub fn count_to(&self, objects: usize) {
        self.count("Checking {wide_bar} {human_pos}/{human_len}", objects);
    }

    pub fn count_kinds(&self, kinds: usize) {
        self.count("Reading the cluster {wide_bar} {human_pos}/{human_len} kinds", kinds);
    }

    fn count(&self, template: &str, steps: usize) {
        self.bar.set_position(0);
        self.bar.set_length(steps as u64);
        self.bar.set_style(style(template));
    }

    pub fn step(&self) {
        self.bar.inc(1);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            // The line must be cleared before the report is printed.
            let _ = painter.join();
        }
    }
}
