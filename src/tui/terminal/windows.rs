//! The Windows console. It has no job control, Ctrl-C arrives as a key, and
//! closing the window ends the process along with the screen.

use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::{execute, terminal};
use ratatui::layout::{Position, Size};

use super::{ExitReason, HANG_UP, Input, Message};
use crate::tui::app::keys::Key;
use crate::tui::view::Mouse;

/// Ctrl-Break ends it as SIGINT does on Unix.
const INTERRUPT: ExitReason = ExitReason::Signal(2);

pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    match ctrlc::set_handler(move || _ = sender.send(Message::End(INTERRUPT))) {
        // A program that uses this library may have set its own handler.
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// Starts the thread that reads keys and the mouse.
pub fn spawn_input(sender: Sender<Message>) -> io::Result<()> {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            if let Some(message) = message(event) {
                _ = sender.send(message);
            }
        }
        _ = sender.send(Message::End(HANG_UP));
    });
    Ok(())
}

fn message(event: Event) -> Option<Message> {
    match event {
        Event::Key(event) => Some(Message::Input(Input::Key(key(event)?))),
        Event::Mouse(event) => {
            let mouse = match event.kind {
                MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
                MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
                MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
                _ => return None,
            };
            Some(Message::Input(Input::Mouse(
                mouse,
                Position::new(event.column, event.row),
            )))
        }
        Event::Resize(..) => Some(Message::Repaint),
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    // AltGr, which many layouts need for `[`, is reported as Ctrl with Alt.
    let control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(letter) if control => Key::Ctrl(letter),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Esc => Key::Esc,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}

pub fn has_shell() -> bool {
    false
}

pub fn is_in_background() -> bool {
    false
}

pub fn suspend(_by_key: bool) {}

pub fn wait_for_foreground() {}

pub fn size() -> io::Result<Size> {
    terminal::size().map(|(columns, rows)| Size::new(columns, rows))
}

pub fn set_reports(out: &mut impl Write, mouse: bool, on: bool) -> io::Result<()> {
    match (mouse, on) {
        (true, true) => execute!(out, EnableMouseCapture),
        (true, false) => execute!(out, DisableMouseCapture),
        (false, _) => Ok(()),
    }
}

pub fn is_hang_up(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_once_though_its_release_is_reported_too() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, kind);
        assert_eq!(key(event(KeyEventKind::Press)), Some(Key::Right));
        assert_eq!(key(event(KeyEventKind::Release)), None);
    }
}
