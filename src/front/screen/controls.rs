//! What each key and each move of the mouse means.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::app::{App, Flow};
use super::command_line::{CommandLine, Purpose};
use super::panel;
use super::popup::Popup;
use crate::base::stop::Run;
use crate::front::pointing::{Action, PRESETS, ViewChoice};
use crate::show::outcome::Direction;

/// Shift and the wheel move by `STRIDE` cells, and Page Up and Page Down by `PAGE`.
const STRIDE: isize = 5;
const PAGE: isize = 15;

pub fn handle(app: &mut App, event: Event) -> Run<Flow> {
    match event {
        Event::Key(key) if !key.is_release() => press(app, key),
        Event::Mouse(mouse) => point(app, mouse),
        // Pasted letters must not act as keys.
        Event::Paste(text) => {
            app.controller.playout.stop();
            app.popup = None;
            let line = app.line.get_or_insert(CommandLine::new(Purpose::Command));
            line.insert(text.replace("\r\n", "\n").replace('\r', "\n").trim_end());
            Ok(Flow::Stay)
        }
        _ => Ok(Flow::Stay),
    }
}

fn press(app: &mut App, key: KeyEvent) -> Run<Flow> {
    match (key.code, key.modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Char('c' | 'd'), true) => return Ok(Flow::Leave),
        (KeyCode::Char('l'), true) => return Ok(Flow::Repaint),
        // A terminal in raw mode reports a line feed as Ctrl-J.
        (KeyCode::Char('j'), true) => return press(app, KeyCode::Enter.into()),
        (KeyCode::Char(_), true) if app.line.is_none() => return Ok(Flow::Stay),
        _ => {}
    }
    if let Some(mut line) = app.line.take() {
        app.popup = None;
        match key.code {
            KeyCode::Enter => return app.submit(line),
            KeyCode::Esc => app.input.cancel(),
            _ => {
                line.edit(key, &app.history);
                app.line = Some(line);
            }
        }
        return Ok(Flow::Stay);
    }
    if app.controller.playout.stop() && key.code != KeyCode::Char('q') {
        app.say("Stopped the solver. u takes its moves back.");
        return Ok(Flow::Stay);
    }
    if press_in_popup(app, key)? { Ok(Flow::Stay) } else { press_on_board(app, key) }
}

/// Returns whether the key is used up. Any other closes the popup, and then acts as usual.
fn press_in_popup(app: &mut App, key: KeyEvent) -> Run<bool> {
    let Some(mut popup) = app.popup.take() else { return Ok(false) };
    match (key.code, popup.choice) {
        (KeyCode::Enter | KeyCode::Char(' '), Some(choice)) => app.start(PRESETS[choice].1)?,
        (KeyCode::Char(digit @ '1'..='9'), Some(_)) => {
            app.start(PRESETS[usize::from(digit as u8 - b'1')].1)?
        }
        (KeyCode::Char('m'), Some(_))
        | (KeyCode::Esc | KeyCode::Enter | KeyCode::Char(' ' | '?'), _) => {}
        _ => {
            let Some((down, _)) = direction(key) else { return Ok(false) };
            popup.move_by(down);
            app.popup = Some(popup);
        }
    }
    Ok(true)
}

