//! A scene laid out as sprites. A slide draws them, and a page moves them from frame to frame.

use svg::Node;

use super::Look;

pub type Point = (i32, i32);

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// A sprite of the same name in the next frame is the same thing.
    pub name: String,
    pub look: Look,
    pub at: Point,
    /// An edge or an arrow runs from `at` to here.
    pub to: Option<Point>,
}

#[derive(Default)]
pub struct Panel {
    pub width: i32,
    pub height: i32,
    pub sprites: Vec<Sprite>,
    /// These say what the picture shows, how to read it, and what it leaves out.
    pub notes: Vec<String>,
}

impl Panel {
    pub(super) fn put(&mut self, name: String, look: Look, at: Point) {
        self.sprites.push(Sprite { name, look, at, to: None });
    }

    pub(super) fn stroke(&mut self, name: String, look: Look, at: Point, to: Point) {
        self.sprites.push(Sprite { name, look, at, to: Some(to) });
    }
}

impl Sprite {
    pub(super) fn element(&self) -> Box<dyn Node> {
        let (mut element, (x, y)) = (self.look.element(), self.at);
        match self.to {
            Some((to_x, to_y)) => element.assign("d", format!("M{x} {y}L{to_x} {to_y}")),
            None => element.assign("transform", format!("translate({x} {y})")),
        }
        Box::new(element)
    }
}
