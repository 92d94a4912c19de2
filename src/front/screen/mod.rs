//! The full screen. Each move in it is an ordinary command, fed to the console.

mod animation;
mod app;
mod capture;
mod command_line;
mod controls;
mod draw;
mod panel;
mod players;
mod popup;
mod same;
mod terminal;
mod theme;
mod viewport;

use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::time::Duration;
use std::{env, mem};

use crossterm::event::{self, Event};

use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::run::console::{Console, Ran};
use crate::run::host::Stream;
use crate::system::signals;
use app::{App, Flow};
use capture::Capture;
use terminal::FullScreen;

/// How long to wait for input during an animation, and at rest. Even at rest the wait must end
/// now and then, so that a signal is noticed.
const MOVING_WAIT: Duration = Duration::from_millis(16);
const RESTING_WAIT: Duration = Duration::from_millis(100);

pub fn is_possible() -> bool {
    let is_dumb = || env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb()
}

/// Runs until `q`. Meanwhile whatever commands print is captured, to be shown in the screen.
pub fn run(console: &mut Console) -> Run<Ran> {
    console.output().flush()?;
    let is_colored = console.world().host.shows_styles(Stream::Out);
    let capture = Rc::new(Capture::around(Rc::clone(&console.world().host)));
    console.redirected(capture.clone(), |console| {
        signals::leaving_time_to_tidy_up(|| {
            let mut screen = FullScreen::enter(is_colored).map_err(Stop::OutputFailed)?;
            show(&mut App::new(console, capture, is_colored)?, &mut screen)
        })
    })
}

fn show(app: &mut App, screen: &mut FullScreen) -> Run<Ran> {
    let mut is_stale = true;
    loop {
        if signals::is_ending() {
            return Err(Stop::Interrupted);
        }
        if interrupt::is_requested() {
            interrupt::clear();
            return Ok(Ran::Done);
        }
        if screen.has_been_continued() || app.capture.has_drawn_progress() {
            screen.start_afresh().map_err(Stop::OutputFailed)?;
            is_stale = true;
        }
        let was_moving = app.is_moving();
        app.tick()?;
        // What has queued up is dealt with first, so that drawing never holds up input.
        let mut event = next_event(Duration::ZERO)?;
        if event.is_none() {
            if mem::take(&mut is_stale) || was_moving {
                screen.draw(|frame| draw::screen(app, frame)).map_err(Stop::OutputFailed)?;
            }
            event = next_event(if was_moving { MOVING_WAIT } else { RESTING_WAIT })?;
        }
        let Some(event) = event else { continue };
        // A click is aimed at the board as it is laid out now.
        if is_stale && matches!(event, Event::Mouse(mouse) if mouse.kind.is_down()) {
            screen.draw(|frame| draw::screen(app, frame)).map_err(Stop::OutputFailed)?;
        }
        is_stale = true;
        // A command may take long, and the screen must not look dead meanwhile.
        if app.line.is_some() && event.as_key_press_event().is_some_and(|key| key.code.is_enter()) {
            screen.draw(|frame| draw::running(app, frame)).map_err(Stop::OutputFailed)?;
        }
        match controls::handle(app, event)? {
            Flow::Stay => {}
            Flow::Leave => return Ok(Ran::Done),
            Flow::Pause(pause) => return Ok(Ran::Paused(pause)),
            Flow::Repaint => screen.start_afresh().map_err(Stop::OutputFailed)?,
        }
    }
}

fn next_event(wait: Duration) -> Run<Option<Event>> {
    let event = event::poll(wait).and_then(|is_there| is_there.then(event::read).transpose());
    // A terminal that was closed can be read no more, and sends a signal too.
    event.map_err(
        |error| if signals::is_ending() { Stop::Interrupted } else { Stop::OutputFailed(error) },
    )
}
