//! The whole screen: a heading, the board and its panel, a message, and the keys.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Padding, Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

use super::app::{App, MESSAGE_LINES};
use super::command_line::{CommandLine, Purpose};
use super::theme::{FAINT, REVERSED, STRONG};
use super::{panel, players, same};
use crate::base::diagnostic::{counted, excerpt};
use crate::games::session::Game;
use crate::language::syntax::Expecting;
use crate::show::{Screen, Text, escaped, scene, workbench, wrap};

const SAME_KEYS: &str =
    "q quit,? keys,u undo,r redo,i hint,s solve,v review,e links,n new,m menu,R restart";
const PLAYER_KEYS: &str = "q quit,? keys,u undo,r redo,x remove,g go to,e tree,n new,m menu";
const WORKBENCH_KEYS: &str = "q quit,? keys,u undo,r redo,e frames,: command";

pub fn screen(app: &mut App, frame: &mut Frame) {
    app.point_at_cursor();
    // A frame's sentence may take a line more. A low screen keeps its lines for the board.
    let wanted = MESSAGE_LINES as u16 + u16::from(app.has_panel());
    let message_lines = if frame.area().height > 12 { wanted } else { 1 };
    let heights = [1, frame.area().height.saturating_sub(message_lines + 3), 1, message_lines, 1];
    let [top, middle, pointed, message, bottom] =
        Layout::vertical(heights.map(Constraint::Length)).areas(frame.area());
    let buffer = frame.buffer_mut();
    board_and_panel(app, middle, buffer);
    heading(app, top, buffer);
    let (caption, beyond) = (caption(app), app.viewport.beyond());
    if caption.width() + 2 * beyond.width() < pointed.width.into() {
        Line::styled(beyond, FAINT).right_aligned().render(pointed, buffer);
    }
    Line::styled(caption, STRONG).centered().render(pointed, buffer);
    let sentence = app.controller.frame().map(|(frames, index)| {
        let mut text = Text::new(true);
        scene::sentence(frames, index, &mut text);
        text
    });
    let words = app.theme.lines(sentence.as_ref().unwrap_or(&app.message));
    Paragraph::new(words).wrap(Wrap { trim: false }).render(message, buffer);
    if app.line.is_none() {
        keys(app, bottom, buffer);
    }
    if let Some(popup) = &mut app.popup {
        popup.draw(Rect { height: bottom.y, ..buffer.area }, buffer);
    }
    if let Some(line) = &app.line {
        command_line(line, app.input.expecting(), bottom, frame);
    }
}

pub fn running(app: &mut App, frame: &mut Frame) {
    screen(app, frame);
    let bottom = frame.area().rows().next_back().unwrap_or_default();
    frame.render_widget(Line::styled(" Running. Ctrl-C stops.", FAINT).right_aligned(), bottom);
}

fn board_and_panel(app: &mut App, area: Rect, buffer: &mut Buffer) {
    let board_width = if app.has_panel() { area.width / 5 * 3 } else { area.width };
    let [left, right] =
        Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]).areas(area);
    board(app, left, buffer);
    if !app.has_panel() {
        return;
    }
    let border = Block::new().borders(Borders::LEFT).border_style(FAINT).padding(Padding::left(1));
    let inner = border.inner(right);
    let room = Screen { width: inner.width.into(), height: inner.height.into() };
    let player = app.player_at_cursor();
    let game = app.console.world_mut().sessions.current().1;
    let picture = panel::picture(&app.controller, game, app.viewport.cursor, player, room);
    Paragraph::new(app.theme.lines(&picture)).block(border).render(right, buffer);
}

fn board(app: &mut App, area: Rect, buffer: &mut Buffer) {
    let (viewport, theme) = (&mut app.viewport, app.theme);
    match (app.console.world().sessions.game(), &app.players) {
        (Game::Same(session), _) => {
            same::draw_grid(viewport, area, buffer);
            if let Some(animation) = &app.animation {
                same::draw_moving(animation, viewport, theme, buffer);
            } else {
                let scene = app.controller.piece_scene(session.game(), viewport.window.clone());
                same::draw_pieces(&scene, viewport, theme, buffer);
            }
        }
        (Game::Players(session), Some(grid)) => {
            players::draw(grid, session.game(), &app.controller, viewport, area, theme, buffer)
        }
        (Game::Workbench(session), _) => {
            let mut text = Text::new(true);
            // The picture leaves two lines for a command and a prompt, which are not here.
            let room = Screen { width: area.width.into(), height: usize::from(area.height) + 2 };
            workbench::picture(session, Some(room), &mut text);
            let mut wrapped = Text::new(true);
            wrap(&text, room.width, &mut wrapped);
            Paragraph::new(theme.lines(&wrapped)).render(area, buffer);
        }
        _ => Line::from("This session has no game. Press n or m.").centered().render(area, buffer),
    }
}