fn press_on_board(app: &mut App, key: KeyEvent) -> Run<Flow> {
    let is_players = app.players.is_some();
    match key.code {
        KeyCode::Char('q') => return Ok(Flow::Leave),
        KeyCode::Enter | KeyCode::Char(' ') => app.click()?,
        KeyCode::Char('u') => app.undo()?,
        KeyCode::Char('r') => app.redo()?,
        KeyCode::Char('R') => app.command("restart")?,
        KeyCode::Char('n') => app.start_again()?,
        KeyCode::Char('m') => app.popup = Some(Popup::menu()),
        KeyCode::Char('?') | KeyCode::F(1) => app.popup = Some(Popup::keys()),
        KeyCode::Char(':') => app.line = Some(CommandLine::new(Purpose::Command)),
        KeyCode::Char('i' | 's' | 'v') if is_players => app.say("The solver plays Same only."),
        KeyCode::Char('i') => app.hint()?,
        KeyCode::Char('s') => app.start_playout()?,
        KeyCode::Char('v') => app.command("review")?,
        KeyCode::Char('e') if app.has_panel() => {
            app.act(Action::ChooseView(ViewChoice::default()))?;
            app.say("");
        }
        KeyCode::Char('e') => {
            app.act(Action::ChooseView(panel::FIRST_VIEW))?;
            app.say("] and [ step through the frames of the last move, and e closes this.");
        }
        KeyCode::Char(']' | '.') => app.step_through_frames(Direction::Forward)?,
        KeyCode::Char('[' | ',') => app.step_through_frames(Direction::Back)?,
        KeyCode::Char('t') if is_players => {
            app.act(Action::ChooseView(panel::next_tree(app.controller.view())))?;
        }
        KeyCode::Char('g') if is_players => app.line = Some(CommandLine::new(Purpose::GoTo)),
        KeyCode::Char('x') | KeyCode::Delete => app.remove_player()?,
        KeyCode::Tab | KeyCode::BackTab => app.go_to_next_player(key.code == KeyCode::Tab),
        KeyCode::Esc => {
            app.act(Action::Cancel)?;
            if is_players {
                app.say("");
            }
        }
        _ => direction(key).into_iter().for_each(|(down, right)| app.viewport.move_by(down, right)),
    }
    Ok(Flow::Stay)
}

/// How far down, and how far right.
fn direction(key: KeyEvent) -> Option<(isize, isize)> {
    let stride = if key.modifiers.contains(KeyModifiers::SHIFT) { STRIDE } else { 1 };
    Some(match key.code {
        KeyCode::Up | KeyCode::Char('k' | 'K') => (-stride, 0),
        KeyCode::Down | KeyCode::Char('j' | 'J') => (stride, 0),
        KeyCode::Left | KeyCode::Char('h' | 'H') => (0, -stride),
        KeyCode::Right | KeyCode::Char('l' | 'L') => (0, stride),
        KeyCode::PageUp => (-PAGE, 0),
        KeyCode::PageDown => (PAGE, 0),
        KeyCode::Home => (0, isize::MIN),
        KeyCode::End => (0, isize::MAX),
        _ => return None,
    })
}

fn point(app: &mut App, mouse: MouseEvent) -> Run<Flow> {
    let pointer = Position::new(mouse.column, mouse.row);
    let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
    if app.line.is_some() || (app.is_playing_out() && !is_click) {
        return Ok(Flow::Stay);
    }
    let button = app.buttons.iter().find(|(area, _)| is_click && area.contains(pointer));
    if let Some(&(_, key)) = button.filter(|_| app.popup.is_none()) {
        return press(app, key.into());
    }
    let (down, right) = wheel(mouse);
    if let Some(popup) = &mut app.popup {
        let line = popup.line_at(pointer).filter(|_| down == 0);
        popup.choice = popup.choice.map(|choice| line.unwrap_or(choice));
        popup.move_by(if popup.choice.is_some() { down.signum() } else { down });
        let key = if line.is_some() { KeyCode::Enter } else { KeyCode::Esc };
        return if is_click { press(app, key.into()) } else { Ok(Flow::Stay) };
    }
    if (down, right) != (0, 0) {
        app.viewport.scroll_by(down, right);
    } else if let Some(cell) = app.viewport.cell_at(pointer) {
        app.viewport.cursor = cell;
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => return press(app, KeyCode::Enter.into()),
            MouseEventKind::Down(MouseButton::Right) => app.remove_player()?,
            _ => {}
        }
    }
    Ok(Flow::Stay)
}

/// With Shift the wheel goes sideways.
fn wheel(mouse: MouseEvent) -> (isize, isize) {
    let (down, right) = match mouse.kind {
        MouseEventKind::ScrollUp => (-STRIDE, 0),
        MouseEventKind::ScrollDown => (STRIDE, 0),
        MouseEventKind::ScrollLeft => (0, -STRIDE),
        MouseEventKind::ScrollRight => (0, STRIDE),
        _ => (0, 0),
    };
    if mouse.modifiers.contains(KeyModifiers::SHIFT) { (right, down) } else { (down, right) }
}