fn heading(app: &App, area: Rect, buffer: &mut Buffer) {
    let (kind, standing) = match app.game() {
        Game::None => Default::default(),
        Game::Workbench(_) => ("Workbench".to_owned(), String::new()),
        Game::Same(session) => {
            let (game, settings) = (session.game(), session.game().settings());
            let (rows, cols, rules) = (game.shape().rows, game.shape().cols, settings.rules.name());
            let scoring = settings.scoring.name();
            let kind = match session.seed {
                Some(seed) => format!("Same {rows} × {cols}, {rules}, {scoring}, seed {seed}"),
                None => format!("Same {rows} × {cols}, {rules}, {scoring} scoring"),
            };
            (kind, format!("Score {}  Left {}", game.score(), game.left()))
        }
        Game::Players(session) => {
            let board = session.game();
            (format!("Player board {0} × {0}", board.size()), counted(board.count(), "player"))
        }
    };
    let name = escaped(&excerpt(app.console.world().sessions.name()));
    buffer.set_style(area, REVERSED);
    let title = format!(" {name}: {kind}");
    let mut standing = format!("  {standing} ");
    // The steps give way to a long seed, which is of no use if it is cut short.
    let steps = format!(" Step {} ", app.game().step_count());
    let room = usize::from(area.width).checked_sub(title.width() + standing.width());
    if room.is_none_or(|room| steps.width() <= room) {
        standing += &steps;
    }
    Line::from(title).render(area, buffer);
    Line::styled(standing, STRONG).right_aligned().render(area, buffer);
}

/// The line under the board, which says what a click would do.
fn caption(app: &App) -> String {
    match app.game() {
        Game::Same(session) if session.game().is_over() => {
            "Game over. v reviews it, R restarts this board, and n deals another.".to_owned()
        }
        Game::Workbench(_) => String::new(),
        game => app.controller.caption(game),
    }
}

fn keys(app: &mut App, area: Rect, buffer: &mut Buffer) {
    let keys = match app.game() {
        Game::Players(_) => PLAYER_KEYS,
        Game::Workbench(_) => WORKBENCH_KEYS,
        Game::Same(_) | Game::None => SAME_KEYS,
    };
    app.buttons.clear();
    let mut x = area.x;
    for (key, meaning) in keys.split(',').map(|entry| entry.split_at(1)) {
        let button = Line::from(vec![Span::styled(key, STRONG), Span::styled(meaning, FAINT)]);
        let place = Rect { x, width: button.width() as u16, ..area };
        if place.right() <= area.right() {
            button.render(place, buffer);
            app.buttons.extend(key.chars().map(|key| (place, KeyCode::Char(key))));
        }
        x = place.right() + 1 + u16::from(area.width > 82 || keys == PLAYER_KEYS);
    }
}

/// A long line shows the part before the caret.
fn command_line(line: &CommandLine, expecting: Expecting, area: Rect, frame: &mut Frame) {
    let prompt = match (line.purpose, expecting) {
        (Purpose::GoTo, _) => "Go to x y: ".to_owned(),
        (_, Expecting::Statement) => ":".to_owned(),
        (_, Expecting::Block { .. }) => "...> ".to_owned(),
        (_, Expecting::Row { number, of }) => format!("row {number}/{of}> "),
    };
    let visible = |text: &str| escaped(&text.replace('\t', " ").replace('\n', " ↵ "));
    let (before, after) = line.halves();
    let before = prompt + &visible(before);
    let room = usize::from(area.width).saturating_sub(1);
    let starts = before.char_indices().rev().map(|(start, _)| start);
    let start =
        starts.take_while(|&start| before[start..].width() <= room).last().unwrap_or(before.len());
    frame.render_widget(Line::from(format!("{}{}", &before[start..], visible(after))), area);
    frame.set_cursor_position((area.x + before[start..].width() as u16, area.y));
}
